// The script tags that make up each way of loading Vue, as paths under the repository's root.
import { basename } from 'node:path'
import { fetchPackage } from '../support/packages.js'

export const STRICT_POLICY = "script-src 'self' 'wasm-unsafe-eval'"

/** `runtime` is an npm package to take Vue from, in place of the pinned one. */
function vueFile(name, { vue, dev, runtime }) {
  const folder = runtime
    ? `/.corpus/${basename(fetchPackage(runtime))}`
    : `/node_modules/${vue === 2 ? 'vue2' : 'vue'}`
  const suffix = vue === 2 ? (dev ? '' : '.min') : `.global${dev ? '' : '.prod'}`
  return `${folder}/dist/${name}${suffix}.js`
}

export const fullBuild = (build) => vueFile('vue', build)
export const runtimeBuild = (build) => vueFile('vue.runtime', build)

export function vueccBuild({ vue, dev, csp }) {
  if (csp) return `/dist/vuecc.vue${vue}.csp.prod.js`
  return `/dist/vuecc.vue${vue}.global${dev ? '' : '.prod'}.js`
}

/** After a script's path, it gives the tag `data-in-place`. */
const IN_PLACE = '#in-place'

export const officialScripts = (build) => [fullBuild(build)]
export const vueccScripts = (build) => [
  runtimeBuild(build),
  vueccBuild(build) + (build.inPlace ? IN_PLACE : ''),
]

export const scriptTags = (paths) =>
  paths
    .map(
      (path) => `<script src="${path}"${path.endsWith(IN_PLACE) ? ' data-in-place' : ''}></script>`,
    )
    .join('')

export const policyHeaders = (policy) => (policy ? { 'content-security-policy': policy } : {})

export function buildName({ vue, dev, csp, inPlace, runtime = `Vue ${vue}` }) {
  return `${runtime}, ${csp ? 'strict policy' : dev ? 'development' : 'production'}${inPlace ? ', in place' : ''}`
}

export const BUILDS = [2, 3].flatMap((vue) => [{ vue }, { vue, dev: true }, { vue, csp: true }])

/** Shows `body`, followed by `scripts`. */
export function openPage({ page, server }, scripts, body = '') {
  return page.goto(server.add('/page.html', `<!doctype html><body>${body}${scriptTags(scripts)}`))
}

/** Defines `mountOn` and `htmlOf` in a page. */
export const MOUNT_ON = '/tests/browser/page/mount-on.js'
