import {
  DECODE_NEWLINES,
  DECODE_NEWLINES_FOR_HREF,
  DROP_WHITESPACE,
  EXPLAIN,
  NO_OPTIMIZE,
  SETUP_CONST,
  SETUP_LET,
  SETUP_MAYBE_REF,
  SETUP_REACTIVE_CONST,
  SETUP_REF,
  SOURCE_RANGES,
  UNBOUND,
  WHITESPACE_CONDENSE,
  WHITESPACE_PRESERVE,
} from '../boundary.js'
import { callback, isFalse, isPollution, readersOf, sharedReaders, switches } from '../options.js'
import { BOOLEAN, FUNCTION, strictReaders } from '../strict-options.js'

const BINDING_TYPES = /* @__PURE__ */ new Map([
  ['setup-const', SETUP_CONST],
  ['setup-reactive-const', SETUP_REACTIVE_CONST],
  ['setup-let', SETUP_LET],
  ['setup-ref', SETUP_REF],
  ['setup-maybe-ref', SETUP_MAYBE_REF],
])

const makePageReaders = () =>
  readersOf(
    'isPreTag isUnaryTag canBeLeftOpenTag isReservedTag mustUseProp getTagNamespace expectHTML ' +
      'staticKeys modules directives bindings',
    {
      ...sharedReaders,
      whitespace(settings, value) {
        settings.flags &= ~(WHITESPACE_CONDENSE | WHITESPACE_PRESERVE)
        if (value)
          settings.flags |= value === 'condense' ? WHITESPACE_CONDENSE : WHITESPACE_PRESERVE
      },
      preserveWhitespace: switches(DROP_WHITESPACE, isFalse),
      optimize: switches(NO_OPTIMIZE, isFalse),
      shouldDecodeNewlines: switches(DECODE_NEWLINES),
      shouldDecodeNewlinesForHref: switches(DECODE_NEWLINES_FOR_HREF),
      warn: callback('onError'),
    },
  )

/** What `Vue.compile` takes. */
export const pageReaders = /* @__PURE__ */ makePageReaders()

function makeAllReaders() {
  const own = readersOf('', {
    outputSourceRange: switches(SOURCE_RANGES),
    explain: switches(EXPLAIN),
    // hooks.js reads these two.
    modules() {},
    directives() {},
    bindings(settings, bindings) {
      /** @param {string} key */
      const read = (key) => (isPollution(bindings, key) ? undefined : bindings[key])
      if (read('__isScriptSetup') !== false)
        settings.ask = (tag) => BINDING_TYPES.get(read(tag)) ?? UNBOUND
    },
  })
  return strictReaders([pageReaders, own], {
    preserveWhitespace: BOOLEAN,
    optimize: BOOLEAN,
    shouldDecodeNewlines: BOOLEAN,
    shouldDecodeNewlinesForHref: BOOLEAN,
    outputSourceRange: BOOLEAN,
    warn: FUNCTION,
    bindings: [(value) => typeof value === 'object', 'an object'],
  })
}

export const allReaders = /* @__PURE__ */ makeAllReaders()
