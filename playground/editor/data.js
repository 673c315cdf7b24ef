import { javascriptLanguage } from '@codemirror/lang-javascript'
import { baseExtensions, createEditor } from './base.js'

/** @type {(parent: HTMLElement, store: import('../store.js').Store) => void} */
export function createDataEditor(parent, store) {
  const expression = javascriptLanguage.configure({ top: 'SingleExpression' })
  createEditor(parent, store, 'data', [baseExtensions('Data'), expression])
}
