/**
 * A worker made from a blob keeps its page's origin and content policy, and needs no server.
 * @param {string} source
 */
export const startWorker = (source) =>
  new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })))
