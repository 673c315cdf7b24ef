// Web storage, which throws when it is full and even when it is named, if the user has blocked it.

/** @typedef {'localStorage' | 'sessionStorage'} Area */

const PREFIX = 'vuecc.playground.'

/** @type {<T>(action: () => T) => T | undefined} */
function attempt(action) {
  try {
    return action()
  } catch {
    return undefined
  }
}

/** @param {Area} area */
const open = (area) => ({
  /** @type {(key: string) => any} */
  read: (key) => attempt(() => JSON.parse(window[area].getItem(PREFIX + key) ?? '')),
  /** @type {(key: string, value: unknown) => boolean} Whether it was stored. */
  write: (key, value) =>
    attempt(() => (window[area].setItem(PREFIX + key, JSON.stringify(value)), true)) ?? false,
  /** @param {string} key */
  remove: (key) => attempt(() => window[area].removeItem(PREFIX + key)),
  keys: () =>
    (attempt(() => Object.keys(window[area])) ?? [])
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length)),
})

export const browserStorage = open('localStorage')
export const tabStorage = open('sessionStorage')

/**
 * Listens for other tabs' changes to the keys that begin with `start`.
 * @type {(start: string, listener: (change: StorageEvent) => void) => void}
 */
export const onStorageChange = (start, listener) =>
  addEventListener('storage', (change) => {
    if (change.key === null || change.key.startsWith(PREFIX + start)) listener(change)
  })
