import {
  CACHE_HANDLERS,
  COMMENTS,
  DEV,
  EXPLAIN,
  HOIST_STATIC,
  HOIST_TO_MODULE,
  MODULE,
  NOT_SLOTTED,
  PREFIX_IDENTIFIERS,
  TYPESCRIPT,
} from '../flags.js'
import {
  callback,
  demand,
  readersOf,
  sharedReaders,
  switches,
  text,
  unsupported,
} from '../options.js'

const UNSUPPORTED =
  'nodeTransforms directiveTransforms isNativeTag isVoidTag isPreTag isIgnoreNewlineTag ' +
  'isBuiltInComponent getNamespace ns parseMode decodeEntities onContextCreated bindingMetadata ' +
  'inline expressionPlugins sourceMap optimizeImports ssr inSSR compatConfig ' +
  'prefixIdentifiers cacheHandlers scopeId isTS'

/** Not a flag of the core's: it says that `comments` was given, so `dev` does not decide it. */
const COMMENTS_CHOSEN = 1 << 28

/** @param {number} flags */
export const withDefaultComments = (flags) =>
  flags & DEV && !(flags & COMMENTS_CHOSEN) ? flags | COMMENTS : flags & ~COMMENTS_CHOSEN

/** @returns {Record<string, import('../options.js').Reader>} */
const pageGroup = () => ({
  ...sharedReaders,
  comments(settings, value, name) {
    sharedReaders.comments(settings, value, name)
    settings.flags |= COMMENTS_CHOSEN
  },
  hoistStatic(settings, value, name) {
    demand(value === 'module' || value === !!value, name, 'true, false or "module"')
    settings.flags &= ~(HOIST_STATIC | HOIST_TO_MODULE)
    settings.flags |= (value && HOIST_STATIC) | (value === 'module' ? HOIST_TO_MODULE : 0)
  },
  isCustomElement(settings, value, name) {
    demand(typeof value === 'function', name, 'a function')
    settings.ask = (tag) => (value(tag) ? 1 : 0)
  },
  mode: (settings, value, name) => unsupported(settings, value !== 'function', name),
  filename: text(3),
  onError: callback('onError'),
  onWarn: callback('onWarn'),
})

/** @returns {Record<string, import('../options.js').Reader>} */
const buildGroup = () => ({
  dev: switches(DEV),
  explain: switches(EXPLAIN),
  prefixIdentifiers: switches(PREFIX_IDENTIFIERS),
  cacheHandlers: switches(CACHE_HANDLERS),
  slotted: switches(NOT_SLOTTED, false),
  isTS: switches(TYPESCRIPT),
  mode(settings, value, name) {
    demand(value === 'function' || value === 'module', name, '"function" or "module"')
    if (value === 'module') settings.flags |= MODULE
  },
  scopeId: text(2),
  runtimeGlobalName: text(4),
  runtimeModuleName: text(5),
  // These values ask for what is done anyway.
  ns: (settings, value, name) => unsupported(settings, value !== 0, name),
  parseMode: (settings, value, name) => unsupported(settings, value !== 'html', name),
  expressionPlugins: (settings, value, name) =>
    unsupported(settings, `${value}` !== 'typescript' && value, name),
  // Even when it is empty, it changes the function's parameters.
  bindingMetadata: (settings, _value, name) => unsupported(settings, true, name),
})

/** What `compilerOptions` and `Vue.compile` take. */
export const pageReaders = /* @__PURE__ */ readersOf(UNSUPPORTED, /* @__PURE__ */ pageGroup())

export const allReaders = /* @__PURE__ */ readersOf(
  UNSUPPORTED,
  /* @__PURE__ */ pageGroup(),
  /* @__PURE__ */ buildGroup(),
)
