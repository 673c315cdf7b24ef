// Turns the text of the data editor into component options.

const PASSED_ON = ['components', 'computed', 'directives', 'filters', 'methods', 'watch']

/**
 * Functions become methods, and other values data. Each call makes the values anew.
 * @param {string} source
 * @returns {Record<string, any>}
 */
export function componentFrom(source) {
  let fields
  try {
    fields = new Function(`return (${source.trim() || '{}'}\n)`)()
  } catch (error) {
    throw new Error(`The data has an error. ${error}`, { cause: error })
  }
  if (typeof fields !== 'object' || !fields || Array.isArray(fields))
    throw new Error('The data must be an object, such as { count: 1 }.')

  const entries = Object.entries(fields)
  /** @param {[string, unknown]} entry */
  const isOption = ([name, value]) => PASSED_ON.includes(name) && value?.constructor === Object
  const options = Object.fromEntries(entries.filter(isOption))
  const own = entries.filter((entry) => !isOption(entry))
  const methods = own.filter(([, value]) => typeof value === 'function')
  const data = own.filter(([, value]) => typeof value !== 'function')
  return {
    ...options,
    methods: { ...options.methods, ...Object.fromEntries(methods) },
    data: () => Object.fromEntries(data),
  }
}
