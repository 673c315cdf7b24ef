// Checks options and turns them into a request for the engine.
import {
  BROWSER,
  COMMENTS,
  STATIC_HTML,
  TUNED,
  WHITESPACE_CONDENSE,
  WHITESPACE_PRESERVE,
} from './flags.js'

/**
 * @typedef {import('./engine.js').Request & { onError: Function | null, onWarn: Function | null }} Settings
 * @typedef {(settings: Settings, value: any, name: string) => void} Reader
 */

/**
 * @param {unknown} holds
 * @param {string} name
 * @param {string} expected
 * @returns {asserts holds}
 */
export function demand(holds, name, expected) {
  if (!holds) throw new TypeError(`vuecc: \`${name}\` must be ${expected}.`)
}

/** @param {unknown} value @returns {value is string} */
export const isString = (value) => typeof value === 'string'

/** @type {(flag: number, setWhen?: boolean) => Reader} */
export const switches =
  (flag, setWhen = true) =>
  (settings, value, name) => {
    demand(typeof value === 'boolean', name, 'true or false')
    settings.flags = value === setWhen ? settings.flags | flag : settings.flags & ~flag
  }

/** @type {(field: 'ask' | 'onError' | 'onWarn') => Reader} */
export const callback = (field) => (settings, value, name) => {
  demand(typeof value === 'function', name, 'a function')
  settings[field] = value
}

/** @type {(index: number) => Reader} */
export const text = (index) => (settings, value, name) => {
  demand(isString(value), name, 'a string')
  ;(settings.texts ??= Array(6).fill(undefined))[index] = value
}

/** @type {Reader} */
export const unsupported = (_settings, value, name) => {
  const isIdle = value === false || (typeof value === 'object' && !Object.keys(value).length)
  if (!isIdle) throw new TypeError(`vuecc does not support the option \`${name}\`.`)
}

export const TUNED_FOR_PAGE = BROWSER | TUNED | STATIC_HTML

/** @type {Record<string, Reader>} */
export const sharedReaders = {
  comments: /* @__PURE__ */ switches(COMMENTS),
  tuned: /* @__PURE__ */ switches(TUNED_FOR_PAGE),
  whitespace(settings, value, name) {
    demand(value === 'condense' || value === 'preserve', name, '"condense" or "preserve"')
    settings.flags &= ~(WHITESPACE_CONDENSE | WHITESPACE_PRESERVE)
    settings.flags |= value === 'condense' ? WHITESPACE_CONDENSE : WHITESPACE_PRESERVE
  },
  delimiters(settings, value, name) {
    const isPair = Array.isArray(value) && value.length === 2 && value[0] && value[1]
    demand(isPair, name, 'two strings that are not empty')
    value.forEach((delimiter, index) => text(index)(settings, delimiter, name))
  },
}

/**
 * @param {string} unsupportedNames Official options that would change the output.
 * @param {Record<string, Reader>[]} groups Later ones win.
 * @returns {Map<string, Reader>}
 */
export const readersOf = (unsupportedNames, ...groups) =>
  new Map([
    ...unsupportedNames.split(' ').map((name) => /** @type {const} */ ([name, unsupported])),
    ...groups.flatMap(Object.entries),
  ])

/**
 * Unknown names are ignored, as Vue ignores them.
 * @param {unknown} template
 * @param {any} options
 * @param {Map<string, Reader>} readers
 * @param {number} flags The defaults.
 * @param {Settings} [base] More defaults.
 * @returns {Settings}
 */
export function readOptions(template, options, readers, flags, base) {
  demand(isString(template), 'template', 'a string')
  /** @type {Settings} */
  const settings = base
    ? { ...base, texts: base.texts && [...base.texts] }
    : { flags, texts: null, ask: null, onError: null, onWarn: null }
  if (options == null) return settings
  demand(typeof options === 'object', 'options', 'an object')
  for (const name in options) {
    const value = options[name]
    if (value != null && !isPollution(options, name)) readers.get(name)?.(settings, value, name)
  }
  return settings
}

/**
 * Options may inherit from other options, but not from Object.prototype.
 * @param {Record<string, unknown>} options
 * @param {string} name
 */
export const isPollution = (options, name) =>
  !Object.hasOwn(options, name) && options[name] === /** @type {any} */ (Object.prototype)[name]
