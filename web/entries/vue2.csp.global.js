import engine from 'engine:vue2.csp'
import { cspBackend } from '../csp/backend.js'
import { start } from '../script-tag.js'
import { adapter } from '../vue2/install.js'

start(adapter, cspBackend(engine))
