// An update may keep a v-for row's vnode only where nothing can tell.
import { casesWith, inRoot, lines } from './lines.js'

const ROW = '<b @click="m++">{{ k }} {{ m }}</b><i :title="s">static</i>'
const LIST = `<p v-for="k in list" :key="k">${ROW}</p>`

// What Vue does again on each update, whatever the values.
const CONTENTS = lines`
  <input :value="k">
  <input value="a" :title="k">
  <input v-model="field">
  <b :style="obj.b" @click="obj.b.order = m++"></b>
  <b style="order: 1" :title="k"></b>
  <b :style="{ order: k }" @click="$event.target.style.order = 9; m++"></b>
  <b :style="{ order: m }"></b><i :style="m % 2 ? { top: m + 'px' } : null" @click="m++"></i>
  <b :style="'order:' + k" @click="$event.target.style.order = 9; m++"></b><i :style="'order:' + m"></i>
  <b style="top: 0" :style="[obj.b, { order: m, display: 'flex' }]" v-show="k > 1" @click="m++"></b>
  <b :style="{ order: m }" @click="m++"><i :style="{ order: -m }"></i></b>
  <b v-if="k > 1" :style="{ order: m }" @click="m++"><i :style="{ order: -m }"></i></b><u :style="log({ top: m + 'px' })"></u>
  <template v-if="yes"><b :style="{ order: m }"></b><i @click="m++"></i></template><u :style="self"></u>
  <b style="order: 1" style="top: 0"></b><i :style="{ order: m }" @click="m++"></i>
  <b v-for="j in k" :key="j" :style="{ order: j + m }" @click="log(k, j); m++"><i :style="{ order: -m }">{{ j }}</i></b><u :style="{ order: m }"></u>
  <b v-for="[a, b = log(k)] in [[k], [k, k]]" @click="log(a, b, k++); m++"><i v-for="(c, d) in obj.b" @focus="log(c, d, a)">{{ a }}{{ d }}</i></b>
  <template v-for="j in m" :key="j"><b v-if="j > k" @click="m--">{{ j }}</b><i v-else @click="m++"></i></template>
  <b v-for="j in k" :key="m % 2 ? 1 : j" @click="m++">{{ j }}</b>
  <b v-for="j in k" v-memo="[yes]" @click="m++">{{ m }}</b>
  <input v-for="j in k" :value="j" @click="m++">
  <b ref="items" @click="$refs.items.pop(); m++">{{ k }}</b>
  <b ref="items"></b>
  <b :ref="self">{{ k }}</b>
  <b @vue:updated="log(k)">{{ k }}</b>
  <b v-probe="k"></b>
  <b v-show="yes"></b><b v-show="no" v-probe></b>
  <b v-show="yes">{{ k }}</b>
  <b v-bind="obj.b"></b>
  <b :[attr]="k"></b>
  <b @[evt]="log(k)"></b>
  <x-props :p="[k]"></x-props>
  <x-native :label="k"></x-native>
  <b v-once>{{ n }}</b>
  <b v-memo="[yes]">{{ n }}</b>
  <b v-for="j in k">{{ j }}{{ n }}</b>
  <slot :k="k">{{ k }}</slot>
  <b v-html="html"></b><b v-text="k + s"></b>
  <b :key="n">{{ k }}</b><svg><circle :r="k"/></svg>
  <b :title="log(k, 1)" :class="[log(k, 2), { a: log(yes) }]" class="c">{{ log(3) }} {{ log(4) }}</b>{{ log(5) }}
  <b v-if="log(k > 1)">{{ log(k) }}</b><i v-else-if="log(yes)" :title="log(n)"></i><u v-else>{{ log(s) }}</u>{{ m }}
  <template v-if="yes">{{ n }}<b v-if="k > 1" @click="log(k)">{{ s }}</b></template><b @click="log(-k)">{{ k }}</b>
  <b v-if="k < 0"></b>${'<b v-else-if="k === n">a</b>'.repeat(7)}<b v-else>{{ n }}</b>
  <b v-if="k < 0"></b>${'<b v-else-if="k === n">a</b>'.repeat(8)}<b v-else>{{ n }}</b>
  <b @click="log(k++); m++" @focus="log(k)"></b>
  <b @click.stop.ctrl="log(k++); m++" @keyup.enter.once="bump" @focus="yes ? bump : self"></b>
  <b @click="function (event) { log(this, event, k++); m++ }" @focus="(...all) => log(all, k)"></b>
  <b @click="log(1, k)" @click.stop="log(2, k++); m++"></b>
  <b @click="fail()" @focus="async () => fail()"></b>
  <b :onclick="() => log(k)" :onClick="() => log(k++, m++)"></b>
  <b :title="k, n">{{ s }}</b>
  <b :title="...list">{{ s }}</b>
  <b :title="k">{{ k, n }} {{ k), (n }}</b>
  <b v-if="yes)?(k):(n">{{ k }}</b>
  <b :title="k // comment">{{ k }}</b>
  <b :title="eval('k + n')" @click="eval('m += k')">{{ k }}</b>
  <b :title="NaN" :lang="obj.b">{{ _row }}</b>
  <b v-if="no">{{ nil.a }}</b>
`.map((content) => `<div v-for="k in list" :key="k">${content}</div>`)

// What can mount a list again, or pair its rows with others.
const SURROUNDINGS = lines`
  <div v-if="yes">${LIST}</div>
  <div v-if="yes">${LIST}</div><div v-else>${LIST}</div>
  <div v-if="yes" :key="n">${LIST}</div>
  <template v-if="yes" :key="m">${LIST}</template>
  <p v-if="yes" v-for="k in list">${ROW}</p>
  <div :key="yes">${LIST}</div>
  <b @click="n++"></b><div :key="n">${LIST}</div>
  <div v-bind="{ key: yes }">${LIST}</div>
  <div :[attr&&'key']="yes">${LIST}</div>
  <div v-for="j in 2">${LIST}</div>
  <div v-once>${LIST}</div>
  <div v-memo="[n]">${LIST}</div>
  <x-twice>${LIST}</x-twice>
  <x-outline>${LIST}</x-outline>
  <component :is="tag">${LIST}</component>
  <teleport to="#far" :disabled="yes">${LIST}</teleport>
  <transition-group :css="false">${LIST}</transition-group>
  <slot>${LIST}</slot>
  ${LIST}{{ no && fail() }}
  <b v-for="k in 2" @focus="n++"></b>{{ n === 2 && fail() }}${LIST}
  <p v-for="k in list">${ROW}</p>
  <template v-for="k in list" :key="k">${ROW}</template>
  <p v-for="(k, index) in list" :key="k" @click="list.splice(index, 1, k + 10)">${ROW}</p>
  <p v-for="(k, index) in list" :key="k" @click="list.splice(index, 1)">${ROW}</p>
  <p v-for="k in list" :key="k" @click="list.unshift(m++ + 10)">${ROW}</p>
  <p v-for="k in yes ? [1, 2, 3] : [4, 2, 3, 5]" :key="k === 3 ? 2 : k">${ROW}</p>
  <p v-for="k in yes ? [1, 2, 3] : [1, 2, 3, 2, 3]" :key="k">${ROW}</p>
  <p v-for="k in list" :key="k > 1 ? NaN : yes ? undefined : null">${ROW}</p>
  <p v-for="{ id, tags } in rows" :key="id" @click="log(tags); rows = rows.map(row => ({ ...row, tags: [m++] }))">{{ id }}</p>
`

// Vue 2 pairs siblings by their tags, so a kept row can meet a stranger or be mounted again.
const UNKEYED = `<p v-for="k in list" :title="k" @click="log(k); m++"><b @focus="log(-k)">{{ k }}</b></p>`
const STRANGER = '<p v-if="m % 2" title="a" @click="log(0); m++"><b @focus="log(s)"></b></p>'
const VUE2 = lines`
  ${STRANGER}${UNKEYED}
  ${STRANGER}${UNKEYED}${STRANGER}<i @click="m++"></i>
  <div v-if="m % 2">${STRANGER}</div><div>${UNKEYED}</div><div v-if="m % 3">${STRANGER}</div>
  <div v-if="m % 2">${LIST}</div><div>${LIST}</div><div v-if="m % 3">${LIST}</div>
  <div v-if="m % 2">${UNKEYED}</div><div v-else>${UNKEYED}</div>
  <div :key="m">${UNKEYED}</div>
  <p v-if="m % 2"><b></b></p><p v-for="k in list"><b @click="log(k); m++">{{ k }}</b></p><p v-if="m % 3"></p>
  <p v-for="k in list" v-if="k > m % 3" :key="k" @click="m++">{{ k | upper }}</p><p v-else>none</p>
  <p v-for="k in list" v-if="k > m % 3" :key="k" @click="m++" @2="log(2, k)" @1="bump">{{ k | upper }}</p>
  <p v-for="k in list" :style="{ order: m }" style="top: 0" ref="items" @click="$event.target.style.top = 1; m++"><b>{{ k }}</b></p>
  <p v-for="k in list" :key="k" v-bind="{ is: m % 2 ? 'x-box' : 'p' }" @click="m++"><b>{{ k }}</b></p>
  <p v-for="k in list" :key="k" :inner-html.prop="m % 2 ? s : nil" @click="m++"><b>{{ k }}</b></p>
  <p v-for="k in list" :key="k" @click="m++"><b v-if="k > m % 3">{{ k }}</b><i v-else v-for="j in k" @focus="log(j, k)">{{ j }}</i></p>
  <p v-for="k in list" :key="k" @click="m++"><b v-for="j in 3" v-if="j > k" @focus="log(j, k)">{{ j }}</b><i v-else>{{ j }}</i>{{ s }}</p>
  <p v-for="k in list" :key="k" @click="m++"></p>
  <p v-for="k in list" :key="k"><template v-if="yes" :title="log(1)" @click="n++"><b @click="m++">{{ k }}</b></template></p>
  <p v-for="k in list" @click="m++"><b :class="[s, { a: k > m, b: 0 }, [nil, 1, ['', 'c']]]" class="d"></b></p>
  <p v-for="k in list" @click="m++"><b :class="m % 2 ? {} : nil"></b></p>
  <p v-for="k in list" @click="obj.b.c++"><b :class="{ a: obj }"></b></p>
  <p v-for="k in list" @click="obj.b.c = !obj.b.c"><b :class="obj.b"></b></p>
  <p v-for="k in list" @click="$set(obj.b, 'd' + k, true)"><b :class="[obj.b]"></b></p>
  <p v-for="k in list" :key="k" @click="m++"><b style="order: 1" @focus="$event.target.style.order = 9"></b></p>
  <p v-for="k in list" :key="k" @click="m++"><b><i style="order: 1"></i></b><u @focus="$event.target.parentNode.querySelector('i').style.order = 9"></u></p>
  <svg><a v-for="k in list" :key="k % m" @click="m++"><title>{{ k }}</title></a></svg>
  <p v-for="k in list" :key="k" @click.once="log(k); m++" :title.sync="s">{{ _$v }}</p>
`

// On Vue 2, `:onclick` would write a function's source into the page.
const VUE2_CONTENTS = CONTENTS.filter((row) => !row.includes(':onclick'))

// Vue 2 throws in the middle of a patch when keys repeat.
const VUE2_SURROUNDINGS = SURROUNDINGS.filter((row) => !/k === 3 \? 2|2, 3, 2, 3/.test(row))

export const rowCases = [
  ...casesWith({ vue: 2, forms: ['string'] }, VUE2_CONTENTS.map(inRoot)),
  ...casesWith(
    { vue: 2, forms: ['string', 'hydrate'] },
    [...VUE2_SURROUNDINGS, ...VUE2].map(inRoot),
  ),
  ...casesWith({ vue: 3, forms: ['string'] }, CONTENTS.map(inRoot)),
  ...casesWith({ vue: 3, forms: ['string', 'hydrate'] }, SURROUNDINGS.map(inRoot)),
  ...casesWith({ vue: 3, forms: ['string'], scoped: true }, [LIST]),
]
