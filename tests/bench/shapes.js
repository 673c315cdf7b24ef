// Templates that could make a compiler quadratic. Each shape has about `n` of its feature.

const times = (n, make) => Array.from({ length: n }, (_, index) => make(index)).join('')
const inRoot = (content) => `<div>${content}</div>`
const repeated = (text) => (n) => inRoot(text.repeat(n))
const numbered = (make) => (n) => inRoot(times(n, make))
const onOneTag =
  (make, tag = 'p') =>
  (n) =>
    `<${tag} ${times(n, (i) => `${make(i)} `)}/>`
const inBinding = (make) => (n) => `<p :a="${make(n)}"/>`

// Depth and branches have limits, so these grow inside a fixed number of islands: from a tenth of
// `most` at n = 2,000 to all of it at 20,000.
const islands = (most, make) => (n) => inRoot(make(Math.ceil((most * n) / 20000)).repeat(20))
const nested = (most, open, core, close) =>
  islands(most, (depth) => times(depth, open) + core + close.repeat(depth))
const nestedCode = (most, open, core, close) =>
  islands(most, (depth) => `<p :a="${times(depth, open)}${core}${close.repeat(depth)}"/>`)

export const SHAPES = {
  attributes: onOneTag((i) => `a${i}="b"`),
  assets: numbered((i) => `<img src="./${i}.svg#a">`),
  'a long srcset of assets': (n) => `<img srcset="${times(n, (i) => `./${i}.png ${i}w,`)}">`,
  'duplicate attributes': onOneTag(() => 'a="b"'),
  bindings: onOneTag((i) => `:a${i}="b${i}"`),
  'dynamic arguments': onOneTag((i) => `:[a${i}]="b" @[c${i}]="d"`),
  'object spreads between bindings': onOneTag((i) => `v-bind.m${i}="a" :b${i}="c"`),
  handlers: onOneTag((i) => `@e${i}="go(${i})"`),
  'handlers of one event': onOneTag((i) => `@keyup.k${i}="go"`),
  modifiers: (n) => `<p @keyup${times(n, (i) => `.k${i}`)}="go" v-a${times(n, (i) => `.m${i}`)}/>`,
  directives: onOneTag((i) => `v-d${i}="a"`),
  'synced props and models': onOneTag((i) => `:a${i}.sync="b" v-model:c${i}="d"`, 'x-a'),
  'style declarations': (n) => `<p style="${times(n, (i) => `a${i}: b; ${n - i}: c;`)}"/>`,
  'unclosed brackets and comments in a style': (n) => `<p style="${'a:(b;/*'.repeat(n)}"/>`,
  'class names': (n) => `<p class="${times(n, (i) => `a${i}  \n`)}"/>`,
  siblings: repeated('<p>{{ a }}</p>\n'),
  'static siblings': repeated('<p class="a">b</p>\n'),
  'static islands': numbered((i) => `<p><b>${i}</b></p>{{ a }}`),
  'long static runs': (n) => inRoot(`${'<b id="a"></b>'.repeat(5)}{{ a }}`.repeat(n / 5)),
  roots: (n) => '<p>{{ a }}</p>'.repeat(n),
  interpolations: repeated('{{ a }} b '),
  'text between comments': repeated('a <!-- b --> '),
  filters: islands(250, (n) => `<p>{{ a${' | b(c)'.repeat(n)} }}</p>`),
  'v-if siblings': repeated('<p v-if="a"/><p v-else/>'),
  'v-if chains': islands(
    1000,
    (n) => `<p v-if="a"/>${times(n - 1, (i) => `<p v-else-if="b" :key="${i}"/>`)}`,
  ),
  'v-for siblings': repeated('<p v-for="(a, i) in b" :key="i">{{ a }}</p>'),
  'v-once and v-memo': repeated('<p v-once>{{ a }}</p><p v-memo="[a]"/>'),
  'named slots': (n) => `<x-a>${times(n, (i) => `<template #s${i}="p">{{ p }}</template>`)}</x-a>`,
  'conditional slots': (n) => `<x-a>${times(n, (i) => `<template #s${i} v-if="a"/>`)}</x-a>`,
  'slot outlets': repeated('<slot :a="b">c</slot>'),
  'distinct components': numbered((i) => `<x-${i}/>`),
  'distinct names': numbered((i) => `<p :a="b${i}"/>`),
  'unclosed tags': islands(500, (n) => `<div>${'<b>'.repeat(n)}</div>`),
  'unfinished tags': repeated('<a b '),
  'unfinished quotes': repeated('<a b="'),
  'unclosed comments': repeated('<!-- a '),
  'unclosed conditional comments': repeated('<![a '),
  'unclosed delimiters': repeated('{{ a '),
  'unclosed raw text': repeated('<textarea></textare'),
  'unclosed dynamic arguments': onOneTag(() => ':[a'),
  'stray end tags': (n) => '<div>'.repeat(400) + '</b>'.repeat(n) + '</div>'.repeat(400),
  'stray brackets': repeated('a < '),
  entities: repeated('&amp;&notin;&#x41;'),
  'broken entities': repeated('&CounterClockwiseContourIntegra&#'),
  'white space': (n) => `<p v-for="a${' '.repeat(n * 10)}b">${' \n'.repeat(n * 10)}c</p>`,
  'errors on one line': repeated('<p v-else :a="é b"/>'),
  'long sums': inBinding((n) => `a${' + b'.repeat(n)}`),
  'long member chains': (n) => `<input v-model="a${'.b[c]'.repeat(n)}">`,
  'long lists': inBinding((n) => `{${times(n, (i) => `a${i}, `)}}`),
  comparisons: inBinding((n) => `[${'a < b, '.repeat(n)}]`),
  parameters: inBinding(
    (n) => `(${times(n, (i) => `a${i}, `)}) => [${times(n, (i) => `a${i}, `)}]`,
  ),
  declarations: (n) => `<p @a="go(); ${times(n, (i) => `let a${i} = a${i >> 1};`)}"/>`,
  'nested elements': nested(500, () => '<b :a="b">', 'c', '</b>'),
  'nested static elements': nested(500, () => '<b a="b">', 'c', '</b>'),
  'nested loops': nested(500, (i) => `<b v-for="a${i} in b">`, '{{ a0 }}', '</b>'),
  'deep scoped slots': nested(
    250,
    (i) => `<x-a v-if="b"><template #default="a${i}">`,
    '{{ a0 }}',
    '</template></x-a>',
  ),
  'nested brackets': nestedCode(120, () => '(', 'a', ')'),
  'nested arrow functions': nestedCode(80, (i) => `(a${i}) => `, 'a0 + b', ''),
  'arrows in default values': nestedCode(60, () => '(a = ', 'b', ') => a'),
  // TypeScript makes each level ambiguous, so one such expression costs the square of its depth.
  'arrows in conditions, 60 deep': (n) =>
    inRoot(`<p :a="${'a ? (b) : c => '.repeat(60)}d"/>`.repeat(n / 1000)),
  'nested generics': nestedCode(120, () => 'a<', 'b', '>(c)'),
  'nested dynamic components': nested(500, () => '<b :is="a">', 'c', '</b>'),
  'nested components, 60 deep': nested(60, () => '<x-a>', '{{ a }}', '</x-a>'),
  'components in a loop, 60 deep': nested(
    60,
    (i) => (i ? '<x-a :a="b">' : '<x-a v-for="c in d">'),
    '{{ a }}',
    '</x-a>',
  ),
  'nested v-once': nested(500, () => '<b v-once>', '{{ a }}', '</b>'),
  'nested inline templates': nested(250, () => '<x-a inline-template><b>', 'c', '</b></x-a>'),
  'nested inputs of dynamic type': nested(
    250,
    () => '<b><input :type="a" v-model="b">',
    '',
    '</b>',
  ),
  'static content at every depth': nested(
    500,
    () => '<div><b>a</b><input value="b">',
    '',
    '</div>',
  ),
  'slots deep in a loop': (n) =>
    inRoot(
      `${'<x-a v-for="a in b" #default="c">'.repeat(20)}${'<x-a>{{ d }}</x-a>'.repeat(n)}${'</x-a>'.repeat(20)}`,
    ),
  'one key in many branches': islands(
    1000,
    (n) => `<p v-if="a"/>${times(n - 1, (i) => `<p v-else-if="b" key="k${i}"/>`)}`,
  ),
  'comments before v-else': (n) => inRoot(`<p v-if="a"/>${'<!-- b --> '.repeat(n)}<p v-else/>`),
  'v-else with no v-if': repeated('<!-- a --> <p v-else/>'),
  'repeated v-if and v-for': onOneTag(() => 'v-if="a" v-for="b in c"'),
  'repeated classes and styles': onOneTag((i) => `:class="a${i}" :style="b" class="c" style="d:e"`),
  'one slot many times': (n) => `<x-a>${'<template #a>b</template>'.repeat(n)}</x-a>`,
  'numbered slots': (n) => `<x-a>${times(n, (i) => `<template #${n - i}="a">b</template>`)}</x-a>`,
  'asset names that collide': numbered(
    (i) => `<x${i.toString(2).replaceAll('0', '-').replaceAll('1', '_')}/>`,
  ),
  'a long tag and its end tags': (n) => `<${'a'.repeat(n)}>${'</b>'.repeat(n)}`,
  'a long name with many modifiers': (n) => `<p @${'a'.repeat(n)}${'.once'.repeat(n)}="b"/>`,
  'implied end tags': repeated('<div><p>a<li>b</li></div>'),
  'unclosed CDATA and declarations': (n) => `<svg>${'<![CDATA[<!DOCTYPE <?a '.repeat(n)}`,
  'bad expressions': repeated('<p :a="b &amp; c d">{{ ( }}</p>'),
  'lone surrogates': repeated('\ud800 a'),
  'constant strings': (n) =>
    inRoot(`<p>{{ 'a'${" + 'b'".repeat(n)} }}</p>${'<b id="a"/>'.repeat(5)}`),
  'template literals': inBinding((n) => `\`${'${a}b'.repeat(n)}\``),
  'groups in a pattern': inBinding((n) => `/${times(n, (i) => `(?<a${i}>b)\\k<a${i}>`)}/u`),
  'class members': inBinding((n) => `class { ${times(n, (i) => `#a${i} = this.#a${i >> 1};`)} }`),
  'labels and blocks': (n) =>
    `<p @a="go(); ${times(n, (i) => `a${i}: { var b${i}; break a${i} }`)}"/>`,
  'assigned globals': (n) => `<p @a="${times(n, (i) => `a${i} = 1;`)}"/>`,
  'unclosed generics': inBinding((n) => `a${'<b'.repeat(n)}`),
  'generic calls': inBinding((n) => `[${'a<b, c>(d), (e), '.repeat(n)}]`),
  'aliases of one loop': (n) =>
    `<div><p v-for="{${times(n, (i) => `a${i},`)}} in b">{{ a0 }}</p></div>`,
}
