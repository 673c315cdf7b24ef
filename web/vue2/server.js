// Render functions for vue-server-renderer.
import { OPTIONS_SCOPE_ID } from '../boundary.js'
import { text } from '../options.js'
import { allReaders } from './options.js'

/** Only a page's code is tuned, and only it has static trees to explain. */
const makeReaders = () =>
  new Map([
    ...allReaders,
    ['scopeId', text(OPTIONS_SCOPE_ID)],
    ['tuned', ignore],
    ['explain', ignore],
  ])

function ignore() {}

export const serverReaders = /* @__PURE__ */ makeReaders()
