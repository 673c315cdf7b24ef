// Random JavaScript over the fixture's names. `log` shows the order of evaluation.
// Expressions never write to the instance, or a render would trigger itself.

const words = (text) => text.split(' ')

const VALUES = words(
  'n m s yes no nil double choice field obj.a obj.b.c list.length list[0] $plugin',
)
const LITERALS = words("0 1 2 .5 1e2 0x10 '' 'a' '7' 'a\\n' true false null undefined NaN")
const RISKY = words('pageGlobal pageObject.a _under missing nil.a this.n pageFunction() stray')
const LOCALS = words('a b k item n s list e t $ _vm _ctx vm Math pageGlobal')
const TARGETS = words('n m s out out obj.a obj.b.c list[0] field pageCount stray _stray')
const BINARY = words('+ + - * / % == != === !== < <= > >= & ^ << >> >>> && ||')
const ASSIGNMENT = words('= = = += -= *= %= |= &&= ||= ??=')

/** `scope` lists the local names that are in sight. */
export function createScriptWriter({ pick, percent, choose, several }) {
  const newLocal = () => pick(LOCALS)
  function newLocals(count) {
    const names = new Set()
    while (names.size < count) names.add(newLocal())
    return [...names]
  }

  function atom(scope) {
    if (scope.length && percent(40)) return pick(scope)
    if (percent(2)) return pick(RISKY)
    return percent(65) ? pick(VALUES) : pick(LITERALS)
  }

  function call(scope, depth) {
    const [a, b] = newLocals(2)
    const outer = () => operand(scope, depth - 1)
    const inner = (...names) => operand([...scope, ...names], depth - 1)
    return choose(
      () => `[1, 2].map(${a} => ${inner(a)}).join()`,
      () => `((${a}, ${b} = ${inner(a)}) => ${inner(a, b)})(${outer()})`,
      () => `(({ a: ${a}, ${b} = 3 }) => ${inner(a, b)})(obj)`,
      () => `(([${a}, ...${b}]) => ${inner(a, b)})([${outer()}, 2])`,
      () => `(function (${a}) { var ${b} = ${inner(a)}; return ${inner(a, b)} })(${outer()})`,
      () => `(function again(${a}) { return ${a} ? again(0) : ${inner(a)} })(1)`,
      () => `((${a}) => (${a} ${pick(ASSIGNMENT)} ${inner(a)}, ${a}++, ${a}))(${outer()})`,
    )
  }

  /** Safe beside any operator. */
  function operand(scope, depth) {
    if (depth <= 0 || percent(25)) return atom(scope)
    const inner = () => expression(scope, depth - 1)
    const side = () => operand(scope, depth - 1)
    return choose(
      () => `(${inner()})`,
      () => `log(${inner()})`,
      () => `log(${inner()}, ${inner()})`,
      () => `${pick(['self', 'obj.self', 'self?.', 'nil?.', 'String', 'isNaN'])}(${inner()})`,
      () => `(${side()} ${pick(['??', '**', ',', '|'])} ${side()})`,
      () => `(typeof ${pick([...scope, 'n', 'missing', 'pageGlobal', '_under', 'window'])})`,
      () => `[${inner()}, ...[${inner()}]][${pick(['0', '1', 'n'])}]`,
      () => `({ ${pick([...scope, 'm'])}, [${inner()}]: 1, z: ${inner()} }).z`,
      () => `${pick(['obj', 'nil', 'obj.b'])}?.[${inner()}]?.length`,
      () => `\`a\${ ${inner()} }b\``,
      () => `/^[t1/]/.test(${inner()})`,
      () => call(scope, depth),
    )
  }

  function expression(scope, depth = 2) {
    const side = () => operand(scope, depth)
    if (depth <= 0 || percent(40)) return side()
    return choose(
      () => `${side()} ${pick(BINARY)} ${side()}`,
      () => `${side()} ${pick(BINARY)} ${side()} ${pick(BINARY)} ${side()}`,
      () => `${pick(['!', '-', '+', '~', 'typeof ', 'void '])}${side()}`,
      () => `${side()} ? ${side()} : ${side()}`,
    )
  }

  function simpleStatement(scope) {
    const target = () => pick([...TARGETS, ...scope])
    const value = () => expression(scope, 1)
    return choose(
      () => `${target()} ${pick(ASSIGNMENT)} ${value()}`,
      () => `${target()} ${pick(ASSIGNMENT)} ${value()}`,
      () => pick([`${target()}++`, `--${target()}`]),
      () => `${pick(['log', 'bump', 'self'])}(${expression(scope)}, $event)`,
      () => `void ([${target()}, ${target()} = ${value()}] = [${value()}])`,
      () => `void ({ a: ${target()}, out = ${value()} } = obj)`,
    )
  }

  function statement(scope, depth) {
    if (depth <= 0 || percent(55)) return simpleStatement(scope)
    const name = newLocal()
    const value = () => expression(scope, 1)
    const body = (...names) => statements([...scope, ...names], depth - 1)
    return choose(
      () => `if (${value()}) { ${body()} } else ${simpleStatement(scope)}`,
      () => `{ ${pick(['let', 'const', 'var'])} ${name} = ${value()}; ${body(name)} }`,
      () => `for (let index = 0; index < 2; index++) { log(index); ${body()} }`,
      () => `for (${pick(['let', 'const'])} ${name} of [1, ${value()}]) { ${body(name)} }`,
      () => `for (var ${name} in obj.b) { if (${value()}) continue; ${body(name)} }`,
      () => `switch (${value()}) { case 1: ${body()}; case 'a': break; default: ${body()} }`,
      () => `try { ${body()}; fail() } catch (${name}) { log(${name}) } finally { ${body()} }`,
      () => `{ local(${value()}); function local(${name}) { ${body(name)} } }`,
      () => `if (${value()}) return`,
    )
  }

  function statements(scope, depth = 2) {
    return several(1, 3, () => statement(scope, depth)).join(pick(['; ', ';\n', '\n']))
  }

  function handler(scope) {
    const name = newLocal()
    return choose(
      () => pick(['bump', 'self', 'obj.self']),
      () => simpleStatement(scope),
      () => `${statements(scope)};`,
      () => `${statements(scope)};`,
      () => `${name} => { log(${name}); ${statements([...scope, name], 1)} }`,
    )
  }

  return { expression, handler, newLocals }
}
