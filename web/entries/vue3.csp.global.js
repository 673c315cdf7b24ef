import engine from 'engine:vue3.csp'
import { cspBackend } from '../csp/backend.js'
import { start } from '../script-tag.js'
import { installBackend } from '../vue3/install.js'

const backend = cspBackend(engine)

start((Vue, options) => installBackend(backend, Vue, options))
