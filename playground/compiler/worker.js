// Compiles, and keeps the result for the listings that the page asks for next. It runs no
// template code: the page's content policy, which it inherits, forbids `eval`.
import { analyse } from './analyse.js'
import { listingOf } from './listings.js'

/** @type {import('./analyse.js').Compiled | undefined} */
let compiled

addEventListener('message', ({ data: { input, view, raw } }) => {
  if (!input) return postMessage(listingOf(compiled, view, raw))
  const result = analyse(input)
  compiled = result.compiled
  postMessage(result.analysis)
})
