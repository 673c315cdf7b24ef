import {
  CACHE_HANDLERS,
  COMMENTS,
  DEV,
  EXPLAIN,
  HOIST_STATIC,
  HOIST_TO_MODULE,
  MODULE,
  NOT_SLOTTED,
  OPTIONS_FILENAME,
  OPTIONS_RUNTIME_GLOBAL_NAME,
  OPTIONS_RUNTIME_MODULE_NAME,
  OPTIONS_SCOPE_ID,
  PREFIX_IDENTIFIERS,
  TYPESCRIPT,
  WHITESPACE_PRESERVE,
} from '../boundary.js'
import {
  callback,
  isFalse,
  readersOf,
  sharedReaders,
  switches,
  text,
  unsupported,
} from '../options.js'
import { BOOLEAN, FUNCTION, oneOf, strictReaders } from '../strict-options.js'
import { buildReaders } from './build-options.js'

/** @typedef {import('../options.js').Reader} Reader */

/** @type {(idle: string) => Reader} One value asks for what is done anyway. */
const onlyAs = (idle) => (settings, value, name) =>
  unsupported(settings, `${value}` !== idle && value, name)

const makePageReaders = () =>
  readersOf(
    'nodeTransforms directiveTransforms isNativeTag isVoidTag isPreTag isIgnoreNewlineTag ' +
      'isBuiltInComponent getNamespace ns decodeEntities onContextCreated ssr inSSR ' +
      'prefixIdentifiers cacheHandlers scopeId',
    {
      ...sharedReaders,
      whitespace: switches(WHITESPACE_PRESERVE, (value) => value === 'preserve'),
      hoistStatic(settings, value) {
        settings.flags &= ~(HOIST_STATIC | HOIST_TO_MODULE)
        if (value) settings.flags |= HOIST_STATIC | (value === 'module' ? HOIST_TO_MODULE : 0)
      },
      isCustomElement(settings, value) {
        if (value) settings.ask = (tag) => (value(tag) ? 1 : 0)
      },
      mode: (settings, value, name) => unsupported(settings, value === 'module', name),
      parseMode: onlyAs('html'),
      filename: text(OPTIONS_FILENAME),
      onError: callback('onError'),
      onWarn: callback('onWarn'),
    },
  )

/** What `compilerOptions` and `Vue.compile` take. */
export const pageReaders = /* @__PURE__ */ makePageReaders()

function makeAllReaders() {
  // Vue's browser builds ignore these, so a page may give them.
  const own = readersOf('optimizeImports compatConfig', {
    ...buildReaders(),
    dev: switches(DEV),
    comments(settings, value, name) {
      sharedReaders.comments(settings, value, name)
      settings.choseComments = true
    },
    explain: switches(EXPLAIN),
    prefixIdentifiers: switches(PREFIX_IDENTIFIERS),
    cacheHandlers: switches(CACHE_HANDLERS),
    slotted: switches(NOT_SLOTTED, isFalse),
    isTS: switches(TYPESCRIPT),
    mode: switches(MODULE, (value) => value === 'module'),
    scopeId: text(OPTIONS_SCOPE_ID),
    runtimeGlobalName: text(OPTIONS_RUNTIME_GLOBAL_NAME),
    runtimeModuleName: text(OPTIONS_RUNTIME_MODULE_NAME),
    expressionPlugins: onlyAs('typescript'),
  })
  return strictReaders([pageReaders, own], {
    dev: BOOLEAN,
    prefixIdentifiers: BOOLEAN,
    cacheHandlers: BOOLEAN,
    slotted: BOOLEAN,
    isTS: BOOLEAN,
    inline: BOOLEAN,
    sourceMap: BOOLEAN,
    hoistStatic: oneOf(true, false, 'module'),
    mode: oneOf('function', 'module'),
    isCustomElement: FUNCTION,
    onError: FUNCTION,
    onWarn: FUNCTION,
  })
}

export const allReaders = /* @__PURE__ */ makeAllReaders()

/** @param {import('../options.js').Settings} settings Unless it was chosen, `comments` follows `dev`. */
export const withDefaultComments = ({ flags, choseComments }) =>
  flags & DEV && !choseComments ? flags | COMMENTS : flags
