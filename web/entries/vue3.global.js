import engine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { start } from '../script-tag.js'
import { installBackend } from '../vue3/install.js'

start((Vue, options) => installBackend({ engine, toFunction: evaluate }, Vue, options))
