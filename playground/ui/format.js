/** @param {number} number */
export const formatCount = (number) => Number(number).toLocaleString('en-US')

/** @type {(number: number, one: string, many?: string) => string} */
export const plural = (number, one, many = `${one}s`) =>
  `${formatCount(number)} ${number === 1 ? one : many}`

/** @param {number} number */
const rounded = (number) => number.toLocaleString('en-US', { maximumSignificantDigits: 3 })

/** @param {number} milliseconds */
export function formatTime(milliseconds) {
  if (milliseconds >= 1000) return `${rounded(milliseconds / 1000)} s`
  if (milliseconds >= 1) return `${rounded(milliseconds)} ms`
  if (milliseconds >= 0.001) return `${rounded(milliseconds * 1e3)} µs`
  return `${rounded(milliseconds * 1e6)} ns`
}
