// The read-only editor that shows a listing.
import { javascriptLanguage } from '@codemirror/lang-javascript'
import { foldGutter, foldKeymap, foldService, StreamLanguage } from '@codemirror/language'
import { Compartment, EditorState } from '@codemirror/state'
import { EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view'
import { baseExtensions } from './base.js'
import { shine, spotlight } from './spotlight.js'

const outlineLanguage = StreamLanguage.define({
  token(stream) {
    if (stream.eatSpace()) return null
    const isKind = stream.column() === stream.indentation()
    if (stream.match(/^"(\\.|[^"\\])*"/)) return 'string'
    if (stream.match(/^static( root)?$/)) return 'number'
    const isTag = stream.peek() === '<'
    stream.eatWhile(/\S/)
    return isKind ? 'punctuation' : isTag ? 'tagName' : 'attributeName'
  },
})

const foldByIndent = foldService.of(({ doc }, start, end) => {
  const first = doc.lineAt(start)
  const deeper = ' '.repeat(first.text.search(/\S|$/) + 1)
  let to = end
  for (const text of doc.iterLines(Math.min(first.number + 1, doc.lines))) {
    if (!text.startsWith(deeper)) break
    to += text.length + 1
  }
  return to > end ? { from: end, to } : null
})

const LANGUAGES = {
  js: javascriptLanguage,
  json: javascriptLanguage.configure({ top: 'SingleExpression' }),
  txt: [outlineLanguage, foldByIndent, highlightActiveLine()],
}

/**
 * Only what differs is replaced, so the scroll position and folds stay through a keystroke.
 * @type {(before: string, after: string) => import('@codemirror/state').ChangeSpec}
 */
function difference(before, after) {
  const shorter = Math.min(before.length, after.length)
  let head = 0
  while (head < shorter && before.charCodeAt(head) === after.charCodeAt(head)) head++
  let tail = 0
  while (
    tail < shorter - head &&
    before.charCodeAt(before.length - tail - 1) === after.charCodeAt(after.length - tail - 1)
  )
    tail++
  return { from: head, to: before.length - tail, insert: after.slice(head, after.length - tail) }
}

/**
 * @param {HTMLElement} parent
 * @param {(line: number, offset: number) => void} onCursor Called when the user moves the cursor.
 */
export function createViewer(parent, onCursor) {
  const language = new Compartment()
  const view = new EditorView({
    parent,
    extensions: [
      baseExtensions('Output'),
      lineNumbers(),
      foldGutter({ openText: '▾', closedText: '▸' }),
      keymap.of(foldKeymap),
      EditorState.readOnly.of(true),
      EditorState.lineSeparator.of('\n'),
      EditorView.contentAttributes.of({ inputmode: 'none' }),
      language.of([]),
      spotlight,
      EditorView.updateListener.of(({ state, transactions }) => {
        const { head } = state.selection.main
        if (transactions.some((transaction) => transaction.isUserEvent('select')))
          onCursor(state.doc.lineAt(head).number - 1, head)
      }),
    ],
  })
  let shown = ''
  return {
    /** @type {(listing: import('../compiler/listings.js').Listing, isNewView: boolean) => void} */
    show({ text, format }, isNewView) {
      const isNewLanguage = language.get(view.state) !== LANGUAGES[format]
      view.dispatch({
        changes: difference(shown, text),
        effects: isNewLanguage ? language.reconfigure(LANGUAGES[format]) : [],
        ...(isNewView && { selection: { anchor: 0 }, scrollIntoView: true }),
      })
      shown = text
    },
    /** @type {(ranges: number[][], scrolls: boolean) => void} */
    mark: (ranges, scrolls) => shine(view, ranges, scrolls),
  }
}
