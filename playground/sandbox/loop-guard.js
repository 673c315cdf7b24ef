// Ends an endless loop from the inside. Some browsers run a frame on the page's own thread, where
// nothing outside the loop could.
import { full } from 'acorn-walk'
import { applyEdits } from '../data/edits.js'
import { parseScript } from '../data/parse.js'
import { nextTask } from './next-task.js'

/** Both versions of Vue let a render function see a global whose name begins like this. */
const GUARD = '_checkLoop'
/** The clock is slower to read than most loops are to go round. */
const CLOCK_EVERY = 16

/**
 * @param {import('acorn').Node} tree
 * @returns {import('../data/edits.js').Edit[]} Edits that make each loop call the guard.
 */
export function guardsFor(tree) {
  /** @type {import('../data/edits.js').Edit[]} */
  const edits = []
  full(tree, (node) => {
    if (!/^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type)) return
    const { body } = /** @type {import('acorn').WhileStatement} */ (node)
    edits.push({ from: body.start, insert: `{${GUARD}();` }, { from: body.end, insert: '}' })
  })
  return edits
}

/** @param {string} code A function's body. */
export function guarded(code) {
  // Handlers are the only place for a loop in a template, and few have one.
  if (!/\b(for|while)\s*(await\s*)?\(/.test(code)) return code
  return applyEdits(code, guardsFor(parseScript(code))).code
}

/** @param {number} limit For how many milliseconds loops may keep the frame from other tasks. */
export function startLoopGuard(limit) {
  let deadline = 0
  let turns = 0
  let isLate = false
  function check() {
    if (!deadline) {
      deadline = performance.now() + limit
      nextTask().then(() => {
        deadline = 0
        isLate = false
      })
    }
    isLate ||= ++turns % CLOCK_EVERY === 0 && performance.now() > deadline
    if (isLate) throw new Error('A loop ran for too long, and was stopped.')
  }
  Object.assign(self, { [GUARD]: check })
}
