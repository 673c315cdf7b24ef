// The race runs in a worker of a sandboxed frame: the official compilers evaluate template text,
// and one compile of a large template takes them seconds.
import { answer } from '../sandbox/answer.js'
import { startWorker } from '../start-worker.js'

/** @param {string} source The worker's. */
export function hostRace(source) {
  answer({
    race: (state, report) =>
      new Promise((resolve, reject) => {
        const worker = startWorker(source)
        worker.onmessage = ({ data }) => (data.lanes ? resolve(data) : report(data))
        worker.onerror = (event) => {
          event.preventDefault()
          reject(new Error(event.message.replace(/^Uncaught (Error: )?/, '')))
        }
        worker.postMessage(state)
      }),
  })
}
