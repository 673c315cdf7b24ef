// How the browser builds read markup, which is not always how the Node compilers do.
import { casesWith, inRoot, lines } from './lines.js'

const TEXT = [
  'a\r\nb\rc',
  'a\r\n&amp;\rb',
  'a\0b',
  'a\0&amp;b',
  'a\u00a0 \u2003\ufeff b',
  '<b>a</b>\u00a0<b>b</b>',
  '\u2028\u2029 \ud800 \udc00 😀 欢迎',
  '<b>a</b> <b>b</b>\n<b>c</b>\t\f<b> </b><b>\n</b>',
  '<pre>\n\n a\n</pre><pre>\r\nb\r\n</pre><textarea>\n\nc</textarea><textarea>\r\nd</textarea>',
  '<pre> <b> a  b </b>\n {{ n }} </pre>',
  '<p title="a\r\nb\tc\0d" class=" a \n b "></p>',
  '<p :title="n +\r\n m">{{\r\nn\r\n}}</p>',
  'back\\slash `tick` ${n} "double" \'single\' </script',
  ...lines`
    &lt;b&gt; &amp;amp; &nbsp; &copy; &copy2031 &notit; &notin; &NotEqualTilde; &nosuch; &
    &#65; &#x41; &#65 &#0; &#128; &#xD800; &#x110000; &#13; &#10; &#; &#x;
    &#123;&#123; n &#125;&#125;
    <p title="&lt;&gt;&quot;&amp;&#39; &nbsp; &#039; &eacute; &#10; &#9; &amp;lt;"></p>
    <a href="?a=1&copy=2&amp;b&#10;c&notit" title='"'></a>
    <p :title="yes &amp;&amp; n &lt; m ? &quot;a&quot; : &#39;b&#39;"></p>
    <p :title="'&nbsp;&#039;.length + &#039;'"></p>
    <x-props :p="[{&quot;k&quot;:&quot;a|b \u00e9 &lt;\/i&gt;&quot;}]"></x-props>
    {{ n < m }} {{ n > m }} {{ yes && n }} {{ n &lt; m }} {{ '&copy;' }}
    {{ n<m }} <b>after</b>
    {{ "<b>x</b>" }}
    {{ yes&&copy }}
    {{ n }}{{ m }} {{n}} { {{ s }} } }}
    {{ n
    {{}} {{ }}
    {{{ n }}}
    {{ nil }} {{ undefined }} {{ list }} {{ obj.b }} {{ html }} {{ new Map([[1, 2]]) }}
    a < b <3 <> c <
    a <?php b ?> c
    a </ b> c </> d
    a &amp; <![CDATA[ b &amp; ]]> c
    <svg><![CDATA[ a &amp; <b> ]]></svg>
    <!doctype html>a<!bogus>b
    a<!-- comment -->b <!-- c --> <b></b> <!--[if IE]>x<![endif]--><![if x]>y<![endif]>
    <!----><!--> a --><!-- {{ n }} &amp; --!> b -->
    <textarea><b>x</b> {{ n }}</textarea>
    <textarea><b>x</b> &amp; <!-- c --></textarea>
    <title><b>x</b> &amp; {{ n }}</title>
    <style>p { color: red }</style><script>n < 1</script>a
    <script type="text/x-template"><p>{{ n }} &amp;</p></script>
    <script type="module"></script>
    <noscript><b>a</b></noscript><xmp><b>a</b></xmp>
  `,
]

const TAGS = lines`
  <p>a<p>b<div>c</div>
  <ul><li>a<li>b</ul><dl><dt>a<dd>b</dl>
  <select><option>a<option>b</select>
  <table><tr><td>a<td>{{ n }}<tr><td>c</table>
  <b><i>a</b></i>
  a</p>b</br>c</span>d
  <b>a
  <p/>a<br/><x-count/>b<input/>
  <DIV Title="a" :LANG="s">a</div><Br>
  <p title="a" title="b" :lang="n" :lang="m"></p>
  <p title=a lang='b' dir = "ltr" hidden id="">a</p>
  <p title="a"lang="b" data-a=b/ data-b=a"b>a</p>
  <p class="" style=""></p><p class style></p>
  <p title="{{ n }}" class="{{ n }}"></p>
  <p constructor="a" tostring="c" 1="d"></p>
  <p data-é="a" a.b="b" xml:lang="c"></p>
  <svg viewBox="0 0 1 1"><a xlink:href="#a"><text>{{ n }}</text></a><foreignObject><p>a</p></foreignObject></svg>
  <svg><linearGradient :id="s"/><title><b>a</b></title><desc><b>a</b></desc></svg>
  <math><mi>{{ n }}</mi><annotation-xml encoding="text/html"><p>a</p></annotation-xml></math>
  <template><b>{{ n }}</b></template>
  <template>{{ nil }}</template><template>{{ n }}</template>
  <x-native title="a" label="b" :lang="s"></x-native><x-unknown :title="s">a</x-unknown>
  <p v-cloak>{{ n }}</p>
  <p v-pre :title="n" @click="a" v-if="no">{{ n }} &amp; <x-count></x-count><template v-if="no">a</template></p>
`

// The production builds recover from some of these and refuse the others.
const MISTAKES = lines`
  <p title=>a</p>
  <p =a>a</p>
  <p a"b='c'>a</p>
  <p title=a<b>a</p>
  <p / title="a">a</p>
  <p>a</p title="b"><b>c</b/>
  a</>b
  a<![CDATA[b]]>c
  <p v-if>a</p>
  <p v-else>a</p>
  <p v-if="no">a</p> text <p v-else>b</p>
  <p v-if="no">a</p><p v-else>b</p><p v-else>c</p>
  <p v-if="yes" key="a">a</p><p v-else key="a">b</p>
  <p v-for>a</p>
  <p v-for="list">a</p>
  <template v-for="k in list"><p :key="k">{{ k }}</p></template>
  <p :title></p>
  <p :title.camel=""></p>
  <p v-bind></p><p v-on></p>
  <p :[a b]="n"></p>
  <p :[list[0].j]="n"></p>
  <p :[attr="n"></p>
  <p v-="n" v-:a="n"></p>
  <p v-html></p>
  <p v-html="html">child</p>
  <p v-text="s">child</p>
  <p v-show></p>
  <p v-model="field"></p>
  <input v-model>
  <input v-model="(field)">
  <input v-model="n + 1">
  <input v-model:a="field">
  <input type="file" v-model="field">
  <input v-model="field" :value="s">
  <p v-slot="a">a</p>
  <x-box v-slot="a"><template #head>a</template></x-box>
  <x-box><template #head>a</template><template #head>b</template></x-box>
  <x-box><template #default>a</template>b</x-box>
  <slot v-probe></slot>
  <keep-alive><x-count></x-count><x-count></x-count></keep-alive>
  <transition><p>a</p><p>b</p></transition>
  <p :title="a b"></p>
  <p :title="if"></p>
`

const ROOTS = [
  '',
  ' ',
  '\u00a0\ufeff<p>{{ n }}</p>\u00a0',
  '\r\n<p>{{ n }}</p>\r\n',
  ...lines`
    text {{ n }}
    <p>a</p><p>{{ n }}</p>
    before<p>{{ n }}</p>after
    <!-- comment --><p>{{ n }}</p>
    <!-- comment -->
    <p v-if="yes">a</p><p v-else-if="n > 1">b</p><b v-else>c</b>
    <p v-if="no">a</p>
    <p v-for="k in list">{{ k }}</p>
    <p v-once>{{ n }}</p>
    <p v-pre>{{ n }}</p>
    <p v-cloak :title="s" @click="n++">{{ n }}</p>
    <template><p>{{ n }}</p></template>
    <slot>{{ n }}</slot>
    <x-count title="a"></x-count>
    <script>a</script>
    <p title="a
    <p>a<!-- b
    <p>a</p
    <p>a<
    <svg><![CDATA[a
    <svg><path :d="'M0 ' + n"/></svg>
  `,
]

const SPACED = inRoot('\n <b> a  b </b>\n <!-- c --> <b>{{ n }}</b> <i></i>\n')

export const markupCases = [
  ...casesWith({}, [...TEXT, ...TAGS, ...MISTAKES].map(inRoot)),
  ...casesWith({}, ROOTS),
  ...casesWith({ forms: ['selector', 'node'] }, [
    '\n<p :title="s" @click="n++">{{ n < m && yes }} &amp; <b>a</b></p>\n',
    '<table><tr is="x-count"></tr><tr is="vue:x-count"></tr></table>',
  ]),
  ...casesWith({ vue: 3, data: { id: 'a', dataX: 'b' } }, [
    '<p :id></p>',
    '<p :id="" :data-x=""></p>',
    '<p v-bind:id.attr></p>',
    '<p v-for="id in list" :id></p>',
  ]),
  ...[
    ['[[', ']]'],
    ['${', '}'],
    ['%', '%'],
    ['(*', '*)'],
    ['«', '»'],
    ['<%', '%>'],
  ].map(([open, close]) => ({
    template: inRoot(`${open} n ${close} {{ m }} <x-count></x-count> ${open}s${close}`),
    options: { delimiters: [open, close] },
  })),
  ...[true, false].map((comments) => ({
    template: inRoot(`<!-- ${comments} &amp; --><p v-if="yes">a</p><!-- b --><p v-else>c</p>`),
    options: { comments },
  })),
  ...['preserve', 'condense'].map((whitespace) => ({
    vue: 3,
    template: SPACED,
    options: { whitespace },
  })),
  {
    vue: 3,
    template: inRoot(
      '<x-count :p="n">a</x-count><Upper>b</Upper><component>c</component><transition>d</transition>',
    ),
    options: { customElements: ['x-count', 'Upper', 'component', 'transition'] },
  },
  // The official build takes `<m && m>` for a tag and drops it.
  { vue: 3, forms: ['string'], template: '<p>{{ n<m && m>n }}</p>', vueccText: 'true' },
]
