// Copies and downloads text.
import { element } from './dom.js'
import { notify } from './notice.js'

/** @type {(text: string, done: string, otherwise?: string) => Promise<void>} */
export async function copy(text, done, otherwise = 'Download the text instead.') {
  try {
    await navigator.clipboard.writeText(text)
    notify(done)
  } catch {
    notify(`The browser did not allow copying. ${otherwise}`, { isProblem: true })
  }
}

/** @type {(text: string, filename: string) => void} */
export function download(text, filename) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }))
  element('a', { href, download: filename }).click()
  setTimeout(() => URL.revokeObjectURL(href), 60_000)
}
