/**
 * The frame's side: runs the jobs that the page sends.
 * @param {Record<string, (input: any, report: (event: object) => void) => object>} jobs
 */
export function answer(jobs) {
  // Any site could embed this document without a sandbox, and send it code to run in our origin.
  if (origin !== 'null') return
  addEventListener('message', async ({ source, data, ports: [port] }) => {
    if (source !== parent) return
    document.documentElement.style.colorScheme = data.theme
    if (!port) return
    try {
      port.postMessage({})
      const result = await jobs[data.name](data.input, (event) => port.postMessage({ event }))
      port.postMessage({ result })
    } catch (error) {
      port.postMessage({ error: error instanceof Error ? error.message : String(error) })
    }
  })
}
