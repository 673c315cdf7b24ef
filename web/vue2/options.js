import {
  DECODE_NEWLINES,
  DECODE_NEWLINES_FOR_HREF,
  DROP_WHITESPACE,
  EXPLAIN,
  NO_OPTIMIZE,
  SOURCE_RANGES,
} from '../flags.js'
import { callback, demand, isPollution, readersOf, sharedReaders, switches } from '../options.js'

const UNSUPPORTED =
  'isPreTag isUnaryTag canBeLeftOpenTag isReservedTag mustUseProp getTagNamespace expectHTML ' +
  'staticKeys modules directives bindings'

/** In the order of VueccBinding. */
const BINDING_TYPES = [
  'setup-const',
  'setup-reactive-const',
  'setup-let',
  'setup-ref',
  'setup-maybe-ref',
]

/** @returns {Record<string, import('../options.js').Reader>} */
const pageGroup = () => ({
  ...sharedReaders,
  preserveWhitespace: switches(DROP_WHITESPACE, false),
  optimize: switches(NO_OPTIMIZE, false),
  shouldDecodeNewlines: switches(DECODE_NEWLINES),
  shouldDecodeNewlinesForHref: switches(DECODE_NEWLINES_FOR_HREF),
  warn: callback('onError'),
})

/** @returns {Record<string, import('../options.js').Reader>} */
const buildGroup = () => ({
  outputSourceRange: switches(SOURCE_RANGES),
  explain: switches(EXPLAIN),
  // hooks.js reads these two.
  modules() {},
  directives() {},
  bindings(settings, bindings, name) {
    demand(typeof bindings === 'object', name, 'an object')
    /** @param {string} key */
    const read = (key) => (isPollution(bindings, key) ? undefined : bindings[key])
    if (read('__isScriptSetup') !== false)
      settings.ask = (tag) => BINDING_TYPES.indexOf(read(tag)) + 1
  },
})

/** What `Vue.compile` takes. */
export const pageReaders = /* @__PURE__ */ readersOf(UNSUPPORTED, /* @__PURE__ */ pageGroup())

export const allReaders = /* @__PURE__ */ readersOf(
  UNSUPPORTED,
  /* @__PURE__ */ pageGroup(),
  /* @__PURE__ */ buildGroup(),
)
