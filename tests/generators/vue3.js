// Vue 3's directives, built-in components, constants and options.
import { Markup } from './markup.js'
import { words } from './random.js'

const EVENTS = words(`click click input keyup keydown keypress change row-picked rowPicked
  update:model-value update:modelValue vue:mounted vue:before-update é`)
const EVENT_MODIFIERS = words(`stop prevent self once capture passive ctrl shift alt meta exact left
  middle right enter esc page-down native 13`)
const BOUND_NAMES = words(`class class class style style key ref value checked is name row-count
  inner-html view-box onClick onUpdate:a ref_key`)
const BUILT_INS = words(`Transition transition TransitionGroup transition-group KeepAlive keep-alive
  Teleport teleport Suspense suspense BaseTransition base-transition`)

export class Vue3Markup extends Markup {
  makeOptions() {
    const { random } = this
    const mode = random.sometimes(0.25, 'module')
    const prefixIdentifiers = random.sometimes(0.45, true)
    const isPrefixed = Boolean(mode ?? prefixIdentifiers)
    const scopeId = random.sometimes(mode ? 0.5 : 0, 'data-v-1a2b')
    return {
      dev: random.chance(0.5),
      mode,
      prefixIdentifiers,
      hoistStatic: random.sometimes(0.7, true),
      cacheHandlers: random.sometimes(isPrefixed ? 0.5 : 0, true),
      scopeId,
      slotted: random.sometimes(scopeId ? 0.3 : 0.02, false),
      isTS: random.sometimes(isPrefixed ? 0.2 : 0, true),
      whitespace: random.pick([undefined, undefined, undefined, 'condense', 'preserve']),
      comments: random.sometimes(0.3, random.chance(0.6)),
      filename: random.sometimes(
        0.1,
        random.pick(['src/TideCard.vue', 'my-row.vue?a=1', 'C:\\a\\Foo.vue']),
      ),
      isCustomElement: random.sometimes(
        0.12,
        random.pick([
          ['x-a', 'my-row'],
          ['Foo', 'component', 'b'],
        ]),
      ),
      runtimeGlobalName: random.sometimes(0.03, 'Runtime'),
      runtimeModuleName: random.sometimes(0.03, '@vue/runtime-dom'),
      delimiters: this.delimiterOption(),
    }
  }

  usesTypeScript() {
    return Boolean(this.options.isTS) || this.random.chance(0.02)
  }

  severalRootsWeight() {
    return 2
  }

  binding() {
    const { random } = this
    const name = random.weighted([
      [4, () => this.attributeName()],
      [5, () => random.pick(BOUND_NAMES)],
      [1, () => this.dynamicArgument()],
    ])
    const prefix = random.weighted([
      [8, ':'],
      [1.5, 'v-bind:'],
      [0.5, '.'],
    ])
    const modifiers = this.modifiers(['prop', 'camel', 'attr'], 0.15)
    const isShorthand = random.chance(0.07) && (this.odd(3) || !name.startsWith('['))
    return this.attribute(prefix + name + modifiers, isShorthand ? undefined : this.expression())
  }

  listener() {
    const { random } = this
    const names = this.odd(0.5) ? ['vnode-mounted', 'vnodeMounted', 'a\\b', ''] : EVENTS
    const name = random.chance(0.1) ? this.dynamicArgument() : random.pick(names)
    const modifiers = this.modifiers(EVENT_MODIFIERS, 0.45)
    const value = modifiers && random.chance(0.1) ? undefined : this.handler()
    return this.attribute(random.pick(['@', '@', '@', 'v-on:']) + name + modifiers, value)
  }

  customDirective() {
    const { random } = this
    const argument = random.pick(['', '', ':a', ':a:b', ':é', () => `:${this.dynamicArgument()}`])
    const odd = words('v-constructor v- v-a\\b v-a_b v-färbung v-is v-Mark')
    const name = random.pick(this.odd() ? odd : ['v-mark', 'v-a-b'])
    const value = random.chance(0.3) ? undefined : this.expression()
    return this.attribute(name + argument + this.modifiers(['a', 'soft', 'a-b', '2']), value)
  }

  directive() {
    const { random } = this
    const valued = (...names) => this.attribute(random.pick(names), this.expression())
    const misplaced = words('v-else v-if v-for #a v-slot v-model="a" v-model:a="b" v-memo v-bind')
    return random.weighted([
      [10, () => this.binding()],
      [6, () => this.listener()],
      [1.5, () => this.customDirective()],
      [2, () => valued('v-show', 'v-show', 'v-html', 'v-text')],
      [1.5, () => valued('v-bind', 'v-bind', 'v-on')],
      [1.2, () => random.pick(['v-once', 'v-once', 'v-pre', 'v-cloak'])],
      [
        0.7,
        () => this.attribute('v-memo', `[${this.script.list(0, 2, () => this.script.path())}]`),
      ],
      [1.5, () => random.pick(['key="k"', 'ref="r"', 'ref="r"', 'is="vue:my-row"', 'is="x-a"'])],
      [this.oddness * 5, () => random.pick(misplaced)],
    ])
  }

  loopAttributes() {
    const extra = this.random.weighted([
      [12, []],
      [1, ['v-memo="[item.a, b]"']],
      [0.5, ['v-once']],
    ])
    return [...super.loopAttributes(), ...extra]
  }

  componentModel() {
    const argument = this.random.pick(['', '', ':title', ':row-count', ':model-value', ':[key]'])
    const modifiers = this.modifiers(['trim', 'number', 'a-b'])
    return this.attribute(`v-model${argument}${modifiers}`, this.modelTarget())
  }

  builtIn() {
    const { random } = this
    const is = [':is="a"', ':is="item.type"', 'is="div"', ':is', 'v-bind:is="\'b\'"', 'is']
    const name = random.pick(BUILT_INS)
    return random.pick([
      () => [random.pick(['component', 'Component']), [random.pick(is)]],
      () => [name, []],
      () => [name, [], this.element(name, random.pick([[], ['v-show="a"'], ['v-if="a"']]))],
      () => [name, [], this.elementsLeft > 0 ? this.namedSlots() : ''],
    ])
  }

  staticAttribute() {
    const { random } = this
    const names = words(':title :id :class :style :disabled :hidden :value :data-k v-text v-html')
    if (random.chance(0.8)) return super.staticAttribute()
    return this.attribute(random.pick(names), this.script.constant())
  }

  staticText() {
    return this.random.chance(0.85) ? this.plainText() : this.interpolation(this.script.constant())
  }
}
