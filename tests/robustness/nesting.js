// Every way to nest, as a function from a depth to a template.

const times = (n, make) => Array.from({ length: n }, (_, index) => make(index)).join('')
const wrap = (open, core, close) => (n) => open.repeat(n) + core + close.repeat(n)
const inRoot = (make) => (n) => `<div>${make(n - 1)}</div>`
const nest = (open, close, core = '{{ a }}') => inRoot(wrap(open, core, close))
/** For levels that take two elements each. */
const pairs = (open, close) =>
  inRoot((n) => wrap(open, n % 2 ? '<b>{{ a }}</b>' : '{{ a }}', close)(n >> 1))

const everything = (core) => nest('<x-a v-if="a" v-for="i in list" v-slot="s">', '</x-a>', core)

/** `n` levels of elements. */
const ELEMENTS = {
  plain: nest('<b>', '</b>'),
  static: nest('<span class="a">', '</span>', 'text'),
  'static, beside a binding': inRoot((n) => `{{ a }}${wrap('<span>', 'text', '</span>')(n)}`),
  'v-pre': nest('<b v-pre>', '</b>'),
  svg: nest('<svg>', '</svg>'),
  'v-once': nest('<b v-once>', '</b>'),
  'v-memo': nest('<b v-memo="[a]">', '</b>'),
  'v-if': nest('<b v-if="a">', '</b>'),
  'v-for': nest('<b v-for="i in list" :key="i">', '</b>'),
  'v-if in a row': inRoot(
    (n) => `<p v-for="i in list">${wrap('<b v-if="a">', '{{ a }}', '</b>')(n - 1)}</p>`,
  ),
  'v-else': nest('<i v-if="!a"/><b v-else>', '</b>'),
  'v-else with a scoped slot': nest('<i v-if="!a"/><x-a v-else v-slot="s">', '</x-a>'),
  directives: nest('<b v-show="a" v-bind="o" v-on="o" :[k]="a">', '</b>'),
  templates: nest('<template v-if="a">', '</template>'),
  components: nest('<x-a>', '</x-a>'),
  'slot outlets': nest('<slot>', '</slot>'),
  'scoped slots': nest('<x-a v-slot="s">', '</x-a>'),
  'named slots': pairs('<x-a><template #[k]="s" v-for="i in list">', '</template></x-a>'),
  'inline templates': pairs('<x-a inline-template><b>', '</b></x-a>'),
  'v-if, v-for and scoped slots at once': everything(),
  'every wrapper at once': nest(
    '<x-a v-if="a" v-for="i in list" v-memo="[a]" v-show="a" v-slot:[k]="s">',
    '</x-a>',
  ),
}

/** `n` levels inside an expression. */
const EXPRESSIONS = {
  parentheses: wrap('(', 'a', ')'),
  arrays: wrap('[', 'a', ']'),
  'constant arrays': wrap('[', '1', ']'),
  objects: wrap('{a:', 'a', ' }'),
  calls: wrap('f(', 'a', ')'),
  indexes: wrap('list[', '0', ']'),
  templates: wrap('`${', 'a', '}`'),
  negations: wrap('!', 'a', ''),
  powers: wrap('a ** ', 'a', ''),
  assignments: wrap('a = ', 'a', ''),
  conditions: wrap('a ? ', 'a', ' : 0'),
  arrows: wrap('x => ', 'a', ''),
  constructions: wrap('new ', 'Function', ''),
  spreads: wrap('[...', 'list', ']'),
}

/** Nesting in which a step is more than one level, or none: any depth compiles or is refused. */
const OTHER_SCRIPTS = {
  functions: wrap('function () { return ', 'a', ' }'),
  'defaults of parameters': wrap('(x = ', 'a', ') => x'),
  'array patterns': (n) => `(${wrap('[', 'x', ']')(n)}) => x`,
  'object patterns': (n) => `(${wrap('{x:', 'x', ' }')(n)} = o)`,
  classes: wrap('class extends ', 'Object', ' { }'),
  'every precedence': wrap('a || a && a | a ^ a & a == a < a << a + a * (', 'a', ')'),
  'groups in a pattern': (n) => `/${wrap('(', 'a', ')')(n)}/`,
  'sets in a pattern': (n) => `/${wrap('[', 'a', ']')(n)}/v`,
  generics: (n) => `a as ${wrap('A<', 'B', '>')(n)}`,
  'function types': (n) => `a as ${wrap('() => ', 'B', '')(n)}`,
  'type operators': (n) => `a as ${wrap('keyof ', 'B', '')(n)}`,
  'conditional types': (n) => `a as ${wrap('A extends B ? C : ', 'D', '')(n)}`,
  casts: wrap('', 'a', ' as B'),
  'non-null marks': wrap('', 'a', '!'),
  sums: wrap('a + ', 'a', ''),
  'constant sums': wrap('1 + ', '1', ''),
  members: wrap('', 'o', '?.o'),
  'chained calls': wrap('', 'f', '(f)'),
  alternatives: wrap('!a ? 0 : ', 'a', ''),
  ...Object.fromEntries(
    Object.entries({
      blocks: wrap('{ ', 'a', ' }'),
      ifs: wrap('if (a) ', 'a', ''),
      'else ifs': wrap('if (!a) a; else ', 'a', ''),
      loops: wrap('for (const x of list) ', 'a', ''),
      labels: (n) => `${times(n, (i) => `l${i}: `)}a`,
      withs: wrap('with (o) ', 'a', ''),
      tries: wrap('try { ', 'a', ' } catch (e) { }'),
      switches: wrap('switch (a) { default: ', 'a', ' }'),
      awaits: wrap('await ', 'a', ''),
      yields: wrap('yield ', 'a', ''),
    }).map(([name, make]) => [name, (n) => `async function* () { ${make(n)} }`]),
  ),
}

const inBinding = (code) => `<p :title="${code}"/>`

const chain = (tag, extra) => (n) =>
  times(n, (i) => `<${tag} v-${i ? 'else-' : ''}if="a === ${n - i}" ${extra(i)}>${i}</${tag}>`)

/** `n` branches of one chain. */
const CHAINS = {
  elements: (n) => `<div>${chain('p', () => '')(n)}</div>`,
  roots: chain('p', () => ''),
  slots: (n) => `<x-a>${chain('template', (i) => `#s${i}`)(n)}</x-a>`,
}

/** Every limit reached at the same place. */
const ALL_AT_ONCE = {
  'the deepest expression in the deepest slot': everything(`{{ ${EXPRESSIONS.calls(256)} }}`)(512),
  'the longest chain in the deepest element': wrap('<b>', CHAINS.roots(1000), '</b>')(511),
}

/** Each level is the last branch of a chain, so the code nests `levels * branches` deep. */
const chainsInChains = (levels, branches) =>
  nest(`<i v-if="!a"/>${'<i v-else-if="!a"/>'.repeat(branches - 2)}<b v-else>`, '</b>')(levels)

/** The depth that the manual promises will also run, whatever is at each level. */
const RUNNABLE_DEPTH = 64
const STACKED = /at once|with a scoped slot/

/**
 * Each case has the `limit` that it is past, if any. `isHuge` marks code that may nest deeper than
 * an engine takes, `isStacked` several directives on each of 512 levels, and `mayFail`
 * code that need not be valid.
 */
export function nearLimits() {
  const cases = []
  const add = (name, template, facts) => cases.push({ name, template, ...facts })
  for (const [name, make] of Object.entries(ELEMENTS)) {
    add(`${RUNNABLE_DEPTH} levels: ${name}`, make(RUNNABLE_DEPTH))
    const isHuge = !/^(plain|static|v-pre)/.test(name)
    add(`512 levels: ${name}`, make(512), { isHuge, isStacked: STACKED.test(name) })
    if (STACKED.test(name)) add(`300 levels: ${name}`, make(300), { isHuge })
    add(`513 levels: ${name}`, make(513), { limit: '512 levels' })
  }
  add('unclosed tags', '<b>'.repeat(50000), { limit: '512 levels' })
  for (const [name, make] of Object.entries(EXPRESSIONS)) {
    add(`256 levels of ${name}`, inBinding(make(256)))
    add(`257 levels of ${name}`, inBinding(make(257)), { limit: '256 levels' })
    add(`20,000 levels of ${name}`, inBinding(make(20000)), { limit: '256 levels', isHuge: true })
  }
  for (const [name, make] of Object.entries(OTHER_SCRIPTS)) {
    for (const steps of [80, 250, 5000]) {
      add(`${steps} ${name}`, inBinding(make(steps)), { mayFail: true })
    }
  }
  for (const [name, make] of Object.entries(CHAINS)) {
    add(`1,000 branches: ${name}`, make(1000))
    add(`1,001 branches: ${name}`, make(1001), { limit: '1000 branches' })
  }
  for (const [name, template] of Object.entries(ALL_AT_ONCE))
    add(name, template, { isHuge: true, isStacked: true })
  add('chains in chains', chainsInChains(512, 4), { isHuge: true })
  return cases
}
