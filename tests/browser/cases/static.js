// Static markup must come out as Vue makes it, node by node. Each trap here sits in a run that is long
// enough for a build-time compiler to hand to the HTML parser.
import { casesWith, inRoot, lines } from './lines.js'

/** Markup that the HTML parser builds differently from `createElement` and `setAttribute`. */
export const TRAPS = [
  '<pre>\n\nsecond line</pre>',
  '<pre><b></b>\nafter</pre><pre>&#10;entity</pre>',
  '<listing>\nline</listing>',
  '<textarea>\n\nsecond line</textarea>',
  '<p title="a\rb\0c">a\rb\0c &#13; &#0;</p>',
  '<pre>a\r\nb\rc</pre>',
  '<p>\ud800 \u00a0 \u2028 \ufeff \x01 \x7f \x85 \\ ` ${n}</p>',
  ...lines`
    <p><div>block</div></p>
    <p><span><ul><li>deep block</li></ul></span></p>
    <p><b><p>inner</p></b></p>
    <p><hr><table></table></p>
    <p><button><div>shielded</div></button></p>
    <p><search>a</search><dialog>b</dialog><center>c</center><summary>d</summary></p>
    <a href="#a"><span><a href="#b">inner</a></span></a>
    <button><b><button>inner</button></b></button>
    <form><div><form><b>inner</b></form></div></form>
    <nobr><nobr>inner</nobr></nobr>
    <h1><h2>inner</h2></h1>
    <li><div><li>inner</li></div></li>
    <dd><span><dt>inner</dt></span></dd>
    <ruby>a<rb>b<rt>c<rp>d</rp></rt></rb></ruby>
    <option><b><option>inner</option></b></option>
    <b><b><b><b><p>five</p></b></b></b></b>
    <table><tr><td>no body</td></tr></table>
    <table><tbody><td>no row</td></tbody></table>
    <table><col><div>block</div>text</table>
    <table> <caption>a</caption> <colgroup> <col> </colgroup> <tbody> <tr> <td>b</td> </tr> </tbody> </table>
    <table><tbody><tr>text<b>bold</b></tr></tbody></table>
    <table><form><input type="hidden"></form><table></table></table>
    <table><tbody><tr><td><div><td>cell in cell</td></div></td></tr></tbody></table>
    <tr><td>stray row</td></tr><caption>a</caption><col><tbody></tbody>
    <select><div>block</div><option><b>bold</b></option><input><select></select></select>
    <select><optgroup label="a"><optgroup label="b"></optgroup><hr></optgroup></select>
    <select value="b"><option>a</option><option>b</option></select>
    <select><option>a</option><option selected>b</option><option selected>c</option></select>
    <select multiple><option selected>a</option><option selected value="">b</option></select>
    <select><button><selectedcontent></selectedcontent></button><option>a</option></select>
    <textarea value="a"></textarea><textarea>&lt;/textarea&gt; &amp;amp;</textarea>
    <input value="a" type="text"><input value="150" type="range" max="200"><input type="checkbox" checked>
    <input type="checkbox" checked="false" indeterminate="true"><input type="radio" value="a" checked="checked">
    <input type="checkbox" :value="1"><input :value="'a'"><input type="number" value="x">
    <input disabled="disabled" readonly="readonly" required="false" autocomplete="OFF" maxlength="03">
    <button type="BUTTON" value="a" disabled="true">a</button><progress value="0.50"></progress><meter value="01"></meter>
    <ol start="03" reversed="reversed"><li value="07">a</li></ol>
    <p hidden="hidden" tabindex="01" draggable="" spellcheck="" contenteditable="" translate="no">a</p>
    <p hidden="until-found" draggable="x" contenteditable="plaintext-only" spellcheck="no" inert="x">a</p>
    <p tabIndex="1" className="a" dataFoo="b" ID="upper" innerHTML="<b>a</b>">a</p>
    <p textContent="a"></p><p innerText="b"></p><a text="c" hash="d"></a><label htmlFor="a" for="b"></label>
    <img width="10px" height="50%" alt=""><canvas width="010"></canvas><table width="5" border=""></table>
    <table><tbody><tr><td colspan="02" rowSpan="x" nowrap="nowrap">a</td></tr></tbody></table>
    <video muted autoplay="autoplay" volume="0.5" controls="controls"></video><audio muted="muted"></audio>
    <details open="open" name="a"><summary>a</summary></details><details open name="a"></details>
    <p style="color:RED;margin:0 0 0 0">a</p>
    <p style="color: red; nonsense: 1; top: 1px !important; --a: {b}" title="after">a</p>
    <p style="display: -webkit-box; display: nonsense; fontSize: 1px">a</p>
    <p style="">a</p><p class="">b</p><p class>c</p><p class="  a   b ">d</p>
    <p title="t" style="top: 0" class="c" id="i" lang="l">order</p>
    <p title='"double" &amp; &lt;b&gt; &nbsp; &#39;' data-a="&amp;amp;" 2="b" 1="a">&lt;b&gt; &amp;lt; "</p>
    <p key="k">a</p><p ref="named">b</p><p slot="s">c</p><p ref_for="a" ref_key="b">d</p>
    <p title="a" title="b" class="c" class="d">duplicates</p>
    <p :title="'constant'" :class="['a', { b: true }]" :style="{ top: 0 }" :hidden="false">{{ 1 + 1 }}</p>
    <p v-html="'<b>open'"></p><p v-text="'<b>'"></p><p v-show="false">a</p>
    <p>{{ null.a }}</p>
    <p v-pre :title="n" @click="a">{{ n }}<template><b>a</b></template></p>
    <p v-cloak>a</p><p v-once>b</p><p v-probe>c</p>
    <p>a<!-- <b> &amp; -- > -->b</p>
    <p>a<style>b {}</style>b</p><p>a<template>b</template>c</p>
    <template><b>content</b></template><template shadowrootmode="open"><b>a</b></template>
    <iframe><b>&lt;a&gt;</b></iframe>
    <noscript><b>a &amp; b</b></noscript><noembed><b>a</b></noembed><noframes><b>a</b></noframes>
    <xmp><b>&lt;</b></xmp><plaintext><b>a</b></plaintext><title>a &amp; b</title>
    <html lang="a"><head><meta name="a"></head><body title="b">a</body></html><frameset><frame></frameset>
    <image alt="a"></image><keygen>a<basefont>b</basefont><bgsound>c</bgsound><isindex>
    <br></br><wbr>a</wbr><param>b<track>c<source>d
    <object><p>a</p></object><marquee><p>b</p></marquee>
    <script type="text/x-template"><b>&amp;</b></script>
    <x-native label="a" title="b"><b>child</b></x-native>
    <button is="x-button">customised</button>
    <x-unknown label="a">a</x-unknown><unknown>b</unknown><DIV>c</DIV><o:p>d</o:p>
    <svg viewBox="0 0 1 1" class="icon"><path d="M0 0"/><use xlink:href="#a" xml:lang="b"/></svg>
    <svg viewbox="0 0 1 1" xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"><clippath/><clipPath/><g fooBar="a"/></svg>
    <svg><p>breaks out</p><g><b>a</b></g><font color="a"></font></svg>
    <svg><foreignObject><p>a</p><svg><a>b</a></svg></foreignObject><title><b>c</b></title><desc><a>d</a></desc></svg>
    <svg style="top:0"><image/><a><text>a</text></a><input></svg>
    <circle r="1"></circle><g><a>outside svg</a></g><mi>x</mi>
    <math><mi><b>a</b></mi><mrow><p>b</p></mrow><annotation-xml encoding="text/html"><p>c</p></annotation-xml></math>
  `,
]

const ROW = '<div class="row"><b>bold</b> and <i title="t">slanted</i></div>'
const RUN = ROW.repeat(8)
const PHRASES = '<span class="a"><b>bold</b> text</span>'.repeat(10)
const repeat = (markup) => markup.repeat(24)

// Here the run is harmless in itself, and what is around it matters.
const SURROUNDINGS = lines`
  ${RUN}
  text ${RUN} text
  ${RUN}{{ n === 5 && yes && $el.querySelector?.('[data-edited]') && fail() }}
  {{ n }} text ${RUN} text {{ n }}${RUN}<p v-if="yes">a</p>${RUN}
  <div :title="s" @click="n++">${RUN}</div>
  <div v-if="yes">${RUN}</div>
  <div v-if="yes">${RUN}</div><div v-else>{{ n }}</div>
  <div v-if="yes" :title="s">${RUN}</div><div v-else :title="s">${PHRASES}</div>
  <div v-if="yes">${RUN}</div><div v-else><input></div>
  <div v-if="yes">${RUN}</div><div v-else v-html="html"></div>
  <template v-if="yes">${RUN}</template><template v-else>${PHRASES}</template>
  <template v-if="yes"><p>a</p></template><div :title="s">${RUN}</div><div :title="s"><input></div>
  <div v-for="k in list" :key="k">${RUN}{{ k }}</div>
  <div v-for="k in list">${RUN}</div>
  <template v-for="k in list">${RUN}</template>
  <template v-for="k in list" :key="k">${PHRASES}</template>
  <div :key="n">${RUN}</div>
  <div v-once>${RUN}{{ n }}</div>
  <div :key="n === 5 && yes"><div v-once>${RUN}</div></div>
  <div :key="n === 5 && yes"><div v-memo="[]">${RUN}</div></div>
  <p v-once><b v-if="yes"></b></p>${RUN}{{ no && fail() }}
  <div v-pre>${RUN}{{ n }}</div>
  <div v-show="yes" ref="held">${RUN}</div>
  <div v-probe="n">${RUN}</div>
  <div v-html="html">${RUN}</div>
  <div v-bind="yes ? { innerHTML: 'bound' } : {}">${RUN}</div>
  <div :text-content.prop="s">${RUN}</div>
  <div contenteditable="true">${RUN}</div>
  <component :is="tag">${RUN}</component>
  <component :is="yes ? 'table' : 'svg'">${repeat('<a><b>a</b></a>')}</component>
  <p :title="s">${RUN}</p>
  <a :title="s">${repeat('<a>a</a>')}</a>
  <form :title="s">${RUN}<form><input></form></form>
  <pre :title="s">${PHRASES}</pre>
  <textarea :title="s">${PHRASES}</textarea>
  <table :title="s">${repeat('<tr><td>a</td></tr>')}</table>
  <table><tbody :title="s">${repeat('<tr><td>a</td></tr>')}</tbody></table>
  <table><tbody><tr :title="s">${repeat('<td>a</td>')}</tr></tbody></table>
  <table :title="s">${RUN}</table>
  <table><colgroup :title="s">${repeat('<col>')}</colgroup></table>
  <ul :title="s">${repeat('<li>a</li>')}<li>{{ n }}</li></ul>
  <select v-model="choice">${repeat('<option value="z">z</option>')}<option>a</option><option :value="2">b</option></select>
  <select :title="s">${repeat('<option>z</option>')}</select>
  <select :value="choice">${repeat('<option>z</option>')}<option>b</option></select>
  <svg :width="n">${repeat('<a><text>a</text></a>')}</svg>
  <svg><g v-if="yes">${repeat('<path d="M0 0"/>')}</g></svg>
  <svg><foreignObject :width="n">${RUN}</foreignObject></svg>
  <math :title="s">${repeat('<mi>a</mi>')}</math>
  <template :title="s">${RUN}</template>
  <x-native :title="s">${RUN}</x-native>
  <x-box>${RUN}</x-box>
  <x-box v-slot="{ v }"><div>${RUN}</div>{{ v }}</x-box>
  <x-twice><div>${RUN}</div></x-twice>
  <x-outline>${RUN}</x-outline>
  <x-outline><div>${RUN}</div><div v-if="yes">${RUN}</div></x-outline>
  <x-swap :p="yes"><template #head><div>${RUN}</div></template><template #foot><div>${PHRASES}</div></template></x-swap>
  <x-svg>${repeat('<a><text>a</text></a>')}</x-svg>
  <x-svg><x-links></x-links></x-svg>
  <x-scoped><div>${RUN}</div></x-scoped>
  <x-scoped><x-page></x-page></x-scoped>
  <x-page class="passed" :title="s" @click="n++"></x-page><x-page v-for="k in list" :key="k"></x-page>
  <x-fallback></x-fallback>
  <x-fallback><div v-if="yes">${PHRASES}</div></x-fallback>
  <x-wrapped><template v-if="yes"><div>${PHRASES}</div></template></x-wrapped>
  <x-slotted><div>${RUN}</div></x-slotted>
  <form><x-form></x-form></form>
  <slot>${RUN}</slot>
  <x-count inline-template><div>${RUN}{{ count }}</div></x-count>
  <keep-alive><component :is="view"></component></keep-alive>
  <keep-alive><x-fragment v-if="yes"></x-fragment><x-page v-else></x-page></keep-alive>
  <transition :css="false"><div v-if="yes">${RUN}</div></transition>
  <transition-group tag="div" :css="false"><div v-for="k in 2" :key="k">${RUN}</div></transition-group>
`

const TELEPORTS = lines`
  <teleport to="#far">${RUN}</teleport>
  <teleport to="#far" :disabled="yes">${RUN}{{ n }}</teleport>
  <teleport to="#far" v-if="yes"><div>${RUN}</div></teleport>
  <teleport to="#far" :disabled="no"><x-fragment></x-fragment></teleport>
  <suspense><div>${RUN}</div></suspense>
  <div v-memo="[yes]">${RUN}{{ n }}</div>
`

const components = {
  'x-fragment': { template: RUN },
  'x-links': { template: `<a>${repeat('<a><title>a</title></a><span>b</span>')}</a>` },
  'x-form': { template: `<div><form>${RUN}<input name="a"></form></div>` },
  'x-fallback': {
    template: `<div><slot>${RUN}</slot></div>`,
    __scopeId: 'data-v-f',
    _scopeId: 'data-v-f',
  },
  'x-wrapped': { template: `<div><slot><div>${RUN}</div></slot></div>` },
  'x-slotted': {
    template: `<x-scoped><slot></slot></x-scoped>`,
    __scopeId: 'data-v-s',
    _scopeId: 'data-v-s',
  },
}
const withComponents = (testCase) =>
  /<x-(fragment|links|form|fallback|wrapped|slotted)/.test(testCase.template)
    ? { ...testCase, components }
    : testCase

const SERVED = inRoot(`<div>${RUN}</div><p @click="n++">{{ n }}</p>`)
const served = (run) => inRoot(`<div>${run}</div><p>1</p>`)
const strings = { forms: ['string'] }

export const staticCases = [
  ...casesWith(
    strings,
    TRAPS.map((trap) => inRoot(`<div v-if="yes"><div>${RUN}${trap}${ROW}</div></div>{{ n }}`)),
  ),
  // The browser has repaired these already, which makes other trees.
  ...casesWith(
    { forms: ['dom'] },
    TRAPS.map((trap) => inRoot(`${trap}${RUN}{{ n }}`)),
  ),
  ...casesWith(strings, [...SURROUNDINGS.map(inRoot), RUN, `text${RUN}`, `<!-- c -->${RUN}`]),
  ...casesWith({ ...strings, vue: 3 }, TELEPORTS.map(inRoot)),
  ...casesWith(
    { ...strings, scoped: true },
    SURROUNDINGS.filter((markup, index) => index < 5 || markup.includes('<x-')).map(inRoot),
  ),
  ...casesWith({ forms: ['hydrate'] }, [...SURROUNDINGS.slice(0, 16).map(inRoot), RUN]),
  // Servers minify, reorder attributes and fall behind the template.
  ...[
    RUN.replaceAll('"', ''),
    RUN.replace('bold', 'stale'),
    RUN.replace('<i title="t">', '<i lang="l" title="t">'),
    RUN.replaceAll('</div>', '</div>\n'),
    ROW.repeat(7),
    ROW.repeat(9),
  ].map((run) => ({ template: SERVED, forms: ['hydrate'], serverHtml: served(run) })),
  ...casesWith({ ...strings, options: { comments: true } }, [
    inRoot(
      `<div><!-- first -->${RUN}<!-- a --!> b --><!--> c --><!-- &amp; <b> \r -->${RUN}</div>`,
    ),
  ]),
  ...casesWith({ ...strings, vue: 3, options: { whitespace: 'preserve' } }, [
    inRoot(`\n${ROW}\n <table>\n<tbody>\n</tbody>\n</table>\n`.repeat(8)),
  ]),
  ...casesWith({ ...strings, vue: 3, options: { customElements: ['x-count', 'b'] } }, [
    inRoot(`${RUN}<x-count label="a"></x-count>`),
  ]),
].map(withComponents)
