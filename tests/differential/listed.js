// Recognises the differences in generated code that docs/differences.md lists. Each rule needs
// its cause to be in the template, and allows only the change that this cause explains.
import { officialOutcome } from './outcome.js'
import { expressionTrees, nodesOf } from './syntax.js'

export const isPrefixed = ({ options }) => options.prefixIdentifiers || options.mode === 'module'

// Vue 2 hashes the code of scoped slots, so any change inside one changes the hash as well.
const withoutSlotHash = (code) => code.replace(/,null,false,\d+\)/g, ',null,false,0)')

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
export function outcomeWithOrdinaryNames(testCase) {
  const misspelt = (name) => name.slice(0, 3) + (/[A-Z]/.test(name[3]) ? 'Q' : 'q') + name.slice(4)
  const names = new Set(testCase.template.match(MAGIC_NAMES))
  if (!names.size) return undefined
  const template = testCase.template.replace(MAGIC_NAMES, misspelt)
  const outcome = officialOutcome({ ...testCase, template })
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

const PLAIN_LITERAL = /^(String|Numeric|Boolean)Literal$/
const staticStrings = (code) =>
  [...code.matchAll(/_createStaticVNode\(("(?:[^"\\]|\\[^])*")/g)].map(([, text]) =>
    JSON.parse(text),
  )

function hasComputedConstant(testCase) {
  const isName = ([node, parent]) =>
    node.type === 'Identifier' &&
    !/^(undefined|NaN|Infinity)$/.test(node.name) &&
    (parent?.computed || parent?.shorthand || (parent?.key !== node && parent?.property !== node))
  const isComputed = (tree) => !PLAIN_LITERAL.test(tree.type) && ![...nodesOf(tree)].some(isName)
  return expressionTrees(testCase).some(isComputed) || /\bnull\b/.test(testCase.template)
}

// What we do turn into a string must be in the official strings, and all else must be equal, which
// shows once hoisting is off.
function keepsConstantsAsVNodes(testCase, expected, actual, agreesWith) {
  const [theirs, ours] = [staticStrings(expected), staticStrings(actual)]
  return (
    ours.join('').length < theirs.join('').length &&
    ours.every((html) => theirs.some((whole) => whole.includes(html))) &&
    isPrefixed(testCase) &&
    hasComputedConstant(testCase) &&
    agreesWith({ ...testCase, options: { ...testCase.options, hoistStatic: false } })
  )
}

// Of a constant that holds a name, the official stringifier evaluates only the names.
function misevaluatesConstant(testCase, expected, actual, agreesWith) {
  const namesConstant = (tree) =>
    tree.type !== 'Identifier' &&
    [...nodesOf(tree)].some(([{ name }]) => /^(undefined|NaN|Infinity)$/.test(name))
  return (
    testCase.version === 3 &&
    isPrefixed(testCase) &&
    `${staticStrings(expected)}` !== `${staticStrings(actual)}` &&
    expressionTrees(testCase).some(namesConstant) &&
    agreesWith({ ...testCase, options: { ...testCase.options, hoistStatic: false } })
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

/**
 * Names the listed difference that explains two unequal lists of code, if one does.
 * `agreesWith` says whether both compilers agree on another case.
 */
export function explainCode(testCase, expectedPieces, actualPieces, agreesWith) {
  let [expected, actual] = [expectedPieces.join('\n'), actualPieces.join('\n')]
  if (testCase.version === 3 && keepsConstantsAsVNodes(testCase, expected, actual, agreesWith)) {
    return 'constant left as vnodes'
  }
  if (misevaluatesConstant(testCase, expected, actual, agreesWith)) return 'constant evaluated'
  for (const [name, rule] of Object.entries(BLURS)) {
    const blur = rule(testCase, expected)
    if (!blur) continue
    ;[expected, actual] = [blur(expected), blur(actual)]
    if (expected === actual) return name
  }
  ;[expected, actual] = [withoutSlotHash(expected), withoutSlotHash(actual)]
  if (expected === actual)
    return testCase.template.match(MAGIC_NAMES) ? 'ordinary names' : undefined
  return hasNameToEscape(testCase) && onlyAddsEscapes(expected, actual) ? 'escaped name' : undefined
}
