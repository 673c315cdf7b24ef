// The interpreter against the engine: the same values, and the same side effects in the same order.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import { SCRIPTS } from '../differential/scripts.js'
import { generateProgram } from './programs.js'
import { inEngine, inTemplate, trailOf } from './world.js'

const PROGRAM_COUNT = 2000

const WRITTEN = [
  'log(tag`a${1}\r\n\\n`, ((f) => f() === f())(() => ((strings) => strings)``))',
  'log((function (a, b) { a = 2; arguments[1] = 3; return [arguments[0], b] })(0, 1))',
  "log((function (a) { 'use strict'; a = 2; return [arguments[0], this] })(0))",
  'log((function f() { f = 1; return typeof f })(), (function f() { var f; return f })())',
  'log(new function () { this.x = 1 }, new function () { return list })',
  'log((a = () => {}).name, ((b) = () => {}).name, ({ [Symbol.iterator]() {} })[Symbol.iterator])',
  'try { x; let x } catch (error) { log(error) } try { const y = 1; y++ } catch (error) { log(error) }',
  'try { log(1)++ } catch (error) { log(error) } try { (() => {}).a.b } catch (error) { log(error) }',
  'stray = 1; log(delete stray, typeof stray, delete n, typeof n); var v; log(delete v)',
  "'use strict'; try { stray = 1 } catch (error) { log(error) } frozen.x = 2",
  'log(typeof f); { f = 1; function f() {} f = 2 } log(f)',
  'a: b: for (const x of counter()) { for (const y of counter()) { log(y); continue a } }',
  'for (const x of counter()) try { return 1 } finally { log(2); break } log(3)',
  'var { x, ...others } = spy; log(x, others, { __proto__: list }.length, { ["__proto__"]: 1 })',
  'var \\u0061b = 1, größe = 2; log(ab, { größe }, 0.1e-2, 0xffn, "\\ud83d", "\\0")',
  `log(spy${'.y'.repeat(200)}.x, 1${' + 1'.repeat(5000)})`,
  'return (async () => { n += await (n = 1, later(), 2); log(n, [...list, await list.pop()]) })()',
]

async function assertSameTrail(source, reference, ours) {
  const expected = await trailOf(reference)
  assert.deepEqual({ source, trail: await trailOf(ours) }, { source, trail: expected })
  return expected.length
}

test('written handlers do what they do in the engine', async () => {
  for (const body of WRITTEN) {
    const source = `function () { ${body} }`
    assert.ok(inEngine(source) && inTemplate(source), source)
    await assertSameTrail(source, inEngine(source), inTemplate(source))
  }
})

test('generated programs do what they do in the engine', async () => {
  let refusals = 0
  let effects = 0
  for (let index = 0; index < PROGRAM_COUNT; index++) {
    const source = generateProgram(3, index)
    const [reference, ours] = [inEngine(source), inTemplate(source)]
    if (!reference) assert.equal(ours, undefined, source)
    else if (!ours) refusals++
    else effects += await assertSameTrail(source, reference, ours)
  }
  // A few declare a parameter again beside a closure in the parameters, which is refused.
  assert.ok(refusals < PROGRAM_COUNT / 200, `${refusals} programs were refused`)
  assert.ok(effects > PROGRAM_COUNT * 10, 'the programs do too little')
})

test('what the engine cannot parse does not compile', () => {
  const invalid = SCRIPTS.map((script) => `function () { ${script}\n}`).filter((s) => !inEngine(s))
  assert.ok(invalid.length > 100)
  assert.deepEqual(invalid.filter(inTemplate), [])
})
