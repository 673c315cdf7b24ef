// Watches the WebAssembly memory of a fresh copy of the JS API.

let copies = 0

/** Calls `job(api, sizeNow)` and returns its result. `sizeNow` gives the bytes of each instance. */
export async function withFreshApi(version, job) {
  const { Instance } = WebAssembly
  const memories = []
  WebAssembly.Instance = function (module, imports) {
    const instance = new Instance(module, imports)
    // The unpacker's instance is dropped before the first compile.
    if (instance.exports.compile) memories.push(instance.exports.memory)
    return instance
  }
  try {
    const api = await import(`${import.meta.resolve(`vuecc/vue${version}`)}?copy=${copies++}`)
    return job(api, () => {
      if (!memories.length) throw new Error('The API made no WebAssembly instance.')
      return memories.map(({ buffer }) => buffer.byteLength)
    })
  } finally {
    WebAssembly.Instance = Instance
  }
}
