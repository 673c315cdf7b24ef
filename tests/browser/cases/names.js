// Tuned code has no `with`, yet every name must resolve as under it.
import { casesWith, inRoot, lines } from './lines.js'

const NAMES = lines`
  window globalThis document location pageGlobal pageObject lexicalGlobal name status event top
  console Promise Symbol Error BigInt Reflect Proxy WeakMap Function require Math JSON Intl Map
  $ _ _under _missing missing s double $plugin _plugin $missing $data $attrs $event arguments
  constructor toString hasOwnProperty __proto__ undefined NaN Infinity async of get let yield await
`.flatMap((line) => line.split(' '))

// Names that generated code has, or is likely to have, for its own purposes.
const GENERATED_NAMES = lines`
  _vm _ctx _cache _Vue Vue _c _v _s _l _t _m _ _a _0 _1 $ $0 $$ $$v a e t c v vm ctx h
  _hoisted_1 _openBlock _toDisplayString _component_x_props _directive_probe $event Math
`.flatMap((line) => line.split(' '))

const EXPRESSIONS = lines`
  missing
  missing()
  missing?.a
  missing?.()
  typeof missing + typeof (missing) + typeof ((missing))
  typeof missing.a
  typeof (0, missing)
  delete missing
  [delete pageGlobal, typeof pageGlobal]
  _missing
  _.tag
  $('p')
  pageFunction()
  (pageFunction)()
  pageFunction?.()
  [self(1), (self)(2), (0, self)(3), self?.(4), (self ?? 0)(5), obj.self(6), (obj?.self)(7)]
  obj.self?.call(list, 1)
  [this, this.n, this['n'], this === $root]
  (() => this.n)()
  (function () { return this })()
  (function () { 'use strict'; return [this, n] })()
  (function () { return [arguments.length, arguments[0], n] })(4, 5)
  (function (a) { a = 2; return arguments[0] })(1)
  [eval('n + m'), (0, eval)('typeof n')]
  (function (local) { return eval('local + n') })(3)
  (function () { with (obj) return a + n })()
  (function down(k) { return k ? k + down(k - 1) : n })(3)
  [(function n() { return typeof n })(), n]
  new (class Local { static k = n; k = m; own = typeof Local; get s() { return s } })().s
  new (class extends Array { first() { return super.at(0) + n } })(4, 5).first()
  [...(function* () { yield n; yield* list })()]
  ({ n, m: s, [s]: m, ...obj.b, pageGlobal, Math: 1, undefined })
  ({ missing })
  ({ n() { return m }, get m() { return n }, set s(n) { log(n) } }).m
  Object.getPrototypeOf({ __proto__: obj }) === obj
  ({ n: 1 }).n + obj.n + obj?.m + obj['s']
  (({ a, b: { c } = {}, d = n, ...rest }, [x, , y = m, ...z]) => [a, c, d, rest, x, y, z])(obj, list)
  ((n, k = n + m) => [n, k])(10)
  ((k = n) => { var n = 9; return [k, n] })()
  (({ [attr]: found, n: renamed = m }) => [found, renamed, n])({ title: 't' })
  list.map(n => n * m).concat(n)
  list.map(a => list.map(b => a * b + n))
  (() => { const early = typeof n; var n = 3; return early })()
  (() => { { let n = 3 } return n })()
  (() => { { function n() {} } return typeof n })()
  (() => { try { fail() } catch (n) { return n.name } })() + n
  (() => { n: for (const k of list) { continue n } return n })()
  (() => { k; let k })()
  (() => { const named = (a, b) => 0; return [named.name, named.length] })()
  new Date(0).getTime() + new Set(list).size + new Array(n).length
  new obj.constructor
  new self(1)
  new pageFunction
  [pageFunction.name, pageFunction.call(1), Object(pageFunction) === pageFunction]
  [new Promise(() => {}) instanceof Promise, Symbol('a'), Promise.resolve.name]
  [n <m> (1), n < m, m > n]
  [n + + m, n - - m, n - -1, - -n, + +n, n / m / 2, typeof typeof n, void n, !!n, ~n]
  [1..toFixed(n), 1 .toFixed(m), .5, 5., 1e3, 0x1f, 0b11, 0o17, 1_000, 2n ** 64n, -0]
  [010, 08, '\101', '\x41\u0041\u{1F600}', '\0', '\ud800', '\q', 'a\'b']
  [/n/.test(s), /[/]m/g, s.replace(/(?<first>t)/u, '$1$1'), n /m/ 1]
  [/a/g, /a/g].map(pattern => pattern.lastIndex++)
  ['a' in obj, s in obj, list instanceof Array, nil ?? n, nil?.a.b.c, yes ? .5 : n, yes?.5:n]
  (-n) ** m + 2 ** 3 ** n
  n /* m */ + /* s */ m
  ['n', 'a // b', 'a /* b */', '_ctx.n', 'with(this)']
  \u006e + obj.\u0061
  [nil?.[log(1)], nil?.a(log(2)), obj[log('a')]]
  log(1)(log(2))
  nil.a(log(1))
  missing(log(1))
  [...list, ...s, , n]
  Math.max(...list, n)
`.concat([
  '`${n} and ${`${m}`} \\${s}`',
  'self`a${n}b${m}`',
  'String.raw`\\n${s}`',
  '[1, 2].map(() => (strings => strings)`a`).reduce((a, b) => a === b)',
  '`line\n  ${n}`',
  'n // comment\n + m',
])

// `this` and scope differ from one place in a template to the next.
const PLACES = [
  (code) => `<p>{{ log(${code}) && 1 }}</p>`,
  (code) => `<p v-for="k in 1" :title="log(${code}) && k"></p>`,
  (code) => `<x-box v-slot="{ v }">{{ log(${code}) && v }}</x-box>`,
  (code) => `<x-box>{{ log(${code}) && 1 }}</x-box>`,
  (code) => `<p @focus="log(${code})"></p>`,
  (code) => `<p v-once>{{ log(${code}) && 1 }}</p>`,
]
const PLACED = ['this', 'this.n', 'self()', 'typeof arguments', "eval('n')", 'typeof pageGlobal']

const OWN_NAMES = {
  _priv: 'private',
  $own: 'dollar',
  Map: 'data named Map',
  Date: 'data named Date',
  name: 'data named name',
  é: 'accent',
  变量: 'CJK',
  a: 'data named a',
}

const strings = { forms: ['string'] }

export const nameCases = [
  ...casesWith(strings, [
    ...NAMES.map((name) => inRoot(`{{ typeof ${name} }}<p @focus="log(${name} == nil)"></p>`)),
    ...EXPRESSIONS.map((code) => `<p :title="log(${code}) && n" @focus="log(${code})"></p>`),
    ...PLACED.flatMap((code) => PLACES.map((place) => inRoot(place(code)))),
    inRoot('{{ n // comment }}'),
    inRoot('{{ n +* m }}'),
    inRoot(`{{ this['n'] }} {{ this.m }}<p :title="this['s']"></p>`),
    inRoot('<p v-for="n in n">{{ n }}</p>{{ n }}'),
    inRoot('<p v-for="(list, n) in list" :key="n">{{ list }} {{ n }} {{ m }}</p>'),
    inRoot('<p v-for="k in list" v-if="typeof k">{{ k }}</p>'),
    inRoot('<p v-for="{ id, name: s, tags: [first = n] } in rows">{{ [id, s, first] }}</p>'),
    inRoot('<x-box v-slot="{ v: n, absent = m, ...rest }" :p="n">{{ [n, absent, rest] }}</x-box>'),
    inRoot('<p v-for="k in list" @focus="k++; log(k)">{{ k }}</p>'),
    inRoot('<input v-for="k in list" v-model="k">'),
    inRoot('<input v-model="pageGlobal"><input v-model="stray"><input v-model="_stray">'),
    inRoot('<input v-model="pageObject.a"><input v-model="this.field">'),
  ]),
  // Vue's own helpers are not ours to keep, so only an alias that the official code survives counts.
  ...casesWith(
    strings,
    GENERATED_NAMES.filter((name) => !/^_([cvs]|cache|Vue|hoisted_1|[otcd]\w{4,})$/.test(name)).map(
      (name) =>
        inRoot(`<p v-for="${name} in list" @focus="out = [${name}, n]">{{ ${name} }} {{ s }}</p>
          <x-box v-slot="{ v: ${name} }"><b>{{ ${name} + n }}</b></x-box>`),
    ),
  ),
  ...casesWith(
    strings,
    GENERATED_NAMES.map((name) =>
      inRoot(`{{ list.map(${name} => ${name} + n) }}
        <p @focus="if (yes) { let ${name} = m; out = ${name} + n }"></p>`),
    ),
  ),
  ...casesWith(
    { ...strings, data: OWN_NAMES },
    Object.keys(OWN_NAMES).flatMap((name) => [
      inRoot(`{{ ${name} === undefined }} {{ typeof ${name} }} {{ $data.${name} }}`),
      `<p @focus="log(typeof ${name}); ${name === 'Map' || name === 'Date' ? '' : `${name} = 1`}"></p>`,
    ]),
  ),
  ...casesWith(
    { ...strings, vue: 3 },
    ['_ctx.n', 'typeof _cache', 'typeof _Vue'].map((code) => inRoot(`{{ ${code} }}`)),
  ),
  ...casesWith(
    { ...strings, vue: 2 },
    ['_self.n', '_s(list)', '_data.n', 'typeof _c', 'typeof _uid'].map((code) =>
      inRoot(`{{ ${code} }}`),
    ),
  ),
]
