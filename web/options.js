// Turns options into a request for the engine. Values are read as loosely as Vue reads them.
import {
  BROWSER,
  COMMENTS,
  OPTIONS_CLOSE_DELIMITER,
  OPTIONS_OPEN_DELIMITER,
  OPTIONS_USER,
  TUNED,
} from './boundary.js'

/**
 * @typedef {object} Listeners
 * @property {Function | null} onError
 * @property {Function | null} onWarn
 *
 * @typedef {import('./engine.js').Request & Listeners & { choseComments?: boolean }} Settings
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

/** @type {(flag: number, isOn?: (value: any) => unknown) => Reader} */
export const switches =
  (flag, isOn = Boolean) =>
  (settings, value) => {
    settings.flags = isOn(value) ? settings.flags | flag : settings.flags & ~flag
  }

/** @param {unknown} value */
export const isFalse = (value) => value === false

/** @type {(field: 'onError' | 'onWarn') => Reader} */
export const callback = (field) => (settings, value) => {
  settings[field] = value
}

/** @type {(field: number) => Reader} */
export const text = (field) => (settings, value, name) => {
  demand(isString(value), name, 'a string')
  ;(settings.texts ??= Array(OPTIONS_USER).fill(undefined))[field] = value
}

/** @type {Reader} */
export const unsupported = (_settings, value, name) => {
  const isIdle = !value || (typeof value === 'object' && !Object.keys(value).length)
  if (!isIdle) throw new TypeError(`vuecc does not support the option \`${name}\`.`)
}

export const TUNED_FOR_PAGE = BROWSER | TUNED

/** @type {Record<string, Reader>} */
export const sharedReaders = {
  comments: /* @__PURE__ */ switches(COMMENTS),
  tuned: /* @__PURE__ */ switches(TUNED_FOR_PAGE),
  delimiters(settings, value, name) {
    if (!value) return
    demand(value[0] && value[1], name, 'two strings that are not empty')
    text(OPTIONS_OPEN_DELIMITER)(settings, value[0], name)
    text(OPTIONS_CLOSE_DELIMITER)(settings, value[1], name)
  },
}

/**
 * @param {string} unsupportedNames Official options that would change the output.
 * @param {Record<string, Reader>} supported
 */
export function readersOf(unsupportedNames, supported) {
  const readers = new Map(unsupportedNames.split(' ').map((name) => [name, unsupported]))
  for (const name of Object.keys(supported)) readers.set(name, supported[name])
  return readers
}

/** @param {Settings} settings */
export const copyOf = (settings) => ({ ...settings, texts: settings.texts && [...settings.texts] })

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
    ? copyOf(base)
    : {
        flags,
        texts: null,
        ask: null,
        owner: null,
        onError: null,
        onWarn: null,
        choseComments: false,
      }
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
  options[name] === /** @type {any} */ (Object.prototype)[name] &&
  !Object.getOwnPropertyDescriptor(options, name)
