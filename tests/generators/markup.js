// The HTML that both Vue versions read: tags, text, entities, plain attributes, static runs.
// A subclass adds one version's directives, slots and options.
import { damageJavaScript, JavaScript } from './javascript.js'
import { words } from './random.js'

const COMMON_TAGS = words('div div div p span span b i a ul li h1 section button label')
const RARE_TAGS = words(`table tbody thead tr td th caption colgroup dl dt dd option optgroup select
  form video progress pre pre textarea title iframe noscript template svg math DIV Span h2 image`)
const VOID_TAGS = words('br hr img input col meta keygen wbr')
const FOREIGN_TAGS = {
  svg: words('g path circle text a title desc foreignObject linearGradient use clipPath image'),
  math: words('mi mn mo mtext mfrac annotation-xml mglyph'),
}
const COMPONENTS = words('tide-card tide-card TideCard Foo my-row x-a x-größe Forms.Field a:b a-b')
const ODD_TAGS = words(`a_b x-🦫 constructor toString __proto__ a\\b a"b a'b é1 X font-face`)

const ATTRIBUTES = words(`id title href src alt name type value data-k aria-label role tabindex for
  checked selected disabled muted hidden viewBox xlink:href width fooBar foo-bar onclick odd`)
const ODD_ATTRIBUTES = words(`0 10 2 a.b a:b é constructor __proto__ hasOwnProperty a\\b ID Class
  innerHTML ref_for onVnodeMounted encoding true-value xmlns`)
const WORDS = words('a b text Hello 1 2.5 , . ! ? : ; - é ß 欢迎 这是介绍 🦫 שלום')
const SPECIAL_TEXT = [
  ...words(`" ' \` \\ \\n \${a} > < { } }} $ / = | ; --> ]]> __VUE_EXP_START__ e\u0301 İ`),
  ...['\0', '\x01', '\b', '\x1f', '\x7f', '\x80', '\ud800', '\udc00', '\uffff', ' < ', '<3'],
]
const ENTITIES =
  words(`&lt; &gt; &amp; &quot; &#39; &apos; &nbsp; &copy; &copy &copy= &copyx &notit;
  &notin; &amp;lt; &nosuch; & &; &# &#; &#x; &#10; &#9; &#13; &#32; &#65 &#x41; &#X1F9AB; &#0; &#128;
  &#x9f; &#xD800; &#1114112; &#99999999999; &NotEqualTilde; &fjlig; &AMP &Tab; &NewLine; &#039;
  &#123;&#123; &#x2028; &ensp; &lt &gt=`)
const SPACES = [' ', ' ', '\n', '\n  ', '  ', '\t', '\n\n', '\r\n', ' \n ', '\r', '\f']
const ODD_SPACES = [...'\u00a0\ufeff\u2028\u2029\u3000\u2003\u1680\u180e\u200b\u0085\v']
const CLASSES = ['a', 'a b', '  a\n b ', '', ' ', 'a\u00a0b', 'a\tb\fc', 'é "q"', 'a\\b']
const DECLARATIONS = [
  ...['color: red', 'color:blue', 'COLOR : red', 'margin-top: 0', '--k: 1:2', '2: b', '1: a', ''],
  ...['background: url(data:a;b,c)', 'content: "a;b"', '/* c; */ top: 0', 'a', ':b', 'c:', 'a:(;'],
  ...['font:\n 1px  a', 'a:b)', 'marginTop: 1px', '-webkit-flex: 1', '__proto__: a', 'a:\u00a0b'],
]
const COMMENTS = [
  ...['<!-- c -->', '<!-- c -->', '<!---->', '<!-- {{ a }} &amp; "q" \\ -->', '<!-- <b> -- -->'],
  ...['<!--\n é\u2028 -->', '<!-->', '<!--->', '<!--[if IE]>a<![endif]-->'],
]
const ODD_MARKUP = [
  ...['<![if IE]>', '<![CDATA[a < &amp; b]]>', '<!DOCTYPE html>', '<?php a ?>', '<!a>', '</>'],
  ...['</p>', '</br>', '</ b>', '<style>a > b {}</style>', '<script>a < b</script>'],
  ...['<script type="text/x-row"><b>{{ a }}</b><!-- c --></script>', '<SCRIPT></script >'],
  ...['<script type="text/javascript">a</script>', '<textarea>\n<b>&lt;</b></TEXTAREA>'],
]

export class Markup {
  constructor(random) {
    this.random = random
    this.options = this.makeOptions()
    // Most templates are tame, so that one odd construct does not hide everything after it.
    this.oddness = random.pick([0, 0, 0.02, 0.05, 0.2])
    this.script = new JavaScript(random, { typescript: this.usesTypeScript() })
    this.elementsLeft = random.pick([2, 4, 8, 16])
  }

  usesTypeScript() {
    return false
  }

  odd(scale = 1) {
    return this.random.chance(this.oddness * scale)
  }

  delimiterOption() {
    const pairs = ['[[ ]]', '${ }', '<% %>', '{ }', '% %', '« »', '{{{ }}}', '(* *)'].map(words)
    return this.random.chance(0.08) ? this.random.pick(pairs) : undefined
  }

  space() {
    return this.random.pick(this.odd(2) ? ODD_SPACES : SPACES)
  }

  /** Surrounds code with stray white space and, now and then, breaks it. */
  code(source) {
    const pad = () => this.random.maybe(0.08, () => this.space())
    if (this.odd(0.3)) return this.random.pick(['', ' ', `${source} // c`])
    return pad() + (this.odd(0.5) ? damageJavaScript(this.random, source) : source) + pad()
  }

  expression() {
    const { random, script } = this
    const source = random.weighted([
      [8, () => script.name()],
      [3, () => script.path()],
      [2, () => script.constant()],
      [3, () => script.expression(1)],
      [1, () => script.expression(2)],
    ])
    return this.code(source)
  }

  handler() {
    const { random, script } = this
    const source = random.weighted([
      [4, () => script.path()],
      [4, () => script.effect(1)],
      [1, () => `${script.call(1)};${random.maybe(0.3, ';')}`],
      [2, () => script.function(1)],
      [1, () => script.statements(random.between(1, 2))],
      [1, () => script.expression(1)],
      [0.5, () => random.pick(['(go)', 'a?.b', "a['b c'][0]", 'a["b"]', 'null', 'go /* c */'])],
    ])
    return this.code(source)
  }

  modelTarget() {
    const shapes = [
      'a[b][c]',
      "a['b.c']",
      'a[b[c]].d',
      'a[b].c[0]',
      'a["]"]',
      '(a)',
      'a?.b',
      'f().a',
    ]
    if (this.odd()) return this.expression()
    return this.code(this.random.chance(0.2) ? this.random.pick(shapes) : this.script.path())
  }

  loop() {
    const { random, script } = this
    const alias = random.weighted([
      [6, () => random.pick(['item', 'row', 'i', 'a'])],
      [3, () => random.pick(['(item, i)', '(row, key, i)', '( item , i )', 'item, i', '(item)'])],
      [2, () => script.destructuring(1, script.freshNames())],
      [1, () => `(${script.pattern()}${script.annotation()}, key)`],
      [this.oddness * 10, () => random.pick(['(, i)', '(a,,i)', '()', '', 'a.b', '(a, b, c, d)'])],
    ])
    const source = random.pick(['list', 'list', 'item.list', '3', () => this.expression()])
    return this.code(`${alias}${this.space()}${random.pick(['in', 'in', 'of'])} ${source}`)
  }

  slotProps() {
    const { random, script } = this
    const patterns = ['props', '{ item }', '{ row, i }', () => script.parameters()]
    return random.chance(0.4) ? undefined : this.code(random.pick(patterns))
  }

  dynamicArgument() {
    const odd = [
      '[keys[0]]',
      '[`on${a}`]',
      "['a']",
      '[a+b]',
      '[]',
      '[a',
      '[a b]',
      '[k[0].j]',
      '[1]',
    ]
    return this.random.pick(this.odd(2) ? odd : ['[key]', '[a]', '[item]', '[obj.a]'])
  }

  modifiers(names, probability = 0.3) {
    const { random } = this
    const one = () => `.${random.pick(this.odd() ? ['', 'é', 'a-b', '1', 'constructor'] : names)}`
    return random.maybe(probability, () => random.several(1, random.pick([1, 1, 3]), one).join(''))
  }

  plainText() {
    const { random } = this
    const piece = () =>
      random.weighted([
        [6, () => random.pick(WORDS)],
        [4, () => this.space()],
        [0.4 + this.oddness * 15, () => random.pick(ENTITIES)],
        [this.oddness * 15, () => random.pick(SPECIAL_TEXT)],
        // Long enough to cross several 16-byte blocks of a vector scan.
        [0.4, () => 'lorem ipsum dolor sit amet '.repeat(3).slice(random.between(0, 70))],
      ])
    return random.several(1, 4, piece).join('')
  }

  interpolation(source = this.interpolated()) {
    const [open, close] = this.options.delimiters ?? ['{{', '}}']
    const pad = this.random.pick([' ', ' ', ' ', '', '\n'])
    return open + pad + (this.odd(2) ? source : source.replaceAll('<', '&lt;')) + pad + close
  }

  interpolated() {
    return this.expression()
  }

  attribute(name, value) {
    const { random } = this
    if (value === undefined || this.odd(0.2)) return name
    const equals = this.odd(0.5) ? random.pick([' = ', '\n=', '= ']) : '='
    if (/^[^\s"'=<>`]+$/.test(value) && random.chance(0.05)) return name + equals + value
    if (!value.includes("'") && random.chance(0.2)) return `${name}${equals}'${value}'`
    return `${name}${equals}"${value.replaceAll('"', '&quot;')}"`
  }

  attributeName() {
    return this.random.pick(this.odd() ? ODD_ATTRIBUTES : ATTRIBUTES)
  }

  plainAttribute() {
    const { random } = this
    const style = () => random.several(1, 3, () => random.pick(DECLARATIONS)).join('; ')
    const value = () => random.pick(['k', '', undefined, () => this.plainText()])
    return random.weighted([
      [5, () => this.attribute(this.attributeName(), value())],
      [3, () => this.attribute('class', random.pick(CLASSES))],
      [1.5, () => this.attribute('style', style() + random.maybe(0.5, ';'))],
      [this.oddness * 2, () => this.attribute(random.pick(['id', 'class', 'style']), '{{ a }}')],
    ])
  }

  /** Attributes for any element. Names repeat only in odd templates. */
  attributes(most = 3) {
    const { random } = this
    const one = () => (random.chance(0.4) ? this.plainAttribute() : this.directive())
    const all = random.several(0, random.pick([0, 1, most, most]), one)
    return this.odd() ? all : [...new Map(all.map((text) => [text.split('=')[0], text])).values()]
  }

  tag(name, attributes, children = '') {
    const { random } = this
    const separator = () => (random.chance(0.9) ? ' ' : this.space())
    const shuffled = attributes.map((text) => [random.next(), text]).sort(([a], [b]) => a - b)
    const open = `<${name}${shuffled.map(([, text]) => separator() + text).join('')}`
    if (VOID_TAGS.includes(name)) return open + random.pick(['>', '>', '/>', ' />'])
    if (!children && random.chance(0.3)) return `${open} />`
    const odd = ['', `</${name.toUpperCase()}>`, `</${name} >`, `</${name} a>`]
    return `${open}>${children}${this.odd(0.3) ? random.pick(odd) : `</${name}>`}`
  }

  htmlTagName(parent) {
    const { random } = this
    if (Object.hasOwn(FOREIGN_TAGS, parent ?? '') && random.chance(0.9)) {
      return random.pick(FOREIGN_TAGS[parent])
    }
    return random.pick(
      random.weighted([
        [7, COMMON_TAGS],
        [2, RARE_TAGS],
        [1, VOID_TAGS],
      ]),
    )
  }

  componentName() {
    return this.random.pick(this.odd() ? ODD_TAGS : COMPONENTS)
  }

  control() {
    const { random } = this
    const types = words('text checkbox radio number range button')
    const type = random.weighted([
      [5, () => [this.attribute('type', this.odd() ? 'file' : random.pick(types))]],
      [2, () => [this.attribute(random.pick([':type', 'v-bind:type', 'v-bind']), 'a')]],
      [2, []],
    ])
    const extras = words('value :value true-value :true-value false-value :false-value @input :[a]')
    const extra = random.several(0, 1, () => this.attribute(random.pick(extras), 'b'))
    const model = `v-model${this.modifiers(['lazy', 'number', 'trim'])}`
    const name = this.odd() ? 'div' : random.pick(['input', 'input', 'input', 'select', 'textarea'])
    return [name, [...type, ...extra, this.attribute(model, this.modelTarget())]]
  }

  outlet() {
    const { random } = this
    const name = random.pick([[], ['name="cap"'], [':name="a"'], ['name=""'], ['row-id="7"']])
    return ['slot', name]
  }

  /** An element of any kind, carrying `given` beside attributes of its own. */
  element(parent, given = []) {
    const { random } = this
    this.elementsLeft--
    const [name, own, children] = random.weighted([
      [10, () => [this.htmlTagName(parent), []]],
      [4, () => this.component()],
      [1.5, () => this.control()],
      [1, () => this.outlet()],
      [given.length ? 3 : 0.2, ['template', []]],
      [1.5, () => this.builtIn()],
    ])
    const attributes = [...given, ...own, ...this.attributes(name === 'template' ? 1 : 3)]
    const isEmpty = attributes.some((text) => /^v-(html|text)/.test(text)) && !this.odd()
    return this.tag(name, attributes, children ?? (isEmpty ? '' : this.children(name)))
  }

  gapBetweenBranches() {
    const gaps = ['', '', ' ', '\n  ', '<!-- c -->', '\n<!-- c -->\n']
    return this.odd() ? this.plainText() : this.random.pick(gaps)
  }

  /** A v-if chain whose branches `make` builds from their conditions. */
  chain(make) {
    const { random } = this
    const conditions = [
      this.attribute('v-if', this.expression()),
      ...random.several(0, random.pick([0, 2]), () =>
        this.attribute('v-else-if', this.expression()),
      ),
      ...random.several(0, 1, () => 'v-else'),
    ]
    if (this.odd(0.5)) conditions.reverse()
    const loop = () => (random.chance(0.1) ? [this.attribute('v-for', this.loop())] : [])
    const branches = conditions.map((condition) => make([condition, ...loop()]))
    return branches.reduce((all, branch) => all + this.gapBetweenBranches() + branch)
  }

  loopAttributes() {
    const { random } = this
    const key = random.pick([[], [':key="item.id"'], [':key="i"'], [':key="row"'], ['key="k"']])
    return [this.attribute('v-for', this.loop()), ...key]
  }

  /** A `<template>` that fills a named slot. */
  slotTemplate(index, given = []) {
    const { random } = this
    const names = [['default', 'cap', 'row.total', 'a-b'][index], `${9 - index}`, `é${index}`]
    const name = random.weighted([
      [6, names[0]],
      [1, () => random.pick(this.odd() ? ['', 'cap', 'constructor', '_', 'a\\b'] : names)],
      [1.5, () => this.dynamicArgument()],
    ])
    const slot = this.attribute(random.pick(['#', '#', 'v-slot:']) + name, this.slotProps())
    return this.tag(this.odd(0.3) ? 'p' : 'template', [slot, ...given], this.children('template'))
  }

  namedSlots() {
    const { random } = this
    const one = (index) =>
      random.weighted([
        [6, () => this.slotTemplate(index)],
        [2, () => this.chain((given) => this.slotTemplate(index, given))],
        [1, () => this.slotTemplate(index, this.loopAttributes())],
        [1, () => this.child()],
      ]) + this.gapBetweenBranches()
    return random.several(1, 3, one).join('')
  }

  component() {
    const { random } = this
    const name = this.componentName()
    const own = random.chance(0.2) ? [this.componentModel()] : []
    const hasSlots = this.elementsLeft > 0 && random.chance(0.4)
    if (hasSlots ? this.odd() : random.chance(0.25)) {
      const slot = random.pick(['v-slot', '#default', 'v-slot:cap', '#[key]'])
      own.push(this.attribute(slot, this.slotProps()))
    }
    if (hasSlots) this.elementsLeft--
    return [name, own, hasSlots ? this.namedSlots() : undefined]
  }

  staticAttribute() {
    return this.plainAttribute()
  }

  staticText() {
    return this.plainText()
  }

  staticElement(depth, parent) {
    const { random } = this
    const name = random.chance(0.85) ? random.pick(COMMON_TAGS) : this.htmlTagName(parent)
    const child = () =>
      random.weighted([
        [depth > 0 ? 3 : 0, () => this.staticElement(depth - 1, name)],
        [3, () => this.staticText()],
        [0.2, () => random.pick(COMMENTS)],
      ])
    const attributes = random.several(0, 1, () => this.staticAttribute())
    return this.tag(name, attributes, random.several(0, 2, child).join(''))
  }

  /** Static siblings, about as many as Vue 3 needs to turn them into a string. */
  staticRun(parent) {
    const { random } = this
    const gap = random.pick(['', '', '\n', ' '])
    return random.pick([
      () => random.several(2, 9, () => this.staticElement(random.between(0, 2), parent)).join(gap),
      () => `<b class="k"></b>${gap}`.repeat(random.between(3, 5)) + this.staticElement(1, parent),
      () => `<p>${'<i></i>'.repeat(random.between(15, 20))}${this.staticElement(0)}</p>`,
    ])
  }

  child(parent) {
    const { random } = this
    const room = this.elementsLeft > 0 ? 1 : 0
    return random.weighted([
      [8 * room, () => this.element(parent)],
      [2 * room, () => this.chain((given) => this.element(parent, given))],
      [2 * room, () => this.element(parent, this.loopAttributes())],
      [room, () => this.staticElement(2, parent)],
      [0.6 * room, () => this.staticRun(parent)],
      [3, () => this.plainText()],
      [3, () => this.space()],
      [3, () => this.interpolation()],
      [0.7, () => random.pick(this.odd(3) ? COMMENTS : COMMENTS.slice(0, 6))],
      [this.oddness * 8, () => random.pick(ODD_MARKUP)],
    ])
  }

  children(parent) {
    return this.random.several(0, 4, () => this.child(parent)).join('')
  }

  template() {
    const { random } = this
    const edge = () => random.maybe(0.3, () => this.space()) + random.maybe(0.04, COMMENTS[0])
    const root = random.weighted([
      [5, () => this.tag('div', this.attributes(), this.child('div') + this.children('div'))],
      [3, () => this.element()],
      [1, () => this.chain((given) => this.element(undefined, given))],
      [1, () => this.tag('div', [], this.staticRun('div') + this.children('div'))],
      [this.severalRootsWeight(), () => this.children()],
    ])
    return edge() + root + edge()
  }
}

const DEBRIS = [
  ...words(`< > </ /> <! <!-- --> <![CDATA[ <? = " ' \` {{ }} & [ ] . : @ # v- \\ / <p> </p> </div>
    <textarea> <pre> <svg> <script> <template> </template> v-else v-pre v-for v-if=`),
  ...[' ', '\n', '\0', '\u00a0', '\ud83e'],
]

/** Cuts, repeats or litters a template in a few places. */
export function damageMarkup(random, template) {
  for (let edits = random.between(1, 3); edits > 0; edits--) {
    const at = random.between(0, template.length)
    const [before, after] = [template.slice(0, at), template.slice(at)]
    template = random.weighted([
      [4, () => before + after.slice(random.pick([1, 1, 2, 8]))],
      [4, () => before + random.pick(DEBRIS) + after],
      [2, () => before + after.replace(/[<>"'=}]/, '')],
      [1, () => before + after.replace(/<\/[^>]*>/, '')],
      [1, () => before + after.slice(0, random.between(1, 20)) + after],
      [1, before],
      [0.3, after],
    ])
  }
  return template
}
