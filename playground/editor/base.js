// What all three editors share. Their colours are in styles/editor.css.
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  syntaxHighlighting,
} from '@codemirror/language'
import { EditorState } from '@codemirror/state'
import {
  drawSelection,
  EditorView,
  highlightSpecialChars,
  keymap,
  tooltips,
} from '@codemirror/view'
import { tags } from '@lezer/highlight'
import { wrapping } from './wrapping.js'

/** @typedef {import('@codemirror/state').Extension} Extension */

const colours = HighlightStyle.define([
  { tag: [tags.tagName, tags.function(tags.variableName)], class: 'token-name' },
  { tag: [tags.attributeName, tags.propertyName], class: 'token-property' },
  { tag: [tags.keyword, tags.self], class: 'token-keyword' },
  { tag: [tags.string, tags.attributeValue, tags.regexp, tags.escape], class: 'token-string' },
  { tag: [tags.number, tags.bool, tags.null, tags.character], class: 'token-number' },
  { tag: tags.comment, class: 'token-comment' },
  { tag: [tags.punctuation, tags.angleBracket], class: 'token-punctuation' },
  { tag: tags.brace, class: 'token-brace' },
])

/**
 * Tab is left unbound, so that it moves the focus on.
 * @param {string} label
 * @returns {Extension}
 */
export const baseExtensions = (label) => [
  syntaxHighlighting(colours),
  highlightSpecialChars(),
  drawSelection(),
  wrapping,
  keymap.of(defaultKeymap),
  EditorView.contentAttributes.of({ 'aria-label': label }),
]

/**
 * An editor for one of the state's texts.
 * @param {HTMLElement} parent
 * @param {import('../store.js').Store} store
 * @param {'template' | 'data'} field
 * @param {Extension} extensions
 */
export function createEditor(parent, store, field, extensions) {
  const freshState = () =>
    EditorState.create({
      doc: store.state[field],
      extensions: [
        extensions,
        history(),
        keymap.of(historyKeymap),
        indentOnInput(),
        bracketMatching(),
        tooltips({ position: 'fixed' }),
        // Any other line end stays a character, so the editor's offsets are the compiler's.
        EditorState.lineSeparator.of('\n'),
        EditorView.clipboardInputFilter.of((pasted) =>
          pasted.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n'),
        ),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) store.update({ [field]: state.doc.toString() })
        }),
      ],
    })
  const view = new EditorView({ parent, state: freshState() })
  // With the old history, undoing would bring other work's text into this one.
  store.onChange((state, before, isOtherWork) => {
    if (!isOtherWork) return
    view.setState(freshState())
    view.dispatch({ scrollIntoView: true })
  })
  return view
}
