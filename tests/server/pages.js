// Apps to render on a server, and the renderers. An app is plain data, so that a page can take it.
import { createRequire } from 'node:module'
import { join } from 'node:path'
import * as Vue3 from 'vue'
import { renderToString } from 'vue/server-renderer'
import { plugin } from 'vuecc/vue3/ssr'
import { fetchPackage } from '../support/packages.js'
import { Vue2 } from '../support/runtimes.js'

const DATA = {
  port: 'Oban & <Mull>',
  tides: [
    { id: 1, at: '04:10', isHigh: true },
    { id: 2, at: '10:25', isHigh: false },
  ],
  chosen: 2,
  units: ['m'],
  note: 'a "calm" day',
  markup: '<b>bold</b>',
  isShown: false,
  more: { title: 'More', 'data-n': 1 },
  count: 0,
}

const COMPONENTS = {
  'tide-card': {
    props: ['label'],
    template: `<section class="card"><h2>{{ label }}</h2><slot :size="2">none</slot><slot name="end"></slot></section>`,
  },
}

const SHARED = {
  text: `<h1 class="top" :title="note" style="color: red">{{ port }} &amp; beyond</h1>`,
  bindings: `<p class="a" :class="{ b: !isShown }" style="top: 0" :style="{ left: '1px' }" v-show="isShown" v-bind="more">x</p>`,
  content: `<p v-html="markup"></p><p v-text="markup"></p>`,
  lists: `<ul><li v-for="tide in tides" :key="tide.id"><b v-if="tide.isHigh">{{ tide.at }}</b><i v-else>low</i></li></ul><hr v-if="isShown">`,
  forms: `<input v-model="note"><input type="checkbox" value="m" v-model="units"><input type="radio" :value="2" v-model="chosen"><textarea v-model="port"></textarea>`,
  select: `<select v-model="chosen"><option v-for="tide in tides" :value="tide.id">{{ tide.at }}</option></select>`,
  slots: `<tide-card label="A" class="wide"><template #default="{ size }">{{ size }} {{ port }}</template><template #end><tide-card label="B"></tide-card></template></tide-card>`,
  dynamic: `<component :is="'tide-card'" :label="port"><em>in</em></component>`,
}

const ONLY = {
  2: { transition: `<transition><p v-if="!isShown">fades</p></transition>` },
  3: {
    transitions: `<Transition><p v-if="!isShown">fades</p></Transition><TransitionGroup tag="ol"><li v-for="tide in tides" :key="tide.id">{{ tide.at }}</li></TransitionGroup>`,
    suspense: `<Suspense><p>{{ port }}</p></Suspense><KeepAlive><tide-card label="kept"/></KeepAlive>`,
    'slots as vnodes': `<component :is="'aside'"><b :class="{ on: count }">{{ port }}</b><i v-for="tide in tides">{{ tide.at }}</i></component>`,
  },
}

/** Each app has a button that counts its clicks. */
export const appsOf = (version) =>
  Object.entries({ ...SHARED, ...ONLY[version] }).map(([name, markup]) => ({
    name,
    template: `<main>${markup}<button @click="count++">{{ count }}</button></main>`,
    data: DATA,
    components: COMPONENTS,
  }))

/** Without the plugin, Vue's renderer runs the official compiler. */
export function renderVue3({ template, data = {}, components = {} }, { usesPlugin = true } = {}) {
  const app = Vue3.createSSRApp({
    template,
    data: () => data,
    components: structuredClone(components),
  })
  return renderToString(usesPlugin ? app.use(plugin) : app)
}

export function renderVue2({ template, data = {}, components = {} }, { ssrCompileToFunctions }) {
  // This build has no dependencies, and does not look for a Vue of its own version.
  const file = join(fetchPackage('vue-server-renderer@2.7.16'), 'basic.js')
  const render = createRequire(import.meta.url)(file)
  const compiled = ({ template, ...rest }) => ({ ...rest, ...ssrCompileToFunctions(template) })
  const vm = new Vue2({
    ...compiled({ template }),
    data: structuredClone(data),
    components: Object.fromEntries(
      Object.entries(components).map(([name, options]) => [name, compiled(options)]),
    ),
  })
  return new Promise((resolve, reject) =>
    render(vm, (error, html) => (error ? reject(error) : resolve(html))),
  )
}
