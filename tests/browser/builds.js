// The script tags that make up each way of loading Vue, as paths under the repository's root.

export const STRICT_POLICY = "script-src 'self' 'wasm-unsafe-eval'"

const vue2 = (name, dev) => `/node_modules/vue2/dist/${name}${dev ? '' : '.min'}.js`
const vue3 = (name, dev) => `/node_modules/vue/dist/${name}.global${dev ? '' : '.prod'}.js`

export const fullBuild = ({ vue, dev }) => (vue === 2 ? vue2 : vue3)('vue', dev)
export const runtimeBuild = ({ vue, dev }) => (vue === 2 ? vue2 : vue3)('vue.runtime', dev)

export function vueccBuild({ vue, dev, csp }) {
  if (csp) return `/dist/vuecc.vue${vue}.csp.prod.js`
  return `/dist/vuecc.vue${vue}.global${dev ? '' : '.prod'}.js`
}

export const officialScripts = (build) => [fullBuild(build)]
export const vueccScripts = (build) => [runtimeBuild(build), vueccBuild(build)]

export const scriptTags = (paths) => paths.map((path) => `<script src="${path}"></script>`).join('')

export const policyHeaders = (policy) => (policy ? { 'content-security-policy': policy } : {})

export function buildName({ vue, dev, csp }) {
  return `Vue ${vue}, ${csp ? 'strict policy' : dev ? 'development' : 'production'}`
}

export const BUILDS = [2, 3].flatMap((vue) => [{ vue }, { vue, dev: true }, { vue, csp: true }])

/** Shows `body`, followed by `scripts`. */
export function openPage({ page, server }, scripts, body = '') {
  return page.goto(server.add('/page.html', `<!doctype html><body>${body}${scriptTags(scripts)}`))
}

/** Defines `mountOn` and `htmlOf` in a page. */
export const MOUNT_ON = '/tests/browser/page/mount-on.js'
