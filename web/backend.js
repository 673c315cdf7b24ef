/**
 * How templates become functions in one build.
 * @typedef {object} Backend
 * @property {import('./engine.js').Engine} engine
 * @property {(code: string, parameter?: string) => Function} toFunction Throws if it cannot.
 */

/** @type {Backend['toFunction']} */
export const evaluate = (code, parameter = '') => new Function(parameter, code)
