import engine from 'engine:vue2.mount'
import { evaluate } from '../backend.js'
import { start } from '../script-tag.js'
import { adapter } from '../vue2/install.js'
import { keepingRows } from '../vue2/rows.js'

start(adapter, { engine, toFunction: evaluate, keepingRows })
