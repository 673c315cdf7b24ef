// What a handler's text means: a function to call, or statements to run.
import { casesWith, inRoot, lines } from './lines.js'

const FUNCTIONS_OR_NOT = lines`
  bump
  self
  obj.self
  obj['self']
  obj?.self
  obj[log('self')]
  this.bump
  missing
  missing.fn
  nil
  null
  true
  undefined
  nil??bump
  nil ?? bump
  yes ? bump : log
  (bump)
  bump /* comment */
  [bump, log]
  pageFunction
  self()
  bump();
  bump($event, n)
  obj.self(1).toFixed()
  e => bump(e)
  (e => bump(e))
  (a, b) => bump(a, b)
  (a, b = log(1)) => bump(b)
  é => bump(é)
  ({ type }) => { out = type }
  async e => { out = await Promise.resolve; bump(e) }
  async () => { try { await fail() } catch (error) { log(error) } finally { n++ } }
  async function (e) { for (const k of list) log(await k) }
  function (e) { log(this, e, arguments.length) }
  function named(e) { log(typeof named) }
  function () { 'use strict'; frozen.a = 2 }
  fail
  fail()
`

const STATEMENTS = lines`
  n++
  --n; m -= 2; s += '!'
  n **= 2; m <<= 1; nil ??= 4; yes &&= 0; no ||= 5
  out = n = m = 3
  obj[log('a')] += log(2)
  obj.b.c++, list[0]--
  stray = 1
  stray = 1; log(stray, typeof stray)
  stray++
  stray ??= 1
  _stray = 1
  $stray = 1
  pageGlobal = 'written'
  pageCount++; pageCount += 2
  pageObject.a = n
  lexicalGlobal = 'written'
  _under = 'written'
  window.stray = 1
  this.stray = 1
  undefined = 1; NaN = 2; log(undefined, NaN)
  double = 3
  frozen.a = 2; log(delete frozen.a)
  log(delete obj.a)
  $event = 5; log($event)
  out = $event.type + arguments.length
  [n, m] = [m, n]
  ;[n, ...list] = list
  ({ a: n, b: { c: m } } = obj)
  ({ n, m = 9, s = m, ...out } = { n: 4, extra: 1 })
  ({ stray, pageGlobal } = { stray: 1, pageGlobal: 2 })
  [obj.a, list[n] = 6, stray] = [5]
  [(n)] = [4]; (m)++; (s) = 'p'
  const k = 9; out = k
  let n = 9; out = n + m
  var n = 9; out = n
  out = n; var n
  log(0); var k = 1, [a, b] = list, { c } = obj.b; out = [k, a, b, c]
  const k = 1; k = 2
  out = twice(n); function twice(k) { return k * 2 }
  log(0); class Local { n = m }; out = new Local().n
  for (var i = 0; i < 2; i++) n += i; out = i
  for (let i = 0; i < 2; i++) picked.push(() => i); out = picked.splice(0).map(f => f());
  for (const key in obj) log(key);
  for (const { id } of rows) log(id);
  for (n of list) log(n);
  for (s in obj.b);
  for (stray of list);
  for (obj.a of list);
  for (var k = ('a' in obj); k; k = false) log(k);
  outer: for (const a of list) { for (const b of list) { if (b > a) continue outer; if (a > 2) break outer; log(a, b) } };
  let k = 2; while (k--) log(k); do log(k); while (++k < 1)
  if (yes) n++; else m++
  if (no) { n++ } else if (yes) { m++ }
  if (no) n++
  switch (n) { case 0: log(0); default: log('default'); case 5: log(5); break; case m: log('m') };
  try { fail() } catch { log('caught') } finally { log('finally') };
  try { throw obj } catch ({ a }) { out = a };
  out = (() => { try { return 1 } finally { log(2) } })();
  throw new Error(s);
  n++; return; m++
  n++; return false
  log(0); { let s = 1; log(s) } log(s)
  log(0); with (obj) { a = n }
  log(0); eval('var k = n'); out = k
  'use strict'; stray = 1
  log(010, '\101');
  log('a;b')
  ;
  n++ // comment
  /* comment */ n++
  n +* 1
  $emit('done', n); $forceUpdate(); $nextTick(() => log('later'))
`

const AUTOMATIC_SEMICOLONS = [
  'n++\nm++',
  ';n++\nm++',
  'n++\n--m;',
  ';n = 2\nm = 3\nstray = 4',
  ';n = m\nlog(n)',
  ';out = n\npageFunction()',
  ';out = n\npageGlobal = 2',
  ';out = n\npageCount++',
  ';out = n\nobj.a = 2',
  ';out = n\ntypeof missing',
  ';out = log\n(n)',
  ';out = list\n[n]',
  ';n\n++\nm',
  ';n++\n;[n, m] = [m, n]',
  ';if (yes) n = 1\nelse m = 2\nlog(n)',
  ';let k = n\nself(k)',
  ';out = (() => { return\nn })()',
  ';for (const k of list) { if (k) continue\nlog(k) }',
  ';do n++\nwhile (nil) log(n)',
  ';out = () => {}\nlog(1)\nout = 1',
  ';n++ // comment\nm++ /* a\nb */ log(n)',
  ';out = n\n/m/\n1',
  ';out = log\n`a`',
  'bump\n',
  '\n  obj\n    .self\n',
  'n++\r\nm++;',
]

const MODIFIERS = lines`
  click.stop click.prevent click.self click.once click.capture click.passive click.ctrl click.exact
  click.ctrl.exact click.left click.middle click.right click.stop.prevent.once click.native
  keyup.enter keyup.esc keydown.left keydown.arrow-left keyup.13 keyup.enter.esc keyup.shift.left
  [evt] [evt].enter.once [evt].right [nil] my-event myEvent update:p
`.flatMap((line) => line.split(' '))

export const handlerCases = [
  ...casesWith(
    { forms: ['string'] },
    [...FUNCTIONS_OR_NOT, ...STATEMENTS, ...AUTOMATIC_SEMICOLONS].map(
      (code) => `<p @focus="${code}">{{ n }} {{ m }}</p>`,
    ),
  ),
  ...casesWith({ forms: ['string'] }, [
    ...FUNCTIONS_OR_NOT.slice(0, 4).map((code) => `<p @click.prevent="${code}"></p>`),
    ...['e => bump(e)', 'function () { log(this) }', 'n++; m++', 'self()'].flatMap((code) => [
      `<p @keyup.enter.stop="${code}"></p>`,
      inRoot(`<x-emit @done="${code}" @my-event="bump"></x-emit>`),
    ]),
  ]),
  ...casesWith({}, [
    ...MODIFIERS.map(
      (name) =>
        `<div @click="log('outer')"><p @${name}="bump($event)"><b @click="n++"></b></p></div>`,
    ),
    ...lines`
      <p @click></p>
      <p @click=""></p>
      <form @submit.prevent></form>
      <p @click="log(1)" v-on:click="log(2)" @click.ctrl="log(3)"></p>
      <p v-on="{ click: bump, focus: [log, self] }" @click="log(1)"></p>
      <x-emit @done="out = [$event, arguments[1]]" @my-event.once="bump"></x-emit>
      <x-emit @click.native="bump" @hook:updated="bump" @vue:mounted="log('mounted')"></x-emit>
      <x-count @focus="n++"></x-count><x-count @focus="bump"></x-count>{{ n }}
      <p @focus="self = log"></p><p @focus="self"></p><x-emit @done="self"></x-emit>
    `.map(inRoot),
  ]),
]
