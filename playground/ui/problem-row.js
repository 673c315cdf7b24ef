import { element } from './dom.js'

/**
 * A list item that takes the cursor to its problem.
 * @param {{ placeOf: (offset: number) => string, goTo: (offset: number) => void }} editor
 * @param {'error' | 'warning'} severity
 * @param {string} message
 * @param {number | undefined} offset
 */
export function problemRow(editor, severity, message, offset) {
  const onclick = () => editor.goTo(offset ?? 0)
  const place = offset === undefined ? '' : editor.placeOf(offset)
  const link = element(
    'button',
    { className: severity, title: `Go to this ${severity}`, onclick },
    element('span', { className: 'place' }, place),
    element('span', {}, message),
  )
  return element('li', {}, link)
}
