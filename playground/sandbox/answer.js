/** @typedef {(input: any, report: (event: object) => void, patience: number) => object} Run */

/**
 * The frame's side: runs the one job that the page sends, and answers its roll calls.
 * @param {Record<string, Run>} jobs
 */
export function answer(jobs) {
  // Any site could embed this document without a sandbox, and send it code to run in our origin.
  if (origin !== 'null') return
  addEventListener('message', async ({ source, data, ports: [port] }) => {
    if (source !== parent) return
    document.documentElement.style.colorScheme = data.theme
    if (!port) return
    port.onmessage = () => port.postMessage({})
    /** @param {object} event */
    const report = (event) => port.postMessage({ event })
    try {
      port.postMessage({})
      port.postMessage({ result: await jobs[data.name](data.input, report, data.patience) })
    } catch (error) {
      const { message = String(error), offset } = Object(error)
      port.postMessage({ failure: { message, offset } })
    }
  })
}
