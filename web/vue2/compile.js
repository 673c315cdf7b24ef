import engine from 'engine:vue2'
import { ERROR, TIP } from '../engine.js'
import { EXPLAIN, SOURCE_RANGES } from '../flags.js'
import { readOptions } from '../options.js'
import { explanationOf, withPlace } from '../results.js'
import { allReaders } from './options.js'

/** @param {import('../engine.js').Diagnostic} diagnostic */
const withRange = (diagnostic) =>
  withPlace(
    {
      msg: diagnostic.message,
      ...(diagnostic.start && { start: diagnostic.start.offset }),
      ...(diagnostic.end && { end: diagnostic.end.offset }),
    },
    diagnostic,
  )

/**
 * @param {string} template
 * @param {object} [options]
 */
export function compile(template, options) {
  const settings = readOptions(template, options, allReaders, 0)
  const { code, staticFns, diagnostics } = engine(template, settings)
  /** @type {Record<string, any>} */
  const result = { render: code, staticRenderFns: staticFns, errors: [], tips: [] }
  for (const diagnostic of diagnostics) {
    const entry = settings.flags & SOURCE_RANGES ? withRange(diagnostic) : diagnostic.message
    if (diagnostic.severity === ERROR) result.errors.push(entry)
    if (diagnostic.severity === TIP) result.tips.push(entry)
  }
  if (settings.flags & EXPLAIN) result.explanation = explanationOf(diagnostics)
  return result
}
