// Parts of `compile`'s result that both versions share.
import { NOTE, NOTE_HOISTED } from './boundary.js'

/** @typedef {import('./engine.js').Diagnostic} Diagnostic */

/**
 * Not enumerable, so that an error still compares equal to Vue's.
 * @template {object} T
 * @param {T} error
 * @param {Diagnostic} diagnostic
 */
export const withPlace = (error, { at }) => Object.defineProperty(error, 'at', { value: at })

/** @param {Diagnostic[]} diagnostics */
export const explanationOf = (diagnostics) =>
  diagnostics
    .filter(({ severity }) => severity === NOTE)
    .map(({ start, end, code, message }) => ({
      start: start?.offset ?? 0,
      end: end?.offset ?? 0,
      level: code & ~NOTE_HOISTED,
      hoisted: !!(code & NOTE_HOISTED),
      reason: message,
    }))
    .sort((a, b) => a.start - b.start)
