// The data's editor. It finds mistakes of syntax itself, and is told of those that running shows.
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { Compartment } from '@codemirror/state'
import { DataError, parseData } from '../data/parse.js'
import { baseExtensions, createEditor } from './base.js'
import { goTo, placeOf, underline } from './places.js'

/**
 * @typedef {import('../compiler/analyse.js').Problem} Problem
 * @typedef {ReturnType<typeof createDataEditor>} DataEditor
 */

const CHECK_DELAY = 150
const expressionLanguage = javascriptLanguage.configure({ top: 'SingleExpression' })

/** @type {(message: string, offset: number) => Problem} */
const mistake = (message, offset) => ({ severity: 'error', message, range: [offset, offset] })

/** @type {(source: string) => Problem[]} */
function syntaxMistakes(source) {
  try {
    parseData(source)
    return []
  } catch (error) {
    if (!(error instanceof DataError)) throw error
    return [mistake(error.message, error.offset ?? 0)]
  }
}

/** @param {string} source */
const languageOf = (source) => (/^\s*\{/.test(source) ? expressionLanguage : javascriptLanguage)

/**
 * @param {HTMLElement} parent
 * @param {import('../store.js').Store} store
 */
export function createDataEditor(parent, store) {
  const language = new Compartment()
  const view = createEditor(parent, store, 'data', [
    baseExtensions('Data'),
    language.of(expressionLanguage),
  ])
  /** @type {Problem[]} */
  let mistakes = []
  let timer = 0

  /** Drops the marks of the last run. */
  function check() {
    clearTimeout(timer)
    const { data } = store.state
    mistakes = syntaxMistakes(data)
    view.dispatch(underline(view, mistakes), { effects: language.reconfigure(languageOf(data)) })
  }

  store.onChange((state, before, isOtherWork) => {
    if (state.data === before.data && !isOtherWork) return
    clearTimeout(timer)
    timer = window.setTimeout(check, CHECK_DELAY)
  })
  check()

  return {
    check,
    /** @type {(message: string, offset: number) => void} */
    mark(message, offset) {
      if (mistakes.some(({ range }) => range?.[0] === offset)) return
      mistakes.push(mistake(message, offset))
      view.dispatch(underline(view, mistakes))
    },
    /** @param {number} offset */
    placeOf: (offset) => placeOf(view, offset),
    /** @param {number} offset */
    goTo: (offset) => goTo(view, offset),
  }
}
