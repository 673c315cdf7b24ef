// What a script tag does when it runs. It must get as far as its fallback in browsers from 2018, so
// nothing on that path may need a later library.
import { HOIST_STATIC, REUSE_ROWS } from './boundary.js'
import { cacheStats, clearCache } from './cache.js'
import { installer, installOrRefuse } from './install.js'
import { TUNED_FOR_PAGE } from './options.js'
import { logError } from './report.js'

/**
 * Runs the full build at `url` before the page's next script.
 * @param {string} url
 * @param {HTMLScriptElement} own
 * @param {import('./backend.js').Backend} backend
 */
function loadAtOnce(url, own, { toFunction }) {
  const count = document.scripts.length
  if (own.src && !own.async && !own.defer && document.contentType === 'text/html') {
    const copy = /** @type {HTMLScriptElement} */ (own.cloneNode())
    copy.src = url
    copy.integrity = ''
    copy.setAttribute('nonce', own.nonce ?? '')
    document.write(copy.outerHTML)
  }
  if (document.scripts.length > count) return
  // Only a tag that holds up the parser can write. A full build makes code from text anyway.
  const request = new XMLHttpRequest()
  request.open('GET', url, false)
  request.send()
  if (request.status > 299) throw new Error(url)
  toFunction(`${request.responseText}\nself.Vue=Vue`)()
}

const SAMPLE =
  '<p class="a" style="a:a"><a v-for="a in a" :key="a" :class="{a}" @click="a(a)">{{a}}</a> ' +
  '<input v-if="!a" v-model="a"><b v-else @click.stop="a=1"><slot/></b><x #a>a</x></p>'

/**
 * An engine compiles each WebAssembly function when it is first called. If the page has to wait
 * for something before it mounts, that work is done in the wait.
 * @param {import('./backend.js').Backend} backend
 */
function warmUp({ engine }) {
  const flags = TUNED_FOR_PAGE | HOIST_STATIC | REUSE_ROWS
  if (!cacheStats().misses) engine(SAMPLE, { flags, texts: null, ask: null })
}

/**
 * Installs into the page's Vue, and leaves `window.vuecc` for the cache and for any other Vue.
 * @param {import('./install.js').Adapter} adapter
 * @param {import('./backend.js').Backend} backend
 */
export function start(adapter, backend) {
  const page = /** @type {any} */ (self)
  const script = page.document?.currentScript
  const { tuned, inPlace, fallback } = script?.dataset ?? {}
  const install = installer(adapter, backend)
  page.vuecc = { install, cacheStats, clearCache }
  if (!page.Vue) return logError("Load Vue's runtime-only build before this script.")
  const options = { tuned: tuned !== 'false', inPlace: (inPlace ?? 'false') !== 'false' }
  const { compile } = page.Vue
  const explain = installOrRefuse(adapter, backend, page.Vue, options)
  // A full build that vuecc cannot serve is left as it is, with nothing to explain.
  if (!explain && page.Vue.compile !== compile) page.requestIdleCallback?.(() => warmUp(backend))
  try {
    if (explain && fallback) return loadAtOnce(fallback, script, backend)
  } catch {
    // The page then fares as one with no fallback.
  }
  explain?.()
}
