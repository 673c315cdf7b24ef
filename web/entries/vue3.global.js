import engine from 'engine:vue3.mount'
import { evaluate } from '../backend.js'
import { start } from '../script-tag.js'
import { adapter } from '../vue3/install.js'

start(adapter, { engine, toFunction: evaluate })
