// Components and slots. Render counts are compared too: a child must update exactly when it did.
import { casesWith, inRoot, lines } from './lines.js'

const BOTH = lines`
  <x-props p="a" camel-case="b" title="c" class="d" style="top: 0"></x-props>{{ n }}
  <x-props :p="[1, 2]"></x-props><x-props :p="{ a: 1 }"></x-props><x-props :p="1"></x-props>{{ n }}
  <x-props :p="Math.PI"></x-props><x-props :p="new Date(0).getTime()" :camel-case="pageGlobal"></x-props>{{ n }}
  <x-props v-bind="{ p: n }" :camelCase="m"></x-props><XProps :p="n"/>
  <x-model v-model="field"></x-model><x-model v-model.trim="s"></x-model><x-model v-model.number="obj.a"></x-model>
  <component :is="view"></component><component :is="tag" :title="s">a</component><component is="x-count"/>
  <p is="x-count"></p><p is="vue:x-count"></p><p :is="view"></p><button is="x-button">a</button>
  <table><tbody><tr is="x-props" v-for="k in list" :p="k"></tr></tbody></table>
  <keep-alive><component :is="view"></component></keep-alive>
  <keep-alive include="x-count"><x-count v-if="yes"></x-count><x-page v-else></x-page></keep-alive>
  <transition :css="false" @enter="(e, done) => done(log(e))"><p v-if="yes">a</p><b v-else>b</b></transition>
  <transition name="fade" appear><p v-show="yes">static</p></transition>
  <transition-group tag="ul" :css="false"><li v-for="k in 2" :key="k">{{ k }} {{ n }}</li></transition-group>
  <x-box></x-box><x-box> </x-box><x-box><!-- c --></x-box><x-box><p v-if="no"></p></x-box>
  <x-box>static</x-box><x-box>{{ m }}</x-box>{{ n }}
  <x-box v-slot="props" :p="n">{{ props }}</x-box>
  <x-box #default="{ v, item: { id } }" :p="n">{{ v }} {{ id }}</x-box>
  <x-box><template #head="{ v }">{{ v }}</template> a <template v-slot:foot>{{ s }}</template></x-box>
  <x-box><template #[part]="{ v }">{{ v }} {{ n }}</template></x-box>
  <x-box><template v-for="name in ['head', 'foot']" #[name]>{{ name }} {{ n }}</template></x-box>
  <x-box v-for="k in 2" :key="k"><template #head>static</template></x-box>{{ n }}
  <x-box v-for="k in 2" :key="k"><template #head>{{ log('slot') }}</template></x-box>{{ n }}
  <x-box v-for="k in list"><template #head>{{ k }}</template></x-box>
  <x-box v-slot="outer"><x-box v-slot="inner">{{ outer.v }} {{ inner.v }}</x-box><x-box #head>a</x-box></x-box>
  <x-box v-if="yes"><template #head>a</template></x-box><x-box v-else><template #head>b</template></x-box>
  <x-box><p slot="head">a</p><template slot="foot" slot-scope="{ v }">{{ v }}</template></x-box>
  <x-box><p :slot="part" slot-scope="props" v-if="yes">{{ props.v }} {{ this.n }}</p></x-box>
  <x-twice><p><b>static</b></p><p v-once>{{ n }}</p>{{ n }}</x-twice>
  <x-outline><p><b>a</b></p> <p>{{ n }}</p>text<x-count></x-count><i v-for="k in 2">{{ k }}</i></x-outline>
  <x-swap :p="yes"><template #head><p><b>head</b></p></template><template #foot><p><b>foot</b></p></template></x-swap>
  <x-svg><a>a</a><circle :r="n"></circle></x-svg>
  <slot>fallback {{ n }}</slot><slot :name="part" :a-b="n" v-bind="obj.b"><b>static</b></slot>
  <x-count inline-template><p @click="count++">{{ count }} {{ typeof n }}<b><i>static</i></b></p></x-count><b><i>outer</i></b>
  <x-box inline-template><p v-for="k in 1">{{ this.own }} {{ own }} {{ pageGlobal }}</p></x-box>
  <x-props v-for="k in list" :p="k" inline-template><p>{{ p }} {{ typeof k }}<x-count inline-template><b>{{ count }}</b></x-count></p></x-props>
`

const VUE_3 = lines`
  <teleport to="body" disabled><p>{{ n }}</p>static</teleport>
  <suspense><x-props :p="n"></x-props><template #fallback>wait</template></suspense>
  <x-model v-model:p="n" v-model.custom="s"></x-model><x-model v-model:[attr].trim="s"></x-model>
  <KeepAlive><Component :is="view"/></KeepAlive><Transition :css="false"><p v-if="yes">a</p></Transition>
`

const CHILDREN = [
  { props: ['p'], template: '<p @focus="p = 3; log(p)">{{ p }}</p>' },
  { props: ['p'], template: '<p>{{ p }}<x-child v-if="p > 0" :p="p - 1"></x-child></p>' },
  { template: '<x-box><template #head><slot></slot></template></x-box>' },
  {
    template:
      '<x-box><template v-for="(_, name) in $slots" #[name]><slot :name="name"/></template></x-box>',
  },
  { template: '<p v-bind="$attrs"><slot v-for="k in 2" :k="k"></slot></p>', inheritAttrs: false },
  { template: '<!-- comment --><p class="own">root</p>' },
  { template: '<p>one</p><p>two</p>' },
  { template: '<p>[[ 1 + 1 ]] {{ 1 }}</p>', delimiters: ['[[', ']]'] },
  {
    template: '<p>(( 1 )) {{ 1 }} <!-- c --></p>',
    compilerOptions: { delimiters: ['((', '))'], comments: true },
  },
  { mixins: [{ template: '<p>{{ 1 }} [[ 2 ]] mixin</p>', delimiters: ['[[', ']]'] }] },
  { extends: { template: '<p>{{ 1 }} extended</p>' } },
  { functional: true, template: '<p>functional</p>' },
]

const SLOT_BRANCHES = inRoot(
  '<x-box><template #head v-if="yes">a</template><template #foot v-else>b</template></x-box>',
)

export const componentCases = [
  { template: SLOT_BRANCHES, forms: ['string'] },
  { template: SLOT_BRANCHES, forms: ['dom'], vue: 2 },
  // The official build writes broken code for the `v-else=""` that the DOM makes of a slot's `v-else`.
  { template: SLOT_BRANCHES, forms: ['dom'], vue: 3, vueccText: 'aempty' },
  ...casesWith({}, BOTH.map(inRoot)),
  ...casesWith({ vue: 3 }, VUE_3.map(inRoot)),
  ...CHILDREN.map((child) => ({
    forms: ['string'],
    template: inRoot('<x-child :p="n" class="passed">{{ s }}</x-child><x-child></x-child>'),
    components: { 'x-child': child },
  })),
]
