// Seeded programs that run to an end and leave a trail of side effects in the world of world.js.
import { Random, words } from '../generators/random.js'

const VARIABLES = words('a b c n s spy list pageValue')
const LOCALS = words('a b c')
const KEYS = words('x y z length')
const CONSTANTS =
  words(`0 1 2 -1 1.5 .5e1 0x1f 0b11 0o17 017 089 1_0 7n 'a' "b" '' '\\x41\\u{1F600}\\101'
  null undefined true false NaN /a|b/g /[/]/ 12345678901234567890`)
const BINARY = words('+ - * / % ** & | ^ << >> >>> == != === !== < > <= >= in instanceof && || ??')
const ASSIGNING = words('= = = += -= *= /= %= **= &= |= ^= <<= >>= >>>= &&= ||= ??=')

class Writer {
  mark = 0
  place = { isAsync: false, inLoop: false, labels: [] }

  constructor(seed, index) {
    this.random = new Random(seed, index)
  }

  pick = (...choices) => this.random.pick(choices)
  list = (most, make) => this.random.several(0, most, make).join(', ')

  within(place, make) {
    const around = this.place
    this.place = { ...around, ...place }
    const text = make()
    this.place = around
    return text
  }

  key = (depth) =>
    this.pick(...KEYS, '1', "'q r'", '__proto__', () => `[${this.expression(depth - 1)}]`)

  member = (depth) =>
    this.pick(
      () => `${this.pick('spy', 'frozen', 'list', 'a')}.${this.pick(...KEYS)}`,
      () => `${this.pick('spy', 'list', 'list')}[log(${this.mark++}, ${this.pick(0, 1, "'x'")})]`,
      () => `log(${this.mark++}, ${this.expression(depth - 1)}, spy).x`,
    )

  target = (depth) => this.pick(...VARIABLES.slice(0, 5), 'pageValue', () => this.member(depth))

  /**
   * `leaf` writes a name to declare or a target to assign. Patterns are kept from null and
   * undefined, which V8 notices later than the standard says.
   */
  pattern(depth, leaf) {
    const element = () =>
      depth > 0 && this.random.chance(0.2)
        ? `${this.pattern(depth - 1, leaf)} = spy`
        : leaf() +
          this.random.maybe(0.3, () => ` = ${this.inParameters(() => this.expression(depth - 1))}`)
    const withRest = (items) =>
      [...items, ...this.random.several(0, 1, () => `...${leaf()}`)].join(', ')
    return this.pick(
      () => `[${withRest(this.random.several(0, 3, () => this.pick('', element, element)))}]`,
      () => `{ ${withRest(this.random.several(0, 2, () => `${this.key(depth)}: ${element()}`))} }`,
    )
  }

  inParameters = (make) => this.within({ isAsync: false }, make)

  /** Gives each name once, since declaring one twice seldom parses. */
  freshNames() {
    const names = [...LOCALS]
    return () => names.splice(this.random.between(0, names.length), 1)[0] ?? `unused${this.mark++}`
  }

  parameters(depth) {
    const name = this.freshNames()
    const parameter = () =>
      this.pick(
        name,
        name,
        () => `${name()} = ${this.expression(depth - 1)}`,
        () => `${this.pattern(depth - 1, name)} = ${this.pick('spy', 'list', 'counter()')}`,
      )
    const parameters = this.inParameters(() => this.random.several(0, 4, parameter))
    return [...parameters, ...this.random.several(-3, 1, () => `...${name()}`)].join(', ')
  }

  body = (depth, isAsync = false) =>
    this.within({ isAsync, inLoop: false, labels: [] }, () => this.block(depth - 1))

  function(depth) {
    const isAsync = this.random.chance(0.2)
    const text = this.pick(
      () =>
        `function ${this.pick('', '', 'a')}(${this.parameters(depth)}) ${this.body(depth, isAsync)}`,
      () =>
        `function (a, b) { 'use strict'; ${this.body(depth, isAsync).replace(/\b0\d+|\\101/g, '1')} }`,
      () => `(${this.parameters(depth)}) => ${this.body(depth, isAsync)}`,
      () =>
        `(${this.parameters(depth)}) => (${this.within({ isAsync }, () => this.expression(depth - 1))})`,
    )
    return isAsync ? `async ${text}` : text
  }

  property = (depth) =>
    this.pick(
      ...LOCALS,
      () => `${this.key(depth)}: ${this.expression(depth - 1)}`,
      () => `${this.pick(...KEYS)}: ${this.expression(depth - 1)}`,
      () => `${this.key(depth)}: ${this.function(depth)}`,
      () => `...${this.expression(depth - 1)}`,
      () => `${this.key(depth)}(${this.parameters(depth)}) ${this.body(depth)}`,
      () => `get ${this.pick(...KEYS)}() ${this.body(depth)}`,
      () => `set ${this.pick(...KEYS)}(a) ${this.body(depth)}`,
    )

  expression(depth) {
    const { pick, random } = this
    if (depth <= 0) {
      return pick(
        ...VARIABLES,
        () => random.pick(CONSTANTS),
        () => random.pick(CONSTANTS),
        'this',
        () => `log(${this.mark++})`,
        () => `number(${this.mark++})`,
        () => pick('arguments', 'arguments[0]', 'counter()', 'typeof missing', 'n', 's'),
      )
    }
    const any = () => this.expression(depth - random.between(1, 2))
    const values = () => this.list(4, () => pick(any, any, any, '...list', '...counter()'))
    const step = () =>
      pick(
        '.x',
        '?.y',
        '?.none?.x',
        '?.method()',
        '.none?.()',
        () => `?.[${any()}]`,
        () => `.method(${values()})`,
      )
    const chain = () => pick('spy', 'spy', () => `(${any()})`) + random.several(1, 3, step).join('')
    return pick(
      any,
      () => `log(${this.mark++}, ${any()})`,
      () => `((${any()}) ${random.pick(BINARY)} (${any()}))`,
      () =>
        `(${random.several(2, 4, any).join(` ${pick('+', '&&', '||', '* n -', '<', '+ s ||')} `)})`,
      () => `(${pick('!', '-', '+', '~', 'void', 'typeof')} ${any()})`,
      () => `(delete ${pick(() => this.member(depth), chain)})`,
      () => `(${pick('++', '--')}${this.target(depth)})`,
      () => `(${this.target(depth)}${pick('++', '--')})`,
      () => `(${this.target(depth)} ${random.pick(ASSIGNING)} ${any()})`,
      () =>
        `(${this.pattern(depth, () => this.target(depth))} = ${pick('spy', 'counter()', () => `${this.target(0)} ?? 1`)})`,
      () => `(${any()} ? ${any()} : ${random.maybe(0.3, () => `${any()} ? ${any()} : `)}${any()})`,
      () => `(${any()}, ${any()})`,
      () => `[${values()}${pick('', '', ', , 1')}]`,
      () => `({ ${this.list(3, () => this.property(depth))} })`,
      () => `${pick('', 'tag', 'spy.method')}\`a\${${any()}}\\n\${${any()}}\``,
      chain,
      () =>
        `${pick('method', 'pageFunction', '(spy.method)', '(0, spy.method)', '(spy?.method)', "spy['method']")}(${values()})`,
      () =>
        `(${this.function(depth)})${pick(
          '',
          '.length',
          '.name',
          () => `(${values()})`,
          () => `(${values()})`,
        )}`,
      () => `(${this.function(depth)}).call(${values()})`,
      () => `(new ${pick('Thing', () => `(${this.function(depth)})`)}(${values()}))`,
      () => (this.place.isAsync ? `(await ${pick(any, 'later()', 'failure()')})` : any()),
    )
  }

  block = (depth) => `{ ${this.random.several(1, 3, () => this.statement(depth)).join(' ')} }`

  declaration(depth) {
    const name = this.freshNames()
    return this.pick(
      () => `${this.pick('var', 'let')} ${name()}`,
      () =>
        `${this.pick('var', 'let', 'const')} ${name()} = ${this.pick(
          () => this.expression(depth),
          () => this.function(depth),
        )}`,
      () =>
        `${this.pick('var', 'let', 'const')} ${this.pattern(depth, name)} = ${this.pick('spy', 'list', 'counter()')}`,
    )
  }

  loop(depth) {
    const label = `label${this.mark++}`
    const body = this.within({ inLoop: true, labels: [...this.place.labels, label] }, () =>
      this.block(depth - 1),
    )
    const head = () => this.pick('let a', 'const b', 'var c', 'n', 'spy.x', 'const [a, b = 1]')
    return `${label}: ${this.pick(
      `for (let i = 0, j = () => i; keep(() => i + j()), i < 2; i++) ${body}`,
      `while (fuel()) ${body}`,
      `for (;;) { if (!fuel()) break; ${body} }`,
      `do ${body} while (fuel());`,
      () =>
        `for (${head()} of ${this.pick('counter()', "['pq', 'r']")}) { keep(() => a); ${body} }`,
      () => `for (${head()} in ${this.pick('frozen', 'null', 'new Thing')}) ${body}`,
    )}`
  }

  jump() {
    const { inLoop, labels } = this.place
    const word = this.pick('break', 'continue')
    if (inLoop && this.random.chance(0.7)) return `${word} ${this.pick('', ...labels)};`
    return `${this.pick('return', 'return', 'throw')} ${this.expression(1)};`
  }

  statement(depth) {
    const expression = () => this.expression(Math.max(depth, 1))
    const simple = () => `log(${this.mark++}, ${expression()});`
    if (depth <= 0) return this.pick(simple, simple, simple, () => this.jump())
    const block = () => this.block(depth - 1)
    const clause = (test) => `${test}: ${this.statement(0)} ${this.pick('', 'break;')}`
    return this.pick(
      simple,
      simple,
      block,
      () => `${this.declaration(depth - 1)};`,
      () => `if (${expression()}) ${block()}${this.random.maybe(0.5, () => ` else ${block()}`)}`,
      () => this.loop(depth),
      () =>
        `switch (${this.pick(1, 2, 3)}) { ${['case log(0, 1)', 'default', 'case 2'].map(clause).join(' ')} }`,
      () => `try ${block()} catch ${this.pick('', '(error)', '({ name })')} ${block()}`,
      () => `try ${block()} ${this.pick('', 'catch (a) { log(0, a) }')} finally ${block()}`,
      () =>
        `{ log(0, typeof inner); function inner(${this.parameters(1)}) ${this.body(1)} } log(0, inner());`,
      () => `done${this.mark}: { if (fuel()) break done${this.mark++}; ${simple()} }`,
    )
  }
}

/** The source of a function. Each statement is guarded, so that an error does not hide the rest. */
export function generateProgram(seed, index) {
  const writer = new Writer(seed, index)
  const isAsync = (writer.place.isAsync = writer.random.chance(0.3))
  const statements = writer.random.several(1, 3, () =>
    writer.statement(writer.random.between(1, 3)),
  )
  const guarded = statements.map((text) => `try { ${text} } catch (error) { log(0, error) }`)
  return `function () { return (${isAsync ? 'async ' : ''}() => { ${guarded.join(' ')} })() }`
}
