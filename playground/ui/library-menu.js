// The menu of examples and drafts. Opening one never reorders it, so the arrow keys reach them all.
import { titlesOf } from '../draft-titles.js'
import { isEdited, isOwn, listDrafts, readDraft, unedited } from '../drafts.js'
import { EXAMPLES, stateFor } from '../examples.js'
import { sameText } from '../state.js'
import { byId, element } from './dom.js'

/** @typedef {import('../drafts.js').Draft} Draft */

/** @type {(draft: Draft, isUnsaved: boolean) => string} What to call work that is not listed. */
function unlistedName(draft, isUnsaved) {
  if (isUnsaved) return 'Not saved'
  if (isEdited(draft)) return 'Changed or deleted in another tab'
  return draft.state.template ? 'Shared link' : 'New template'
}

/** @type {(label: string, options: HTMLOptionElement[]) => HTMLElement[]} */
const group = (label, options) =>
  options.length ? [element('optgroup', { label }, ...options)] : []

/**
 * @param {import('../store.js').Store} store
 * @param {(chosen: Draft) => void} onChoose
 */
export function createLibraryMenu(store, onChoose) {
  /** @type {HTMLSelectElement} */
  const menu = byId('library')

  menu.onchange = () => {
    const example = EXAMPLES.find(({ name }) => name === menu.value)
    const chosen = example ? unedited(stateFor(example, store.state)) : readDraft(menu.value)
    if (chosen) onChoose(chosen)
  }

  return {
    focus: () => menu.focus(),
    /** @type {(current: Draft, isUnsaved: boolean) => void} */
    show(current, isUnsaved) {
      const drafts = listDrafts()
      const titles = titlesOf(drafts, EXAMPLES)
      /** @param {import('../state.js').Texts} texts */
      const isShown = (texts) => sameText(texts, current.state)
      const listed = isEdited(current)
        ? drafts.find(({ key, state }) => key === current.key && isShown(state))?.key
        : EXAMPLES.find(isShown)?.name
      const value = isUnsaved ? '' : (listed ?? '')
      menu.replaceChildren(
        ...(value ? [] : [new Option(unlistedName(current, isUnsaved), '')]),
        ...group(
          'Examples',
          EXAMPLES.map(({ name }) => new Option(name)),
        ),
        ...group(
          'Your drafts',
          drafts.map(({ key }, index) => new Option(titles[index], key)),
        ),
      )
      menu.value = value
      // Another tab's newer text is not this tab's to delete.
      byId('delete-draft').hidden = !(isOwn(current) || (isEdited(current) && listed))
    },
  }
}
