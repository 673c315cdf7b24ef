import engine from 'engine:vue2.csp'
import { cspBackend } from '../csp/backend.js'
import { start } from '../script-tag.js'
import { installBackend } from '../vue2/install.js'

const backend = cspBackend(engine)

start((Vue, options) => installBackend(backend, Vue, options))
