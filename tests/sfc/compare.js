// Compares what bindings, inline code, assets and source maps add to a compile. A template must
// first come out the same without them; tests/differential judges those that do not.
import { isDeepStrictEqual } from 'node:util'
import { compileTemplate } from '@vue/compiler-sfc'
import * as vuecc from 'vuecc/vue3'
import { knownCause } from '../differential/known.js'
import { vue3Place } from '../differential/outcome.js'
import { expressionTrees, nodesOf } from '../differential/syntax.js'
import { official } from '../support/oracles.js'

/** The official asset transforms, which the package hands only to a compiler. */
function assetTransforms(transformAssetUrls = false) {
  let transforms
  const compile = (_, { nodeTransforms }) => ((transforms = nodeTransforms), {})
  compileTemplate({ source: '', id: 'a', filename: '', transformAssetUrls, compiler: { compile } })
  return transforms
}

function outcomeOf(compiler, template, { isCustomElement: tags, ...options }) {
  const errors = []
  try {
    const { code, preamble, map } = compiler.compile(template, {
      ...options,
      ...(tags && { isCustomElement: (tag) => tags.includes(tag) }),
      onError: (error) => errors.push(vue3Place(error)),
      onWarn() {},
    })
    return { errors, preamble, code, map }
  } catch (thrown) {
    return { errors, thrown }
  }
}

function bothOutcomes({ template, options }) {
  const theirs = options.dev ? official.vue3() : official.vue3Production()
  const nodeTransforms = assetTransforms(options.transformAssetUrls)
  return {
    expected: outcomeOf(theirs, template, { ...options, nodeTransforms }),
    actual: outcomeOf(vuecc, template, { dev: false, ...options }),
  }
}

function isSoundWithoutBuild({ template, options }) {
  const none = { bindingMetadata: undefined, transformAssetUrls: undefined }
  const plain = { ...options, ...none, inline: false, sourceMap: false }
  const { expected, actual } = bothOutcomes({ template, options: plain })
  return !expected.errors.length && isDeepStrictEqual(expected, actual)
}

const unwrapped = (node) => (node.type.startsWith('TS') ? unwrapped(node.expression) : node)

/** The names whose writing the official compiler takes for a read, or the other way round. */
function namesWrittenUnseen(testCase) {
  const targetOf = (node, parent) => {
    if (parent?.type === 'ObjectPattern' && node.computed) return node.key
    if (/^(AssignmentPattern|For(In|Of)Statement)$/.test(node.type)) return node.left
    const target = { AssignmentExpression: node.left, UpdateExpression: node.argument }[node.type]
    return target?.type.startsWith('TS') && target
  }
  return expressionTrees(testCase)
    .flatMap((tree) => [...nodesOf(tree)].map((pair) => targetOf(...pair)))
    .flatMap((target) => (target && unwrapped(target).name) || [])
}

function writesToUnref(testCase, expected, actual) {
  const names = namesWrittenUnseen(testCase).filter((name) =>
    (expected.code + actual.code).includes(`_unref(${name})`),
  )
  const blur = (code) =>
    names.reduce(
      (text, name) => text.replaceAll(`_unref(${name})`, name).replaceAll(`${name}.value`, name),
      code,
    )
  return names.length > 0 && blur(expected.code) === blur(actual.code)
}

/** The official compiler repeats a list that is assigned to a `let` without its brackets. */
function keepsBrackets(testCase, expected, actual) {
  const assignsList = ([{ left, right }]) =>
    right?.type === 'SequenceExpression' && expected.code.includes(`_isRef(${left.name})`)
  const blur = (code) => code.replace(/[()\s]/g, '')
  return (
    expressionTrees(testCase).some((tree) => [...nodesOf(tree)].some(assignsList)) &&
    blur(expected.code) === blur(actual.code)
  )
}

/** A backslash or a line end that a URL puts between the official quotes as it is. */
function escapesUrl({ template }, expected, actual) {
  const whole = ({ preamble, code }) => (preamble + code).replace(/\\+[nr]?|[\n\r]/g, '')
  return (
    /(src|srcset|poster|href|alt)=["']?[^"]*[\\\n\r]/.test(template) &&
    whole(expected) === whole(actual)
  )
}

/** The official map puts a short bogus comment, such as `<!a>`, before the template's start. */
const startsWithBogusComment = ({ template }) => /^.?<(\/[^a-z]|!(?!--)|\?)/is.test(template)

const hasPrivateName = (testCase) =>
  expressionTrees(testCase).some((tree) =>
    [...nodesOf(tree)].some(([{ type }]) => type === 'PrivateName'),
  )

/** {} if they agree, { listed } for a documented difference, { skipped }, or { fault }. */
export function compare(testCase) {
  const { expected, actual } = bothOutcomes(testCase)
  const fault = Object.keys({ ...expected, ...actual }).find(
    (part) => !isDeepStrictEqual(expected[part], actual[part]),
  )
  if (!fault) return {}
  if (actual.thrown) return { fault: 'vuecc threw', expected, actual }
  if (!isSoundWithoutBuild(testCase)) return { skipped: true }
  if (expected.thrown) return { listed: 'official throws' }
  if (fault !== 'errors' && expected.errors.length) return { listed: 'code of a rejected template' }
  if (fault === 'map' && startsWithBogusComment(testCase)) return { listed: 'negative column' }
  if (fault === 'map' && hasPrivateName(testCase)) return { listed: 'private name' }
  if (fault !== 'errors' && fault !== 'map') {
    if (writesToUnref(testCase, expected, actual)) return { listed: 'write to a ref' }
    if (keepsBrackets(testCase, expected, actual)) return { listed: 'list in brackets' }
    if (escapesUrl(testCase, expected, actual)) return { listed: 'escaped URL' }
  }
  const cause = knownCause(testCase, { fault, expected, actual })
  return cause ? { listed: `known case: ${cause}` } : { fault, expected, actual }
}

export function describe({ name, template, options }, { fault, expected, actual }) {
  const text = (outcome) => JSON.stringify(outcome[fault]?.mappings ?? outcome[fault]) ?? ''
  const [theirs, ours] = [text(expected), text(actual)]
  let at = 0
  while (at < theirs.length && theirs[at] === ours[at]) at++
  const excerpt = (whole) => whole.slice(Math.max(0, at - 100), at + 120)
  return [
    `${fault} (${name}) ${actual.thrown?.stack ?? ''}`,
    `  template ${JSON.stringify(template)}`,
    `  options  ${JSON.stringify(options)}`,
    `  official ${excerpt(theirs)}`,
    `  vuecc    ${excerpt(ours)}`,
  ].join('\n')
}
