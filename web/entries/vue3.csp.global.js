import engine from 'engine:vue3.csp'
import { cspBackend } from '../csp/backend.js'
import { start } from '../script-tag.js'
import { adapter } from '../vue3/install.js'

start(adapter, cspBackend(engine))
