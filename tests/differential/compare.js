// Judges our outcome against the official one. A verdict is {} when they are the same,
// { listed } for a documented difference, and { fault, expected, actual } otherwise.
import { isDeepStrictEqual } from 'node:util'
import { official } from '../support/oracles.js'
import { knownCause } from './known.js'
import { explainCode, explainGuess, isPrefixed, outcomeWithOrdinaryNames } from './listed.js'
import { officialOutcome } from './outcome.js'
import { repaired } from './server-repairs.js'
import { parsesLeniently, parsesStrictly } from './syntax.js'

const FIRST_DIRECTIVE_ERROR = 28
const INVALID_EXPRESSION = 46
const OCTAL_IN_CLASS = /\bclass\b[^"]*\{[^"]*(\\[0-7]|\b0\d)/

function judgeErrors(testCase, expected, actual) {
  const isSilent = !expected.errors.length
  if (isDeepStrictEqual(expected.errors, actual.errors)) {
    const isBroken = isSilent && !parsesLeniently(testCase, actual.code)
    return isBroken ? { fault: 'broken code with no error' } : {}
  }
  const [first, ...rest] = actual.errors
  const isOneMore = isSilent && !rest.length && (first.code ?? 46) === INVALID_EXPRESSION
  if (isOneMore && !parsesStrictly(testCase, actual.code)) return { listed: 'broken code reported' }
  if (isOneMore && OCTAL_IN_CLASS.test(testCase.template)) return { listed: 'octal in a class' }
  // Where the markup itself is broken, what is left of an expression is anyone's guess.
  const ofMarkup = ({ errors }) => errors.filter(({ code }) => code !== INVALID_EXPRESSION)
  const hasBrokenMarkup = expected.errors.some(({ code }) => code < FIRST_DIRECTIVE_ERROR)
  if (hasBrokenMarkup && isDeepStrictEqual(ofMarkup(expected), ofMarkup(actual))) {
    return { listed: 'expression in broken markup' }
  }
  return { fault: 'errors' }
}

function judge(testCase, expected, actual) {
  if (actual.thrown) return { fault: 'vuecc threw' }
  if (expected.thrown) {
    // With no `onError`, users would have been given the first error before the crash.
    const [first] = expected.errors ?? []
    if (first && !isDeepStrictEqual(first, actual.errors[0])) return { fault: 'errors' }
    const isSound = actual.errors.length || parsesLeniently(testCase, actual.code)
    return isSound ? { listed: 'official throws' } : { fault: 'broken code with no error' }
  }
  const isRejectedByBoth = expected.errors.length && actual.errors.length
  const errors = judgeErrors(testCase, expected, actual)
  const isSame = !errors.fault && isDeepStrictEqual(expected.code, actual.code)
  const guess = !isSame && explainGuess(testCase, isRejectedByBoth)
  if (guess && errors.fault !== 'broken code with no error') return { listed: guess }
  const areErrorsUnlike = errors.fault || errors.listed === 'expression in broken markup'
  if (areErrorsUnlike || testCase.verdictOnly) return errors
  if (!isDeepStrictEqual(expected.warnings, actual.warnings)) return { fault: 'warnings' }
  if (isDeepStrictEqual(expected.code, actual.code)) return errors
  const listed = explainCode(testCase, expected.code, actual.code)
  if (listed) return { listed }
  // No page runs prefixed code that came with errors.
  return isRejectedByBoth && isPrefixed(testCase)
    ? { listed: 'code of a rejected template' }
    : { fault: 'code' }
}

// The official parser has not yet counted these line ends when it notes where an element ends.
const LINE_END_IN_END_TAG = /<\/[^>]*\s[^>]*\n/

function withoutEndLines(outcome) {
  const byOffset = (list) => list?.map((place) => ({ ...place, end: parseInt(place.end) }))
  return { ...outcome, errors: byOffset(outcome.errors), warnings: byOffset(outcome.warnings) }
}

// The official server compiler reports a mistake again for each component around it.
function withoutRepeats(outcome) {
  const once = (list) =>
    list && [...new Map(list.map((place) => [JSON.stringify(place), place])).values()]
  return { ...outcome, errors: once(outcome.errors), warnings: once(outcome.warnings) }
}

function judgeAgainst(compilers, testCase, actual) {
  const repeats = testCase.version === 3 && testCase.options.ssr
  const asCompared = (outcome) => (repeats && outcome ? withoutRepeats(outcome) : outcome)
  const expected = asCompared(officialOutcome(testCase, compilers))
  const verdict = judge(testCase, expected, actual)
  if (!verdict.fault) return verdict
  if (testCase.version === 3 && LINE_END_IN_END_TAG.test(testCase.template)) {
    const byOffset = judge(testCase, withoutEndLines(expected), withoutEndLines(actual))
    if (!byOffset.fault) return { listed: 'line of an end tag' }
  }
  const ordinary = asCompared(outcomeWithOrdinaryNames(testCase, compilers))
  if (!ordinary) return { ...verdict, expected, actual }
  const second = judge(testCase, ordinary, actual)
  return second.fault ? { ...second, expected: ordinary, actual } : { listed: 'ordinary names' }
}

// On an element, the official server compiler either overlooks these mistakes or crashes on them.
const WITHOUT_VALUE = {
  34: /^(v-bind)?[:.][^=]+(=\s*(""|'')?)?$/,
  41: /^v-model[^=]*(=\s*(""|'')?)?$/,
}

function withoutMissingValues({ template }, outcome) {
  const lacksValue = ({ code, start, end }) =>
    WITHOUT_VALUE[code]?.test(template.slice(parseInt(start), parseInt(end)))
  return { ...outcome, errors: outcome.errors?.filter((error) => !lacksValue(error)) }
}

/** Judges a case by the rules alone. `compile` gives our outcome for it. */
export function compareByRules(testCase, compile) {
  const actual = compile(testCase)
  const verdict = judgeAgainst(official, testCase, actual)
  if (!verdict.fault || !testCase.options.ssr) return verdict
  const second = judgeAgainst(repaired, testCase, actual)
  if (!second.fault) return { listed: second.listed ?? 'server code repaired' }
  const [theirs, ours] = [second.expected, actual].map((one) => withoutMissingValues(testCase, one))
  const isExplained =
    second.fault === 'errors' &&
    ours.errors.length < actual.errors.length &&
    !judge(testCase, theirs, ours).fault
  return isExplained ? { listed: 'directive with no value' } : second
}

/** The same, but a known fault counts as listed. */
export function compare(testCase, compile) {
  const verdict = compareByRules(testCase, compile)
  const cause = verdict.fault && knownCause(testCase, verdict)
  return cause ? { listed: `known case: ${cause}` } : verdict
}

/** A string as a JS literal, with every character that cannot be seen spelt out. */
export function visible(text) {
  const spell = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`
  const quoted = JSON.stringify(text).slice(1, -1).replaceAll('\\"', '"').replaceAll('`', '\\`')
  return `\`${quoted.replaceAll('${', '\\${').replace(/[^\S ]|[\x7f-\x9f\u180e\u200b-\u200d]/g, spell)}\``
}

function excerpts(expected, actual) {
  let at = 0
  while (at < expected.length && expected[at] === actual[at]) at++
  return [expected, actual].map((code) => visible(code.slice(Math.max(0, at - 70), at + 110)))
}

function sides({ fault, expected, actual }) {
  const places = (list) =>
    list.map((place) => Object.values(place).map(String).join(' ')).join(' | ')
  if (fault === 'vuecc threw') return ['', actual.thrown.stack?.split('\n', 4).join('\n')]
  if (fault === 'code') return excerpts(expected.code.join('\n'), actual.code.join('\n'))
  if (fault === 'errors' || fault === 'warnings') {
    return [expected, actual].map(({ [fault]: list }) => `${list.length}: ${places(list)}`)
  }
  return [
    '',
    visible(
      actual.code
        .join('\n')
        .replace(/\s*\n\s*/g, '\n')
        .slice(-240),
    ),
  ]
}

export function describeFault(testCase, verdict) {
  const [theirs, ours] = sides(verdict)
  const template = testCase.template.length > 2000 ? testCase.name : visible(testCase.template)
  return [
    `${verdict.fault} (Vue ${testCase.version}, ${testCase.name})`,
    `  template ${template}`,
    `  options  ${JSON.stringify(testCase.options)}`,
    ...(theirs ? [`  official ${theirs}`] : []),
    `  vuecc    ${ours}`,
  ].join('\n')
}
