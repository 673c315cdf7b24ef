/**
 * @typedef {import('./state.js').State} State
 * @typedef {(state: State, before: State, isOtherWork: boolean) => void} Listener
 * @typedef {ReturnType<typeof createStore>} Store
 */

/**
 * Holds the state, which is replaced and never changed in place.
 * @param {State} state
 */
export function createStore(state) {
  /** @type {Listener[]} */
  const listeners = []

  /** @type {(next: State, isOtherWork: boolean) => void} */
  function replace(next, isOtherWork) {
    const before = state
    state = next
    for (const listener of listeners) listener(state, before, isOtherWork)
  }

  return {
    get state() {
      return state
    },
    /** @param {Partial<State>} changes */
    update: (changes) => replace({ ...state, ...changes }, false),
    /**
     * Changes to other work. Its options are a new object, so it is always compiled anew.
     * @param {State} next
     */
    open: (next) => replace({ ...next, options: { ...next.options } }, true),
    /** @param {Listener} listener */
    onChange(listener) {
      listeners.push(listener)
    },
    /** @param {(state: State) => void} show Called now, and after each change. */
    watch(show) {
      listeners.push(show)
      show(state)
    },
  }
}
