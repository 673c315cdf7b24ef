// The text of each output tab.
import { findHoists } from './hoists.js'
import { layOut } from './layout.js'
import { linksOf } from './links.js'
import { jsonOf, outlineOf } from './outline.js'

/**
 * @typedef {import('./analyse.js').Compiled} Compiled
 *
 * @typedef {object} Listing
 * @property {'js' | 'json' | 'txt'} format
 * @property {string} text
 * @property {string} [whyEmpty]
 * @property {Uint32Array} [ranges] For each line of an outline, its place in the template.
 * @property {import('./links.js').Links} [links]
 *
 * @typedef {(compiled: Compiled, raw: boolean) => Listing} Lister
 */

/** A node's JSON repeats all of its source, so it is many times the size of the template. */
const LARGEST_TEMPLATE_AS_JSON = 300_000

/** @type {(whyEmpty: string) => Listing} */
const empty = (whyEmpty) => ({ format: 'txt', text: '', whyEmpty })

/** @type {(name: string, body: string) => string} */
const readableFunction = (name, body) => layOut(`function ${name}(){${body}}`)

/** @type {Lister} */
function render({ vue, template, result }, raw) {
  if (vue === 2)
    return { format: 'js', text: raw ? result.render : readableFunction('render', result.render) }
  const { code, map } = result
  if (map) return { format: 'js', text: code, links: linksOf(template, code, map.mappings) }
  return { format: 'js', text: raw ? code : layOut(code) }
}

/** @type {Lister} */
function staticRenderFns({ options, result }, raw) {
  /** @type {string[]} */
  const bodies = result.staticRenderFns
  if (!bodies.length)
    return empty(options.optimize ? 'This template has no static root.' : 'Hoisting is off.')
  if (raw) return { format: 'json', text: JSON.stringify(bodies, null, 2) }
  const functions = bodies.map((body, index) => readableFunction(`staticRenderFn${index}`, body))
  return { format: 'js', text: functions.join('\n\n') }
}

/** @type {Lister} */
function hoists(compiled, raw) {
  const { vue, options, result } = compiled
  if (options.ssr && !options.tuned) return empty("A server's code hoists nothing.")
  if (vue === 2) return staticRenderFns(compiled, raw)
  const { shared, perInstance } = findHoists(result.code)
  /** @type {(title: string, pieces: string[]) => string[]} */
  const section = (title, pieces) => {
    const shown = options.tuned && !raw ? pieces.map(layOut) : pieces
    return pieces.length ? [[`// ${title}`, ...shown].join('\n')] : []
  }
  const text = [
    ...section('Made once, and shared by all instances', shared),
    ...section('Made once for each instance', perInstance),
  ].join('\n\n')
  if (text) return { format: 'js', text }
  return empty(options.hoistStatic ? 'Nothing here can be hoisted.' : 'Hoisting is off.')
}

/** @type {Lister} */
function tree({ vue, template, result }, raw) {
  if (raw && template.length > LARGEST_TEMPLATE_AS_JSON)
    return empty('This tree is too large to show as JSON. Turn Raw off for its outline.')
  if (!result.ast) return empty('This template has no element.')
  if (raw) return { format: 'json', text: jsonOf(result.ast) }
  // Vue 2 parses the trimmed template.
  const shift = vue === 2 ? template.length - template.trimStart().length : 0
  return { format: 'txt', ...outlineOf(vue, result.ast, shift) }
}

/**
 * @param {Compiled | undefined} compiled
 * @param {import('../state.js').State['view']} view
 * @param {boolean} raw
 * @returns {Listing}
 */
export function listingOf(compiled, view, raw) {
  if (!compiled) return empty('There is no output until the error is fixed.')
  try {
    return { render, hoists, tree }[view](compiled, raw)
  } catch (error) {
    return empty(`This view could not be made. ${error}`)
  }
}
