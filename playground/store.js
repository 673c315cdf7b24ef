/**
 * @typedef {import('./state.js').State} State
 * @typedef {(state: State, before: State) => void} Listener
 * @typedef {ReturnType<typeof createStore>} Store
 */

/**
 * Holds the state, which is replaced and never changed in place.
 * @param {State} state
 */
export function createStore(state) {
  /** @type {Listener[]} */
  const listeners = []
  return {
    get state() {
      return state
    },
    /** @param {Partial<State>} changes */
    update(changes) {
      const before = state
      state = { ...state, ...changes }
      for (const listener of listeners) listener(state, before)
    },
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
