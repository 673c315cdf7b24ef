import * as Vue3 from 'vue3'
import * as two from 'vuecc/vue2'
import * as twoCsp from 'vuecc/vue2/csp'
import * as three from 'vuecc/vue3'
import * as threeCsp from 'vuecc/vue3/csp'

const messages: string[] = two.compile('<p/>', { tuned: true, delimiters: ['[', ']'] }).errors
const start: number | undefined = two.compile('<p/>', { outputSourceRange: true }).errors[0].start
const strip: two.ModuleOptions = {
  preTransformNode(element, { warn }) {
    element.attrsList = element.attrsList.filter(({ name }) => name !== 'data-test')
    warn('stripped', element, true)
  },
}
two.compile('<p/>', { modules: [strip], directives: { keep: () => true } }).ast?.children[0].type
two.generateCodeFrame(two.parseComponent('', { pad: 'line' }).template?.content ?? '', start)
twoCsp.compileToFunctions(messages[0], { warn: console.log }).staticRenderFns.length

three.install(Vue3, { hoistStatic: 'module' })
threeCsp.install(Vue3)
Vue3.createApp({ render: three.compileToFunction(document.body) })
const { code, explanation } = three.compile('<p/>', {
  dev: false,
  explain: true,
  onError: (error) => console.log(error.code + 1, error.at?.line, error.loc?.source),
})
console.log(code.length, explanation?.[0].reason, three.cacheStats().hits, three.clearCache())

// @ts-expect-error: not a mode
two.compile('<p/>', { whitespace: 'strip' })
// @ts-expect-error: without ranges, an error is a string
two.compile('<p/>').errors[0].msg
// @ts-expect-error: hooks need the complete build
twoCsp.compileToFunctions('<p/>', { modules: [] })
// @ts-expect-error: the wrong Vue
two.install(Vue3)
// @ts-expect-error: not supported
three.compile('<p/>', { nodeTransforms: [] })
// @ts-expect-error: only `compile` takes it
three.install(Vue3, { mode: 'module' })
