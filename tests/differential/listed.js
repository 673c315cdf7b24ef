// Recognises the differences in generated code that docs/differences.md lists. Each rule needs
// its cause to be in the template, and allows only the change that this cause explains.
import { officialOutcome } from './outcome.js'
import { expressionTrees, nodesOf } from './syntax.js'

export const isPrefixed = ({ version, options }) =>
  options.prefixIdentifiers || (version === 3 && options.ssr) || options.mode === 'module'

const SLOT_HASH = /(?<=\],null,false,)\d+(?=\))/g
const SLOTS_START = /scopedSlots:_u\(\[/g

const hashOf = (code) =>
  code.split('').reduceRight((hash, unit) => (hash * 33) ^ unit.charCodeAt(0), 5381) >>> 0

// Vue 2 hashes the code of scoped slots, so any change inside one changes the hash as well. Ours is
// blurred only where it is the true hash of our own code.
function withoutTrueSlotHashes(code) {
  const starts = [...code.matchAll(SLOTS_START)].map((match) => match.index + match[0].length)
  return code.replace(SLOT_HASH, (hash, at) => {
    const end = at - '],null,false,'.length
    return starts.some((start) => hashOf(code.slice(start, end)) === Number(hash)) ? '0' : hash
  })
}

// Names that the official compiler mistakes for something of its own. Both compilers drop a style
// property named `__proto__`, so that use is left out.
const MAGIC_NAMES = new RegExp(
  [...Object.getOwnPropertyNames(Object.prototype), '__VUE_EXP_START__']
    .join('|')
    .replace('__proto__', '$&(?!(?<=style\\s*=[^>=]*)\\s*:)'),
  'gi',
)

/**
 * The official outcome had such names been ordinary: they are misspelt for it, at the same length,
 * and put right in its code.
 */
export function outcomeWithOrdinaryNames(testCase, compilers) {
  const misspelt = (name) => name.slice(0, 3) + (/[A-Z]/.test(name[3]) ? 'Q' : 'q') + name.slice(4)
  const names = new Set(testCase.template.match(MAGIC_NAMES))
  if (!names.size) return undefined
  const template = testCase.template.replace(MAGIC_NAMES, misspelt)
  const outcome = officialOutcome({ ...testCase, template }, compilers)
  for (const name of names) {
    // The first letter may have been capitalised, as in `onConstructor`.
    const [wrong, right] = [misspelt(name).slice(1), name.slice(1)]
    outcome.code &&= outcome.code.map((code) => code.replaceAll(wrong, right))
  }
  return outcome
}

function namesIn(pattern) {
  return [...nodesOf(pattern)].flatMap(([{ type, name }]) => (type === 'Identifier' ? name : []))
}

// The official walk sees a declaration only when it stands directly in a block, and misses some
// targets of a destructuring assignment.
function misscopedNames(testCase) {
  return expressionTrees(testCase).flatMap((tree) =>
    [...nodesOf(tree)].flatMap(([node, parent]) => {
      if (node.type === 'VariableDeclaration') {
        const isSeen = node.kind !== 'var' && parent.type === 'BlockStatement'
        return isSeen ? [] : node.declarations.flatMap(({ id }) => namesIn(id))
      }
      if (/^(Function|Class)(Expression|Declaration)$/.test(node.type)) return node.id?.name ?? []
      if (/Method$/.test(node.type) && node.computed) return namesIn(node.key)
      const isAssigning = /^(AssignmentExpression|For(In|Of)Statement)$/.test(node.type)
      return isAssigning && node.left.type.endsWith('Pattern') ? namesIn(node.left) : []
    }),
  )
}

const escapeForRegExp = (text) => text.replace(/[^\w\u0080-\uffff]/g, '\\$&')

function scopeRules(testCase) {
  if (testCase.version !== 3 || !isPrefixed(testCase)) return undefined
  const names = [...new Set(misscopedNames(testCase))].map(escapeForRegExp).join('|')
  if (!names) return undefined
  const prefixed = new RegExp(`_ctx\\.(${names})(?![\\w$])`, 'g')
  const longhand = new RegExp(`(?<![\\w$])(${names}): \\1(?![\\w$])`, 'g')
  return (code) => code.replace(prefixed, '$1').replace(longhand, '$1')
}

function collidingAssets(_, expected) {
  const declared = expected.match(/(?<=const )_(component|directive)_\w+/g) ?? []
  if (new Set(declared).size === declared.length) return undefined
  const twice = declared.filter((name, index) => declared.indexOf(name) !== index)
  const renamed = new RegExp(`(${twice.join('|')})[\\w$]*`, 'g')
  return (code) => code.replace(renamed, '$1')
}

// Only a computed key makes `__proto__` a property like any other.
function prototypeKey({ template }) {
  if (!template.includes('__proto__')) return undefined
  return (code) => code.replace(/\["__proto__"\]:|"__proto__":/g, '__proto__:')
}

// With all four system keys given, `.exact` leaves the official guard with no condition.
function emptyGuard({ version, template }, expected) {
  if (version !== 2 || !template.includes('.exact') || !expected.includes('if()')) return undefined
  return (code) => code.replaceAll('if()return null;', 'if(false)return null;')
}

// The official compiler leaves the quotes off any key that is made of non-ASCII characters.
function wideKeys({ version, template }) {
  if (version !== 3 || !/[^\0-\x9f\p{ID_Start}]/u.test(template)) return undefined
  const unquote = (quoted, key) =>
    /[^\0-\x9f]/.test(JSON.parse(`"${key}"`)) ? `${JSON.parse(`"${key}"`)}: ` : quoted
  return (code) => code.replace(/(?<=[ {])"((?:[\w$]|[^\0-\x9f]|\\ud...)+)": /g, unquote)
}

/** Rules that make both sides' code equal by blurring one thing. */
const BLURS = {
  'scope rules': scopeRules,
  'colliding asset names': collidingAssets,
  'ordinary names': prototypeKey,
  'quoted key': wideKeys,
  'empty .exact guard': emptyGuard,
}

const ESCAPES = { '\n': '\\n', '\r': '\\r', '\u2028': '\\u2028', '\u2029': '\\u2029' }

/** Whether `actual` is `expected` with some backslashes, quotes or line ends escaped. */
function onlyAddsEscapes(expected, actual) {
  let places = [0]
  for (const character of expected.split('')) {
    const escaped = '\\"\''.includes(character)
      ? `\\${character}`
      : (ESCAPES[character] ?? JSON.stringify(character).slice(1, -1))
    const spellings = escaped ? [character, escaped] : [character]
    const after = (at) =>
      spellings.filter((s) => actual.startsWith(s, at)).map((s) => at + s.length)
    places = [...new Set(places.flatMap(after))]
  }
  return places.includes(actual.length)
}

// Vue 2 also writes a few attribute values as names, between quotes of its own.
function hasNameToEscape({ version, template }) {
  const named = /(?<=\s)(slot|name|is|type|:?(true-|false-)?value)\s*=\s*["']?[^>]*(\\|&quot;|\n)/
  const withoutValues = template.replace(/=\s*("[^"]*"|'[^']*')/g, '')
  const filter = /\|[^|}]*["\\\n]/
  const inVue2Value = version === 2 && (named.test(template) || filter.test(template))
  const inTagName = /<[^ \t\n\f\r/>]*["\\]/.test(template)
  return /<[^>]*(["'\\]|\[[^\]]*[\n\r])/.test(withoutValues) || inVue2Value || inTagName
}

const STATIC_STRING = /(?<=_createStaticVNode\()"(?:[^"\\]|\\[^])*"/g
const NAMED_CONSTANTS = { undefined: '(void 0)', NaN: '(0/0)', Infinity: '(1/0)' }

const isNamedConstant = ({ type, name }) =>
  type === 'Identifier' && Object.hasOwn(NAMED_CONSTANTS, name)

const isVariable = ([node, parent]) =>
  node.type === 'Identifier' &&
  !isNamedConstant(node) &&
  (parent?.computed || parent?.shorthand || (parent?.key !== node && parent?.property !== node))

const isPlainLiteral = ({ type, extra }) =>
  /^(String|Boolean|Null)Literal$/.test(type) ||
  (type === 'NumericLiteral' && /^[\d.]{1,15}$/.test(extra.raw))

/** The source of each expression that is constant, and more than a plain literal. */
const computedConstants = (testCase) =>
  expressionTrees(testCase)
    .filter((tree) => !isPlainLiteral(tree) && ![...nodesOf(tree)].some(isVariable))
    .map(({ source }) => source)

const MOST_PARENTS = 6

/** The official code, for each way of sparing the parents of computed constants its stringifier. */
function* codeWithConstantsAsVNodes(testCase) {
  const sources = computedConstants(testCase)
  for (let choice = 1, count = 1; sources.length && choice < 2 ** count; choice++) {
    let seen = 0
    const spare = (node, context) => {
      if (node !== context.root) return
      const stringify = context.transformHoist
      context.transformHoist = (children, _, parent) => {
        const holds = sources.some((source) =>
          (parent.loc.source || context.source).includes(source),
        )
        if (!(holds && (choice >> seen++) & 1)) stringify(children, context, parent)
      }
    }
    const { code } = officialOutcome({
      ...testCase,
      options: { ...testCase.options, nodeTransforms: [spare] },
    })
    count = Math.min(seen, MOST_PARENTS)
    if (code) yield code.join('\n')
  }
}

// Of a constant that holds a name, the official stringifier evaluates only the names. With their
// values written out, it must give our strings.
function misevaluatesConstant(testCase, expected, actual) {
  let { template } = testCase
  for (const tree of expressionTrees(testCase)) {
    const nodes = [...nodesOf(tree)]
    if (tree.isBinding || !nodes.some(([node]) => isNamedConstant(node)) || nodes.some(isVariable))
      continue
    const spelt = tree.source.replace(
      /\b(undefined|NaN|Infinity)\b/g,
      (name) => NAMED_CONSTANTS[name],
    )
    template = template.replaceAll(tree.source, () => spelt)
  }
  const stringsOf = (code) => `${code?.match(STATIC_STRING)}`
  return (
    template !== testCase.template &&
    expected.replace(STATIC_STRING, '') === actual.replace(STATIC_STRING, '') &&
    stringsOf(officialOutcome({ ...testCase, template }).code?.[0]) === stringsOf(actual)
  )
}

const TWO_CONDITIONS = /<[^>]*\bv-(if|else)[^>]*\bv-(if|else)|<[^>]*\bv-for[^>]*\bv-for/
const RAW_TAG_LEFT_OPEN = /<(textarea|title|script|style)[\s/][^>]*<\//i

/** Markup so broken that the official parser's state, not any rule, decides what it means. */
export function explainGuess({ version, template }, isRejectedByBoth) {
  if (version !== 3) return undefined
  const tags = template.replace(/"[^"<]*"|'[^'<]*'/g, '""')
  if (isRejectedByBoth && TWO_CONDITIONS.test(tags)) return 'repeated v-if or v-for'
  return RAW_TAG_LEFT_OPEN.test(tags) ? 'raw-text tag left open' : undefined
}

function explainByBlurring(testCase, expected, actual) {
  if (expected === actual) return 'same'
  if (testCase.version === 2)
    [expected, actual] = [expected.replace(SLOT_HASH, '0'), withoutTrueSlotHashes(actual)]
  // Only the hash differed, so the official one was of code whose names have since been put right.
  if (expected === actual)
    return testCase.template.match(MAGIC_NAMES) ? 'ordinary names' : undefined
  for (const [name, rule] of Object.entries(BLURS)) {
    const blur = rule(testCase, expected)
    if (!blur) continue
    ;[expected, actual] = [blur(expected), blur(actual)]
    if (expected === actual) return name
  }
  return hasNameToEscape(testCase) && onlyAddsEscapes(expected, actual) ? 'escaped name' : undefined
}

/** Names the listed difference that explains two unequal lists of code, if one does. */
export function explainCode(testCase, expectedPieces, actualPieces) {
  const [expected, actual] = [expectedPieces.join('\n'), actualPieces.join('\n')]
  const blurred = explainByBlurring(testCase, expected, actual)
  const mayStringify =
    testCase.version === 3 &&
    isPrefixed(testCase) &&
    testCase.options.hoistStatic &&
    !testCase.options.ssr
  if (blurred || !mayStringify) return blurred
  if (misevaluatesConstant(testCase, expected, actual)) return 'constant evaluated'
  for (const code of codeWithConstantsAsVNodes(testCase)) {
    if (explainByBlurring(testCase, code, actual)) return 'constant left as vnodes'
  }
}
