import engine from 'engine:vue3.csp'
import { cspBackend } from '../csp/backend.js'
import { installer } from '../install.js'
import { adapter } from '../vue3/install.js'

export { cacheStats, clearCache } from '../cache.js'
export { compileToFunction } from '../vue3/install.js'

export const install = /* @__PURE__ */ installer(adapter, /* @__PURE__ */ cspBackend(engine))
