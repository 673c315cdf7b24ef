// Stand-ins for objects whose contents are still in the compiler.

/** Node's `console.log` looks behind a proxy, where it would find only what has been touched. */
function printable(/** @type {object} */ prototype) {
  return Object.create(prototype, {
    [Symbol.for('nodejs.util.inspect.custom')]: {
      value() {
        Reflect.ownKeys(this)
        return this
      },
    },
  })
}

export const UNREAD_NODE = /* @__PURE__ */ printable(Object.prototype)

function makeListParts() {
  class List extends Array {}
  Object.setPrototypeOf(List.prototype, printable(Array.prototype))
  /** @type {Record<string, Function>} */
  const traps = {}
  for (const name of Object.getOwnPropertyNames(Reflect)) {
    /** @type {(this: { fill(): void }, list: unknown[], ...rest: unknown[]) => unknown} */
    traps[name] = function (list, ...rest) {
      if (Object.getPrototypeOf(list) === List.prototype) {
        Object.setPrototypeOf(list, Array.prototype)
        this.fill()
      }
      return /** @type {any} */ (Reflect)[name](list, ...rest)
    }
  }
  return { List, traps }
}

const listParts = /* @__PURE__ */ makeListParts()

/** An empty array that calls `fill` before its first use. @param {() => void} fill */
export function unreadList(fill) {
  const handler = Object.create(listParts.traps)
  handler.fill = fill
  return new Proxy(new listParts.List(), handler)
}
