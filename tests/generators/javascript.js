// Random JavaScript and TypeScript: expressions, patterns and statements. Mostly valid.
import { words } from './random.js'

// Loops and slots in the template generators bind some of these, so scopes overlap.
export const NAMES = words('a b c foo bar item i row key list obj go on $event $slots _x größe 色')
const ODD_NAMES = words(`Math Date JSON undefined NaN Infinity console window require Promise this
  arguments async of get set let yield await static type as _ctx _vm $ _ \\u0061b 𠮷 a\u200d`)
const PROPERTIES = words('a b id name length item i class new in if typeof delete default $x é')
const NUMBERS = words('0 1 2 7 10 1.5 .5 5. 1e3 1e21 1e-7 0x1f 0b11 0o17 1_000 7n 0.10 010 09')
const STRINGS = [
  ...words(
    `'' 'a' "b" 'it\\'s' '\\n' '\\u00e9' '\\u{1F9AB}' '\\x41' '\\0' '\\101' '|' ';' '}' ']'`,
  ),
  ...["'a b'", "' in '", "'<b>'", "'&'", "'\"'", "'é🦫'", "'\\\\'", "'\u2028'", "'a\\\nb'", "'/'"],
]
const REGEXES = words(String.raw`/a/ /a|b/g /[/}]/u /\//i /(?<n>a)\k<n>/ /=/ /\d+/gimsy /[\]'"]/`)
const BINARY = words('+ + - * / % ** < > <= >= == != === !== && && || ?? & | ^ << >> >>>')
const ASSIGNMENT = words('= = = += -= *= /= %= **= <<= >>= >>>= &= |= ^= &&= ||= ??=')
const UNARY = ['!', '!', '-', '+', '~', 'typeof ', 'void ', '- -']
const GAPS = ['', '', '  ', '\n', '\t', '\r\n', '/* c */', ' // c\n', '\u00a0', '\ufeff', '\u2028']

export class JavaScript {
  constructor(random, { typescript = false } = {}) {
    this.random = random
    this.typescript = typescript
  }

  gap() {
    return this.random.chance(0.92) ? ' ' : this.random.pick(GAPS)
  }

  name() {
    return this.random.pick(this.random.chance(0.93) ? NAMES : ODD_NAMES)
  }

  list(low, high, make) {
    const items = this.random.several(low, high, make)
    return items.join(`,${this.gap()}`) + this.random.maybe(items.length ? 0.05 : 0, ',')
  }

  ifTyped(probability, make) {
    return this.random.maybe(this.typescript ? probability : 0, make)
  }

  literal() {
    const { random } = this
    return random.weighted([
      [4, () => random.pick(random.chance(0.7) ? NUMBERS.slice(0, 6) : NUMBERS)],
      [4, () => random.pick(STRINGS)],
      [2, () => random.pick(['true', 'false', 'null'])],
    ])
  }

  /** An expression with no names in it, which Vue 3 may evaluate while compiling. */
  constant(depth = 2) {
    const { random } = this
    if (depth <= 0 || random.chance(0.55)) return this.literal()
    const inner = () => this.constant(depth - 1)
    const key = () => random.pick(words(`a on marginTop 'a-b' '--k' 1 0 WebkitFlex`))
    return random.pick([
      () => `${inner()} ${random.pick(['+', '+', '-', '*', '/'])} ${inner()}`,
      () => `${inner()} ${random.pick(BINARY)} ${inner()}`,
      () => `${random.pick(UNARY)}${inner()}`,
      () => `(${inner()})`,
      () => `${inner()} ? ${inner()} : ${inner()}`,
      () => `[${this.list(0, 3, inner)}]`,
      () => `{ ${this.list(0, 3, () => `${key()}: ${inner()}`)} }`,
      () => `\`a${random.maybe(0.5, () => `\${${inner()}}`)}\``,
      () => random.pick(['undefined', 'NaN', 'Infinity', "'ab'.length", '/a/', '() => 1', '-0']),
    ])
  }

  /** Something that can be assigned to. */
  path(depth = 1) {
    const { random } = this
    const step = () =>
      random.weighted([
        [6, () => `.${random.pick(PROPERTIES)}`],
        [2, () => `[${this.expression(depth - 1)}]`],
        [0.2, () => `${this.gap()}.${this.gap()}${random.pick(PROPERTIES)}`],
      ])
    return this.name() + random.several(0, depth > 0 ? 2 : 0, step).join('')
  }

  call(depth) {
    const { random } = this
    const argument = () => random.maybe(0.08, '...') + this.expression(depth - 1)
    const types = this.ifTyped(0.2, () => `<${this.type(1)}>`)
    return `${this.path(depth)}${random.maybe(0.08, '?.')}${types}(${this.list(0, 2, argument)})`
  }

  // An operand needs no brackets next to an operator.
  operand(depth) {
    const { random } = this
    if (depth <= 0) return random.chance(0.7) ? this.name() : this.literal()
    const inner = () => this.expression(depth - 1)
    const element = () =>
      random.weighted([
        [8, inner],
        [1, () => `...${inner()}`],
        [0.3, ''],
      ])
    const substitution = () => random.pick(['a', ' ', '\\`', '$', '\n', () => `\${${inner()}}`])
    return random.weighted([
      [6, () => this.path(depth)],
      [3, () => this.literal()],
      [3, () => this.call(depth)],
      [2, () => `(${inner()})`],
      [2, () => `[${this.list(0, 3, element)}]`],
      [2, () => `{${this.gap()}${this.list(0, 3, () => this.property(depth - 1))} }`],
      [1, () => `${random.maybe(0.1, 'foo')}\`${random.several(0, 3, substitution).join('')}\``],
      [1, () => `${this.path(0)}?.${random.pick(['a', 'a.b', 'a?.b', () => `[${inner()}]`])}`],
      [0.5, () => random.pick(REGEXES) + random.maybe(0.5, () => `.test(${inner()})`)],
      [0.5, () => `new ${this.path(1)}${random.maybe(0.8, () => `(${this.list(0, 2, inner)})`)}`],
      [0.5, () => `(${this.function(depth - 1)})(${this.list(0, 1, inner)})`],
      [0.2, () => `(${inner()}, ${inner()})`],
      [0.1, () => random.pick([`import(${inner()})`, 'new.target', 'import.meta', 'super.a'])],
      [this.typescript ? 1 : 0, () => `${this.path(1)}!${random.maybe(0.5, '.a')}`],
    ])
  }

  expression(depth = 2) {
    const { random } = this
    if (depth <= 0) return this.operand(0)
    const inner = () => this.expression(depth - 1)
    const operand = () => this.operand(depth - 1)
    const operator = () => this.gap() + random.pick(BINARY) + this.gap()
    const typed = this.typescript ? 1 : 0
    return random.weighted([
      [10, () => this.operand(depth)],
      [4, () => operand() + random.several(1, 2, () => operator() + operand()).join('')],
      [0.5, () => `${operand()} ${random.pick(['in', 'instanceof'])} ${operand()}`],
      [1.5, () => random.pick(UNARY) + operand()],
      [1.5, () => `${operand()} ?${this.gap()}${inner()} :${this.gap()}${inner()}`],
      [1, () => this.effect(depth)],
      [1, () => this.function(depth - 1)],
      [0.15, () => this.class(depth - 1, random.maybe(0.4, 'Own'))],
      [typed * 2, () => `${operand()} ${random.pick(['as', 'as', 'satisfies'])} ${this.type(2)}`],
      [typed * 0.3, () => random.pick([`<${this.type(1)}>${operand()}`, `${operand()} as const`])],
    ])
  }

  /** An expression that changes something. */
  effect(depth = 2) {
    const { random } = this
    const value = () => this.expression(depth - 1)
    return random.weighted([
      [4, () => this.call(depth)],
      [4, () => `${this.path()} ${random.pick(ASSIGNMENT)}${this.gap()}${value()}`],
      [2, () => random.pick([`${this.path()}++`, `--${this.path()}`])],
      [0.3, () => `delete ${this.path(0)}.a`],
      [0.7, () => `(${this.destructuring(depth - 1, () => this.path(0))} = ${this.path()})`],
    ])
  }

  key(depth) {
    const { random } = this
    return random.weighted([
      [8, () => random.pick(PROPERTIES)],
      [2, () => random.pick(["'a-b'", '1', '"k"', 'get', 'async'])],
      [1, () => `[${this.expression(depth)}]`],
    ])
  }

  property(depth) {
    const { random } = this
    return random.weighted([
      [8, () => `${this.key(depth)}:${this.gap()}${this.expression(depth)}`],
      [3, () => random.pick(NAMES)],
      [1, () => `...${this.expression(depth)}`],
      [0.7, () => this.method(depth)],
    ])
  }

  method(depth) {
    const kind = this.random.pick(['', '', '', 'get ', 'set ', 'async ', '*', 'async *'])
    const parameters = { 'get ': '', 'set ': this.name() }[kind] ?? this.parameters(depth)
    return `${kind}${this.key(0)}(${parameters})${this.annotation()} ${this.body(depth, kind)}`
  }

  destructuring(depth, leaf) {
    const { random } = this
    const fallback = () => random.maybe(0.2, () => ` = ${this.expression(depth)}`)
    const target = () =>
      (depth > 0 && random.chance(0.2) ? this.destructuring(depth - 1, leaf) : leaf()) + fallback()
    const field = () => (random.chance(0.6) ? leaf() + fallback() : `${this.key(0)}: ${target()}`)
    const isObject = random.chance(0.65)
    const items = random.several(1, 3, isObject ? field : target)
    if (random.chance(0.15)) items.push(`...${leaf()}`)
    return isObject ? `{ ${items.join(', ')} }` : `[${random.maybe(0.1, ', ')}${items.join(', ')}]`
  }

  /** Gives names to bind, seldom the same one twice. */
  freshNames() {
    let index = this.random.between(0, NAMES.length)
    return () => (this.random.chance(0.02) ? this.name() : NAMES[index++ % NAMES.length])
  }

  pattern(depth = 1, leaf = this.freshNames()) {
    return this.random.chance(0.65) ? leaf() : this.destructuring(depth, leaf)
  }

  parameters(depth = 1) {
    const { random } = this
    const leaf = this.freshNames()
    const fallback = () => random.maybe(0.12, () => ` = ${this.expression(depth)}`)
    const optional = () => this.ifTyped(0.05, '?')
    const one = () => this.pattern(depth, leaf) + optional() + this.annotation() + fallback()
    const items = random.several(0, 2, one)
    if (random.chance(0.1)) items.push(`...${leaf()}`)
    return items.join(', ')
  }

  // Every body reads an outer name, so that scope rules never decide whether it is a constant.
  body(depth, kind = '') {
    const { random } = this
    const statements = random.several(0, 2, () => this.statement(depth))
    if (kind.includes('async')) statements.push(`await ${this.operand(0)};`)
    if (kind.includes('*')) statements.push(`yield${random.maybe(0.3, '*')} ${this.operand(0)};`)
    return `{ outer; ${statements.join(this.gap())} return ${this.expression(depth)} }`
  }

  function(depth = 1) {
    const { random } = this
    const async = random.maybe(0.15, 'async ')
    const generics = this.ifTyped(0.2, () => random.pick(['<T>', '<T,>', '<T extends A = B>']))
    const signature = `${generics}(${this.parameters(depth)})${this.annotation()}`
    if (random.chance(0.25)) {
      const star = random.maybe(0.15, '*')
      const name = random.maybe(0.4, () => random.pick(['named', 'go']))
      return `${async}function${star} ${name}${signature} ${this.body(depth, async + star)}`
    }
    const head = random.chance(0.4) ? this.name() : signature
    const body = random.chance(0.3) ? this.body(depth, async) : this.expression(depth)
    return `${async}${head} =>${this.gap()}${body.startsWith('{ outer') ? body : bracket(body)}`
  }

  class(depth, name) {
    const { random } = this
    const modifier = () => this.ifTyped(0.3, () => random.pick(['private ', 'readonly ']))
    const member = () =>
      random.pick([
        () => random.maybe(0.2, 'static ') + this.method(depth),
        () => `${modifier()}${this.key(0)}${this.annotation()} = ${this.expression(depth)};`,
        () => `constructor(${this.parameters(0)}) ${this.body(0)}`,
        () => `#p = 1; has(o) { return #p in o && this.#p }`,
        () => `static { ${this.statement(0)} }`,
      ])
    const parent = random.maybe(0.4, () => `extends ${this.path()} `)
    return `class ${name} ${parent}{ f = outer; ${random.several(0, 2, member).join(' ')} }`
  }

  declaration(depth) {
    const { random } = this
    const target = this.pattern(depth) + this.annotation()
    return `${random.pick(['const', 'let', 'var'])} ${target} = ${this.expression(depth)}`
  }

  // Loops test a name or leave at once, since Vue 3 runs constant code while compiling.
  statement(depth = 2) {
    const { random } = this
    const end = () => (random.chance(0.85) ? ';' : '\n')
    if (depth <= 0) return this.effect(1) + end()
    const test = () => this.expression(depth - 1)
    const inner = () => this.statement(depth - 1)
    const block = () => `{ ${random.several(0, 2, inner).join(' ')} }`
    const branch = () => (random.chance(0.6) ? block() : this.effect(1) + end())
    const binding = () => `${random.pick(['const ', 'let ', 'var ', ''])}${this.pattern(0)}`
    const caught = () => `catch ${random.maybe(0.8, () => `(${this.pattern(0)}) `)}${block()}`
    const typed = this.typescript ? 0.3 : 0
    return random.weighted([
      [8, () => this.effect(depth) + end()],
      [3, () => this.declaration(depth - 1) + end()],
      [3, () => `if (${test()}) ${branch()}${random.maybe(0.4, () => ` else ${branch()}`)}`],
      [1, () => `for (${binding()} ${random.pick(['of', 'in'])} ${this.path()}) ${branch()}`],
      [0.7, () => `for (${random.pick(['let', 'var'])} i = 0; i < outer; i++) ${branch()}`],
      [0.5, () => random.pick([`while (outer) ${branch()}`, `do ${block()} while (outer);`])],
      [0.3, () => `top: for (;outer;) { ${random.pick(['break', 'continue top', 'break top'])} }`],
      [0.7, () => `try ${block()} ${random.pick([caught, () => `finally ${block()}`])}`],
      [0.7, () => `switch (${test()}) { case ${test()}: ${inner()} break; default: ${inner()} }`],
      [0.7, block],
      [0.5, () => `${random.pick(['throw', 'return'])} ${test()};`],
      [0.4, () => `function helper(${this.parameters(0)}) ${this.body(depth - 1)} helper();`],
      [0.2, () => `${this.class(0, 'Local')} new Local();`],
      [0.3, () => random.pick([';', 'debugger;', 'return;', 'with (a) b();', "'use strict';"])],
      [typed, () => random.pick([`type T = ${this.type(1)};`, 'interface I { a: string }'])],
    ])
  }

  statements(depth = 2) {
    return this.random.several(1, 3, () => this.statement(depth)).join(this.gap())
  }

  annotation() {
    return this.ifTyped(0.4, () => `: ${this.type(1)}`)
  }

  type(depth) {
    const { random } = this
    if (depth <= 0) return random.pick(words(`string number any unknown void null T Foo A.B 'a' 1`))
    const inner = () => this.type(depth - 1)
    return random.pick([
      inner,
      inner,
      inner,
      () => `${inner()}[]`,
      () => `${inner()} ${random.pick(['|', '&'])} ${inner()}`,
      () => random.pick([`Array<${inner()}>`, `Record<string, Set<${inner()}>>`]),
      () => random.pick([`[${inner()}, ${inner()}?]`, `[first: ${inner()}, ...rest: T[]]`]),
      () => `{ a${random.maybe(0.3, '?')}: ${inner()}; ${random.maybe(0.3, 'm(x: T): void ')}}`,
      () => random.pick([`{ [k: string]: ${inner()} }`, `{ [K in keyof T]?: ${inner()} }`]),
      () => `(${random.maybe(0.2, 'new ')}(x: ${inner()}) => ${inner()})`,
      () => random.pick(['typeof foo', 'typeof obj.a', 'keyof T', "T['a']", 'readonly T[]']),
      () => random.pick([`(T extends ${inner()} ? 1 : never)`, '`a${T}`', "import('a').B", '-1']),
    ])
  }
}

const bracket = (expression) => (expression.startsWith('{') ? `(${expression})` : expression)

const TOKEN = /[\w$]+|=>|\.\.\.|\?\.|[=!]==?|\+\+|--|&&|\|\||\s+|[^]/gu
const STRAY_TOKENS = words(`( ) [ ] { } , ; : ? . ?. ... => = == + ++ - * ** / < > ! ?? || ' " \` \\
  \${ /* // # @ 0 1n 0x 1_ 1e a if in of new let var const class function async await yield typeof
  delete return this super null enum static get eval arguments import <!-- --> \\u{ \\u00`)

/** Deletes, inserts, repeats or swaps a token or two. */
export function damageJavaScript(random, source) {
  const tokens = source.match(TOKEN) ?? []
  for (let edits = random.between(1, 2); edits > 0; edits--) {
    const at = random.between(0, tokens.length)
    const stray = () => random.maybe(0.5, ' ') + random.pick(STRAY_TOKENS) + random.maybe(0.5, ' ')
    random.pick([
      () => tokens.splice(at, random.between(1, 2)),
      () => tokens.splice(at, 0, stray()),
      () => tokens.splice(at, 1, stray()),
      () => tokens.splice(at, 0, '\n'),
      () => tokens.splice(at, 0, ...tokens.slice(at, at + 2)),
      () => tokens.splice(at, 0, ...tokens.splice(at, 3).reverse()),
    ])
  }
  return tokens.join('')
}
