// Vue 2's directives, filters, slot syntaxes and options.
import { Markup } from './markup.js'
import { words } from './random.js'

const EVENTS = words('click click input keyup keydown change row-picked update:a hook:mounted 1 0')
const EVENT_MODIFIERS = words(`stop prevent self once capture passive native ctrl shift alt meta
  exact left middle right enter tab esc space up down delete page-down 13 65 0 f1`)
const BOUND_NAMES = words(`class class style style key ref value checked selected muted is slot
  inner-html text-content row-count view-box`)
const BINDINGS = {
  Foo: 'setup-const',
  TideCard: 'setup-maybe-ref',
  tideCard: 'setup-ref',
  myRow: 'setup-let',
  MyRow: 'setup-reactive-const',
  'x-a': 'props',
  div: 'setup-const',
}

export class Vue2Markup extends Markup {
  makeOptions() {
    const { random } = this
    return {
      outputSourceRange: random.sometimes(0.9, true),
      whitespace: random.pick([undefined, undefined, 'condense', 'condense', 'preserve']),
      preserveWhitespace: random.sometimes(0.12, false),
      comments: random.sometimes(0.3, true),
      optimize: random.sometimes(0.08, false),
      shouldDecodeNewlines: random.sometimes(0.15, true),
      shouldDecodeNewlinesForHref: random.sometimes(0.15, true),
      bindings: random.sometimes(0.1, BINDINGS),
      delimiters: this.delimiterOption(),
    }
  }

  severalRootsWeight() {
    return this.oddness * 10
  }

  interpolated() {
    const { random, script } = this
    const call = () => `(${script.list(0, 2, () => script.expression(1))})`
    const filter = () =>
      random.pick([' | ', ' | ', '|', '\n| ']) +
      random.pick(['money', 'pad', 'kebab-name', 'a.b']) +
      random.maybe(0.4, call)
    return this.expression() + random.maybe(0.2, () => random.several(1, 3, filter).join(''))
  }

  binding() {
    const { random } = this
    const name = random.weighted([
      [4, () => this.attributeName()],
      [5, () => random.pick(BOUND_NAMES)],
      [1, () => this.dynamicArgument()],
    ])
    const modifiers = this.modifiers(['prop', 'camel', 'sync'], 0.2)
    const prefix = this.odd() ? '.' : random.pick([':', ':', ':', 'v-bind:'])
    const value = modifiers.includes('sync') ? this.modelTarget() : this.interpolated()
    return this.attribute(prefix + name + modifiers, value)
  }

  listener() {
    const { random } = this
    const name = random.chance(0.1) ? this.dynamicArgument() : random.pick(EVENTS)
    const prefix = random.pick(['@', '@', '@', 'v-on:'])
    const value = random.chance(0.05) ? undefined : this.handler()
    return this.attribute(prefix + name + this.modifiers(EVENT_MODIFIERS, 0.5), value)
  }

  customDirective() {
    const { random } = this
    const argument = random.pick(['', '', ':a', ':a:b', ':é', () => `:${this.dynamicArgument()}`])
    const names = this.odd() ? words('v-constructor v- v-a\\b v-Mark v-slots') : ['v-mark', 'v-a-b']
    const name = random.pick(names) + argument + this.modifiers(['a', 'soft', '2', '1'])
    return this.attribute(name, random.chance(0.3) ? undefined : this.expression())
  }

  directive() {
    const { random } = this
    const valued = (...names) => this.attribute(random.pick(names), this.expression())
    return random.weighted([
      [10, () => this.binding()],
      [6, () => this.listener()],
      [2, () => this.customDirective()],
      [2, () => valued('v-show', 'v-html', 'v-text')],
      [1, () => valued('v-bind', 'v-bind', 'v-bind.prop', 'v-bind.sync', 'v-on', 'v-on.stop')],
      [1.5, () => random.pick(['v-once', 'v-once', 'v-pre', 'v-cloak'])],
      [2, () => random.pick(['key="k"', 'ref="r"', 'slot="cap"', 'slot=""', 'is="my-row"'])],
      [this.oddness * 5, () => random.pick(['v-else', 'v-if', 'v-for', '#a', 'v-model="a"'])],
    ])
  }

  componentModel() {
    return this.attribute(
      `v-model${this.modifiers(['trim', 'number', 'lazy'])}`,
      this.modelTarget(),
    )
  }

  slotTemplate(index, given = []) {
    const { random } = this
    if (random.chance(0.75)) return super.slotTemplate(index, given)
    const target = random.pick([[], ['slot="cap"'], ['slot="default"'], [':slot="a"']])
    const scopeName = random.pick(['slot-scope', 'slot-scope', 'scope'])
    const scope = random.chance(0.7) ? [this.attribute(scopeName, this.slotProps() ?? 'p')] : []
    const name = random.pick(['template', 'template', 'p'])
    return this.tag(name, [...target, ...scope, ...given], this.children(name))
  }

  builtIn() {
    const { random } = this
    return random.pick([
      ['component', [':is="a"']],
      ['component', ['is="div"']],
      ['tr', ['is="my-row"']],
      ['transition', ['name="fade"']],
      ['transition-group', ['tag="ul"']],
      ['keep-alive', []],
      () => ['tide-card', ['inline-template'], this.odd(3) ? this.children() : this.element()],
    ])
  }
}
