// Cases for mounting in place: any other case, as a page's own markup, and some of its own.

const SURROUNDINGS = [
  (inner) => inner,
  (inner) => `<div v-cloak>\n  <h1> A  <b>title</b>\n</h1>\n  ${inner}\n  <p>after</p>\n</div>`,
  (inner) => `<div><section>a <!-- b --> c<div>${inner}</div>${inner}</section></div>`,
  (inner) => `<div>${inner}<style>a {}</style> text</div>`,
]

const WRITTEN = [
  '<div><ul><li>first</li><li v-for="i in list" :key="i">{{ i }}</li> <li>last</li></ul></div>',
  '<div><p>a {{ n }} b <input> c {{ s }}</p><p>{{ n }}{{ s }}</p></div>',
  '<div><b v-if="yes">a</b> <!-- c --> <i v-else-if="no">b</i> <u v-else>c</u>tail<hr></div>',
  '<div><template v-if="yes">a<b>b</b></template><template v-else>c</template><p>d</p></div>',
  '<div><input :type="yes ? `text` : `radio`" v-model="field" v-if="yes"><b v-else>a</b><p>b</p></div>',
  '<div><select><option v-for="i in list">{{ i }}</option><option>x</option></select><hr></div>',
  '<div><select><option>a</option><option selected>b</option></select><textarea>{{ s }}</textarea></div>',
  '<div><svg><g><circle v-for="i in list" :r="i"></circle></g></svg><svg><path d="M0 0"></path></svg></div>',
  '<div><p v-pre>{{ a }} <b v-cloak :a="b">c</b><x-box></x-box></p><p v-pre> {{ b }} </p><p v-cloak>{{ n }}</p></div>',
  '<div><noscript><img src="data:,"></noscript><p>a<noscript>b &amp; c</noscript></p><p>{{ n }}</p></div>',
  '<div><template><b>a</b></template><pre>\n\n a\n <b>{{ n }}</b>\n</pre><textarea>\n\na</textarea></div>',
  '<div><p ref="held">a</p><p key="a">b</p><video muted></video><p v-once>{{ n }}</p><hr></div>',
  '<div><table><tbody><tr><td>a</td><td v-if="yes">b</td></tr><tr v-for="i in list"><td>{{ i }}</td></tr></tbody></table></div>',
  '<div><p><transition><b v-if="yes">a</b></transition></p><p><x-box>{{ n }}</x-box></p></div>',
  '<div><p>{{ yes ? n : absent.deeper }}</p><p>kept</p></div>',
  '<div><p>{{ yes ? absent.deeper : n }}</p><p>kept</p></div>',
  '<div><h1><b>kept</b></h1><a v-once>{{ m }}</a><p>{{ yes ? absent.deeper : n }}</p></div>',
  '<div><input disabled value="a" class=" b  c " style="color:red"><details open><summary>a</summary></details></div>',
]

const WRITTEN_FOR_VUE3 = [
  'text <p>a</p> {{ n }}<p v-if="yes">b</p>',
  '<x-box>{{ n }}</x-box>',
  '<p v-if="yes">a</p><b v-else>b</b>',
  '<style>a {}</style><p>{{ n }}</p>',
  '<p id="near">a</p><div><teleport to="#near"><b v-if="yes">{{ n }}</b></teleport></div>',
  '<p id="near" :title="s">a</p><teleport to="#near">{{ n }}</teleport><teleport to="#far">{{ s }}</teleport><hr>',
  '<div><p>a<suspense><b v-if="yes">b</b><i v-else>c</i></suspense>d</p></div>',
  '<div><p><b v-memo="[n]">{{ s }}</b> <b v-for="i in list" v-memo="[i]">{{ i }}</b></p></div>',
]

// Static markup that Vue would spoil or run. docs/pages.md says that it stays as it was sent.
const STAYS_AS_SENT = new RegExp(
  [
    /<script/,
    // Attributes that Vue cannot read, or takes for a property.
    /<p (=a|a"b|v-if>|v-for>|v-for="list"|v-=|v-:|constructor|textContent|ref_for|title="[^"]*$)/,
    /(<div>| text )<p v-else>/,
    // Values that it reads otherwise than HTML does.
    /=("[^"]*|'[^']*)&nbsp;|draggable="x?"|type="range"|<details open|<audio muted|start="03"|<pre[^>]* width=/,
    /; bad"|display: nonsense/,
    // Elements that it puts in the wrong namespace.
    /<title><b>|<mi><b>/,
    // Vue throws as it mounts these from a page.
    /type="file" v-model|#foot v-else/,
  ]
    .map(({ source }) => source)
    .join('|'),
)

/** Nodes that Vue holds are not removed from outside here: Vue then fails in ways of its own. */
export function inPlaceCases(vue, others) {
  const written = [...WRITTEN, ...(vue === 3 ? WRITTEN_FOR_VUE3 : [])]
  const surrounded = others
    .filter(({ template, vueccText }) => vueccText === undefined && !STAYS_AS_SENT.test(template))
    .map((other, index) => {
      const surround = SURROUNDINGS[(other.seed ?? index) % SURROUNDINGS.length]
      return { ...other, template: surround(other.template) }
    })
  return [...written.map((template) => ({ template, group: 'in place' })), ...surrounded].map(
    (item) => ({ ...item, form: 'dom', inPlace: true, rearranged: false }),
  )
}
