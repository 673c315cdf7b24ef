// The language's operations on values.
import { T_AND, T_BIT_OR, T_COALESCE, T_MINUS, T_NOT, T_OR, T_PLUS, T_TILDE } from './tree.js'

/** @type {((a: any, b: any) => any)[]} In the order of the tokens from T_BIT_OR. */
const binaryOperators = [
  (a, b) => a | b,
  (a, b) => a ^ b,
  (a, b) => a & b,
  (a, b) => a << b,
  (a, b) => a >> b,
  (a, b) => a >>> b,
  (a, b) => a + b,
  (a, b) => a - b,
  (a, b) => a * b,
  (a, b) => a / b,
  (a, b) => a % b,
  (a, b) => a ** b,
  (a, b) => a == b, // eslint-disable-line eqeqeq
  (a, b) => a != b, // eslint-disable-line eqeqeq
  (a, b) => a === b,
  (a, b) => a !== b,
  (a, b) => a < b,
  (a, b) => a > b,
  (a, b) => a <= b,
  (a, b) => a >= b,
  (a, b) => a in b,
  (a, b) => a instanceof b,
]

/** @type {(op: number, left: any) => boolean} Whether the right operand is skipped. */
export const isSettled = (op, left) =>
  op === T_AND ? !left : op === T_OR ? !!left : op === T_COALESCE && left != null

/** @type {(op: number, left: any, right: any) => any} `=` and the logical ones give `right`. */
export const binary = (op, left, right) =>
  op < T_BIT_OR ? right : binaryOperators[op - T_BIT_OR](left, right)

/** @type {(op: number, a: any) => any} The last is `void`. */
export const unary = (op, a) =>
  op === T_NOT ? !a : op === T_MINUS ? -a : op === T_PLUS ? +a : op === T_TILDE ? ~a : undefined

/** @type {(callee: any, self: any, values: any[], name: any) => any} */
export function call(callee, self, values, name) {
  if (typeof callee !== 'function') throw TypeError(`${String(name)} is not a function`)
  return Reflect.apply(callee, self, values)
}

/** @type {(value: any) => any} Throws for null and undefined, where `Object` does not. */
export const toObject = (value) => ({}).valueOf.call(value)

/** @type {(value: any) => PropertyKey} */
export const toKey = (value) => Reflect.ownKeys({ [value]: 0 })[0]

/** @type {(object: object, key: PropertyKey, descriptor: PropertyDescriptor) => object} */
export const define = (object, key, descriptor) =>
  Object.defineProperty(object, key, { enumerable: true, configurable: true, ...descriptor })

/** @type {(to: object, from: any, skipped: PropertyKey[]) => object} As `...` does. */
export function copyProperties(to, from, skipped) {
  for (const key of Reflect.ownKeys(from)) {
    if (!skipped.includes(key) && {}.propertyIsEnumerable.call(from, key)) {
      define(to, key, { value: from[key], writable: true })
    }
  }
  return to
}

/** @param {string} literal */
export function toRegExp(literal) {
  const end = literal.lastIndexOf('/')
  return RegExp(literal.slice(1, end), literal.slice(end + 1))
}
