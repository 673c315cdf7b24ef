// Every built-in directive, through events and updates.
import { casesWith, inRoot, lines } from './lines.js'

const BOTH = lines`
  <p v-if="yes">a</p><p v-else-if="n > 1">b</p><p v-else>c</p>
  <input v-if="yes" title="a"><input v-else title="b">
  <template v-if="yes">a<b>{{ n }}</b></template><template v-else><b>c</b></template>
  <template v-if="yes"><p v-for="k in list">{{ k }}</p></template>
  <p v-if="log(no)">a</p><p v-else-if="log(yes)">{{ log(1) }}</p>
  a<p v-if="no"></p>b {{ n }}<p v-if="yes"></p>
  <p v-for="(row, index) in rows" :key="row.id">{{ index }} {{ row.name }}<b v-for="tag of row.tags">{{ tag }}</b></p>
  <p v-for="(value, key, index) in obj.b">{{ value }} {{ key }} {{ index }}</p>
  <p v-for="k in 3">{{ k }}</p><p v-for="k in s">{{ k }}</p><p v-for="k in nil">{{ k }}</p>
  <p v-for="k in [1, 2]">{{ k }} {{ n }}</p><p v-for="[a, b] in new Map([[n, m]])">{{ a + b }}</p>
  <p v-for="(, index) in list">{{ index }}</p>
  <template v-for="k in list"><dt>{{ k }}</dt><dd>static</dd></template>
  <template v-for="k in list" :key="k"><input><b>{{ k }}</b></template>
  <p v-for="k in list" :key="k" ref="items" @click="list.reverse()">{{ k }}</p>
  <p ref="one"></p><p :ref="tag"></p><x-count ref="child" v-if="yes"></x-count>
  <p :ref="element => log(element)"></p>
  <p :key="n"><input></p><p key="a">a</p>
  <p v-once :title="n">{{ n }}<x-props :p="n"></x-props></p>
  <p v-for="k in list" :key="k"><b v-once>{{ k }} {{ n }}</b></p>
  <p v-if="yes" v-once>{{ n }}</p><p v-else v-once>{{ m }}</p>
  <p v-show="yes" style="display: flex">a</p><x-count v-show="no"></x-count>
  <p v-html="html"></p><p v-text="html"></p><p v-html="'<b>open'"></p><p v-text="nil"></p>
  <p class="a  b" :class="{ on: yes, 'is-off': no, [s]: n }"></p><p :class="[s, { yes }, nil]"></p>
  <p :class="'a'" title="t" class="b"></p><p :class="nil"></p>
  <p style="color:red;;top : 1px; color: blue" :style="{ left: n + 'px' }"></p>
  <p style="background: url(data:image/gif;base64,); --my-Var: 1; /* c */ margin: 0 !important; bad"></p>
  <p :style="[{ fontSize: n + 'em' }, 'top: 0']"></p><p :style="'left:' + n + 'px'"></p>
  <p :title="nil" :hidden="no" :draggable="no" :aria-hidden="no" :tabindex="n" :data-a="obj"></p>
  <p :[attr]="s" :[nil]="n" title="static"></p>
  <p v-bind="{ title: s, class: 'a', style: { top: 0 } }" title="b" class="c" :lang="s"></p>
  <p title="b" v-bind="obj.b" v-bind:c="n"></p>
  <p :text-content.prop="s"></p><svg :view-box.camel="'0 0 1 ' + n"></svg><p :[attr].prop="s"></p>
  <p :title="log(1)" :class="log(2)" :key="log(3)" :style="log(nil)" v-probe="log(4)">{{ log(5) }}</p>
  <input :value="'a'"><input value="b"><input :value="s"><input type="checkbox" :checked="true">{{ n }}
  <video muted></video><video :muted="yes"></video><option :selected="yes">a</option>
  <p v-probe></p><p v-probe:arg.a.b="n + 1"></p><p v-probe:[attr]="{ n }"><b>a</b></p>
  <p v-if="yes" v-probe="'constant'"></p><x-count v-probe="n"></x-count>
  <p v-unknown="n"></p>
  <input v-model="field">{{ field }}
  <input v-model.lazy="field"><input v-model.trim="s"><input v-model.number="n">
  <input type="number" v-model="n"><input type="range" v-model="m">
  <textarea v-model="obj.a"></textarea><input v-model="obj['b'].c"><input v-model="list[n]">
  <input v-model="obj.added"><input v-model="obj[attr]"><input v-model="rows[list[0]].name">
  <input v-for="row in rows" v-model="row.name" @input="log(row.name)">
  <input type="checkbox" v-model="flag"><input type="checkbox" v-model="out" true-value="y" :false-value="n">
  <input type="checkbox" v-model="picked" :value="1"><input type="checkbox" v-model.number="picked" value="2">
  <input type="radio" v-model="choice" value="a"><input type="radio" v-model="choice" :value="obj.b">
  <select v-model="choice"><option>a</option><option value="b">B</option><option :value="3">c</option></select>
  <select v-model.number="picked" multiple><option v-for="k in list">{{ k }}</option></select>
  <input :type="yes ? 'checkbox' : 'text'" v-model="flag">
  <input v-bind="{ type: 'radio' }" v-model="choice" value="z" v-if="yes"><b v-else>b</b>
`

const VUE_2 = lines`
  {{ s | upper }} {{ n | wrap(m, 'a') | upper }} {{ yes || no }} {{ (n | m) }} {{ '|' | wrap }}
  <p :title="s | upper" :class="/a|b/.test(s) | wrap" :lang="n / m | wrap"></p>
  {{ s | unknown }}
  <p v-for="k in list" v-if="k > 1">{{ k }}</p><p v-else>else</p>
  <x-model :p.sync="obj.a" :value.sync="s"></x-model><x-model v-bind.sync="obj.b"></x-model>
  <x-model :[attr].sync="n" :camel-case.sync="m"></x-model>
`

const VUE_3 = lines`
  {{ n | m }}
  <p v-memo="[yes]">{{ n }} {{ log(m) }}</p>
  <p v-for="row in rows" :key="row.id" v-memo="[row.id === n]">{{ row.name }} {{ n }}</p>
  <p v-if="yes" v-memo="[]">{{ n }}</p><x-props v-memo="[yes]" :p="n"></x-props>
  <p .title="s" :lang.attr="s"></p><input :value.attr="s">
  <p @vue:mounted="log('mounted')" @vue:updated="log('updated')">static</p>
  <p :onFocus="bump" @focus="log(1)"></p>
`

export const directiveCases = [
  ...casesWith({}, BOTH.map(inRoot)),
  ...casesWith({ vue: 2 }, VUE_2.map(inRoot)),
  ...casesWith({ vue: 3 }, VUE_3.map(inRoot)),
]
