// Runs a function's source in the engine or as a template's handler, and records all that it does.
import { compileToFunctions } from 'vuecc/vue2/csp'

const escapeAttribute = (text) => text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')

/** Each takes the source of a function, and gives undefined if that does not compile. */
export const inEngine = (source) => {
  try {
    return new Function(`with(this){return _c('p',{on:{click:${source}}})}`)
  } catch {
    return undefined
  }
}

export const inTemplate = (source) => {
  let hasFailed = false
  const warn = () => (hasFailed = true)
  const { render } = compileToFunctions(`<p @click="${escapeAttribute(source)}"></p>`, { warn })
  return hasFailed ? undefined : render
}

function show(value, names, depth = 0) {
  if (names.has(value)) return names.get(value)
  if (value instanceof Error) return value.name
  if (typeof value === 'function') return `function ${value.name}/${value.length}`
  if (Object(value) !== value)
    return `${typeof value} ${Object.is(value, -0) ? '-0' : String(value)}`
  const kind = Object.prototype.toString.call(value)
  if (depth > 2) return kind
  const showKey = (key) => {
    const { get, set, value: item } = Object.getOwnPropertyDescriptor(value, key)
    // An interpreted function's `arguments` follows its parameters through accessors.
    if (kind === '[object Arguments]') return show(value[key], names, depth + 1)
    return `${key}: ${get || set ? `get ${!!get} set ${!!set}` : show(item, names, depth + 1)}`
  }
  const keys = Object.keys(value)
  // After a spread, V8 defines an object's accessors last.
  if (keys.some((key) => !('value' in Object.getOwnPropertyDescriptor(value, key)))) keys.sort()
  const parent = names.get(Object.getPrototypeOf(value)) ?? ''
  return `${kind}${parent} { ${keys.map(showKey).join(', ')} }`
}

function createInstance(trail, names, kept) {
  const note = (...parts) => trail.push(parts.map((part) => show(part, names)).join(' '))
  const recorder = (name) =>
    function (...values) {
      note(name, this, ...values)
      return spy
    }
  const trap = (name) => [
    name,
    (target, key, ...rest) => {
      if (typeof key === 'string') note(name, key, ...(name === 'set' ? [rest[0]] : []))
      return Reflect[name](target, key, ...rest.slice(0, name === 'set' ? 1 : 0))
    },
  ]
  const spy = new Proxy(
    { x: 1, method: recorder('spy.method') },
    Object.fromEntries(['get', 'set', 'has', 'deleteProperty'].map(trap)),
  )
  spy.y = spy
  let fuel = 6
  const instance = {
    ...{ a: 1, b: 'two', c: null, n: 5, s: 'text', list: [1, 2], spy },
    frozen: Object.freeze({ x: 1, y: 2 }),
    _c: (tag, data) => data.on.click,
    log: (...values) => (note(...values), values.at(-1)),
    method: recorder('method'),
    tag: (strings, ...values) => note(strings, strings.raw, Object.isFrozen(strings), ...values),
    number: (value) => ({ valueOf: () => (note('valueOf', value), value) }),
    fuel: () => fuel-- > 0,
    keep: (closure) => kept.push(closure),
    later: () => Promise.resolve().then(() => note('later')),
    failure: () => ({ then: (resolve, reject) => reject(new RangeError()) }),
    counter: () => ({
      [Symbol.iterator]() {
        let count = 0
        note('open')
        return {
          next: () => (note('next'), { done: ++count > 3, value: count === 2 ? undefined : 'uv' }),
          return: () => (note('close'), {}),
        }
      },
    }),
    Thing: function (...values) {
      this.values = values
    },
  }
  names.set(spy, 'spy').set(instance, 'instance').set(globalThis, 'global')
  return { instance, note, pageFunction: recorder('pageFunction') }
}

/** The side effects, in order, of calling the handler that `render` makes. */
export async function trailOf(render) {
  const trail = []
  const kept = []
  const { instance, note, pageFunction } = createInstance(trail, new Map(), kept)
  const globals = new Set(Object.keys(globalThis))
  Object.assign(globalThis, { pageValue: 3, pageFunction })
  const attempt = (closure) => {
    try {
      return closure()
    } catch (error) {
      return error
    }
  }
  // A function's source is the one thing that an interpreted function cannot show.
  const { toString } = Function.prototype
  Function.prototype.toString = () => 'function'
  // Promises that a program drops may fail.
  const listeners = process.listeners('unhandledRejection')
  process
    .removeAllListeners('unhandledRejection')
    .on('unhandledRejection', (error) => note('lost', error))

  const result = attempt(() => render.call(instance)('first', 'second'))
  Promise.resolve(result instanceof Promise ? result : [result]).then(note, note)
  // Counts the turns of the microtask queue among the effects.
  for (let turn = 0; turn < 4; turn++) note(await turn)
  await new Promise(setImmediate)
  note(...kept.map(attempt), ...['a', 'b', 'c', 'n', 's', 'list'].map((name) => instance[name]))

  for (const name of Object.keys(globalThis).filter((name) => !globals.has(name))) {
    note(name, globalThis[name])
    delete globalThis[name]
  }
  Function.prototype.toString = toString
  process.removeAllListeners('unhandledRejection')
  for (const listener of listeners) process.on('unhandledRejection', listener)
  return trail
}
