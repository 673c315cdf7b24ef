// Where the official server compilers are wrong. Each repair is an edit to their source, and where
// vuecc's code differs from the official code it must equal the repaired compiler's, byte for byte.
import { createRequire } from 'node:module'
import { loadVue2, loadVue3, once } from '../support/oracles.js'

const { decodeHTMLAttribute } = createRequire(import.meta.resolve('@vue/compiler-core'))('entities')

const asText = (value) =>
  value
    .replace(/&[#\w]+[;=]?/g, (text) =>
      decodeHTMLAttribute(text) === text ? text : `&amp;${text.slice(1)}`,
    )
    .replaceAll('"', '&quot;')

const AS_TEXT = "require('as-text')"

const VUE2 = [
  // A fixed attribute value stays text.
  [/(?<=="\$\{)JSON\.parse\((value|staticClass)\)/g, `${AS_TEXT}($&)`],
  [/(?<= style=)\$\{JSON\.stringify\(staticStyle\)\}/g, `"$\{${AS_TEXT}(staticStyle)}"`],
  // So does a directive under v-pre.
  [/function processRawAttrs\(el\) \{/g, '$& el.isRaw = true;'],
  [
    /(?<=binding = |tyleBinding(?:,| \|\|) |\(|\|\| )(el|node)(?=\.attrsMap\['v-(html|text|show|bind|bind\.prop|model)'\]\)|\.attrsMap\['v-html'\] \|)/g,
    '($1.isRaw ? { attrsMap: {} } : $1)',
  ],
  // An empty <template> gives code that runs, and renders nothing.
  [/mergedSegments\.join\('\+'\)/g, `$& || '""'`],
  [/\? genChildrenAsStringNode\(el, state\)/g, "$& || 'void 0'"],
  // A comment stays a comment.
  [/(?<=genSSRElement\(el, state\) : )genText\(el\)/g, 'genNode(el, state)'],
]

const VUE3 = {
  // A server's function has no cache for v-memo.
  'compiler-core': [[/(?<=isTemplateNode\(node\);\s+const memo = )/g, '!context.inSSR && ']],
  'compiler-ssr': [
    // An empty `class` does not hide the bound one.
    [/(?<=\$\{binding\}=")\.\+/g, '[^]*'],
    // Only v-else and v-else-if continue a chain.
    [/(?<=findDir\(c, )\/else\//g, '/^else(-if)?$$/'],
  ],
}

const repairWith = (edits) => (source) =>
  edits.reduce((text, [pattern, replacement]) => {
    if (text.search(pattern) < 0) throw new Error(`The official source has no ${pattern}.`)
    return text.replace(pattern, replacement)
  }, source)

const repairedVue3 = (mode) =>
  once(() => loadVue3(mode, 'compiler-ssr', (name) => repairWith(VUE3[name] ?? [])))

export const repaired = {
  vue2: once(() => loadVue2('development', { 'as-text': asText }, repairWith(VUE2))),
  vue3Server: repairedVue3('development'),
  vue3ServerProduction: repairedVue3('production'),
}
