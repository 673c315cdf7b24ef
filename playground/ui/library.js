// The menu of examples and drafts, and the saving of whichever is open.
import {
  deleteDraft,
  isEdited,
  listDrafts,
  markCurrent,
  readDraft,
  saveDraft,
  unedited,
} from '../drafts.js'
import { EXAMPLES, stateFor } from '../examples.js'
import { sameText } from '../state.js'
import { byId, element } from './dom.js'
import { notify } from './notice.js'

/**
 * @typedef {import('../drafts.js').Draft} Draft
 * @typedef {ReturnType<typeof startLibrary>} Library
 */

const SAVE_DELAY = 300
const NOT_SAVED = 'The browser would not save this work. Download it, or delete some drafts.'

/** @param {Draft} draft */
function titleOf({ savedAt, state }) {
  const time = new Date(savedAt).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' })
  return `${state.template.trim().slice(0, 28).split('\n')[0] || 'Empty'} · ${time}`
}

/**
 * @param {import('../store.js').Store} store
 * @param {Draft} draft The one that the store began with.
 */
export function startLibrary(store, draft) {
  /** @type {HTMLSelectElement} */
  const menu = byId('library')
  let timer = 0
  let hasWarned = false

  function showMenu(keepsLesson = false) {
    const example = EXAMPLES.find(({ template }) => template === draft.state.template)
    const others = listDrafts().filter(({ key }) => key !== draft.key)
    const drafts = others.map((other) => new Option(titleOf(other), other.key))
    const isExample = example && !isEdited(draft)
    menu.replaceChildren(
      ...(isExample ? [] : [new Option(isEdited(draft) ? 'Your draft' : 'Shared link', '')]),
      element('optgroup', { label: 'Examples' }, ...EXAMPLES.map(({ name }) => new Option(name))),
      ...(drafts.length ? [element('optgroup', { label: 'Your drafts' }, ...drafts)] : []),
    )
    menu.value = isExample ? example.name : ''
    byId('delete-draft').hidden = !isEdited(draft)
    // The lesson stays while its example is edited, so that the text does not jump.
    if (keepsLesson) return
    byId('lesson').textContent = example?.lesson ?? ''
    byId('lesson').hidden = !example
  }

  /** @returns {boolean} Whether the text is safe. */
  function save() {
    clearTimeout(timer)
    if (store.state === draft.state) return true
    const saved = saveDraft(draft, store.state)
    if (!saved && !hasWarned) notify(NOT_SAVED, { isProblem: true })
    hasWarned = !saved
    if (!saved) return sameText(draft.state, store.state)
    const isNew = saved.key !== draft.key
    draft = saved
    if (isNew) showMenu(true)
    return true
  }

  /** @param {Draft} next */
  function show(next) {
    store.update(next.state)
    draft = { ...next, state: store.state }
    markCurrent(draft)
    showMenu()
  }

  /** @param {Draft} next */
  function open(next) {
    if (save() || confirm('This work could not be saved. Replace it?')) show(next)
    else showMenu()
  }

  menu.onchange = () => {
    const example = EXAMPLES.find(({ name }) => name === menu.value)
    const next = example ? unedited(stateFor(example, store.state)) : readDraft(menu.value)
    if (next) open(next)
    else showMenu()
  }
  byId('delete-draft').onclick = () => {
    const { state } = store
    deleteDraft(draft)
    show(unedited(stateFor(EXAMPLES[0], state)))
    menu.focus()
    notify('The draft was deleted.', { offer: ['Undo', () => open(restored(state))] })
  }
  /** @type {(state: Draft['state']) => Draft} A draft whose key is gone is saved under a new one. */
  const restored = (state) => saveDraft({ key: '', savedAt: 0, state }, state) ?? unedited(state)

  store.onChange(() => {
    clearTimeout(timer)
    timer = window.setTimeout(save, SAVE_DELAY)
  })
  addEventListener('pagehide', save)
  document.addEventListener('visibilitychange', save)
  addEventListener('beforeunload', (event) => save() || event.preventDefault())
  markCurrent(draft)
  showMenu()

  return {
    save,
    /** @param {Draft['state']} state */
    openShared(state) {
      if (JSON.stringify(state) === JSON.stringify(store.state)) return
      open(unedited(state))
      if (isEdited(draft) || !listDrafts().length) return
      notify('Opened the link. Your own work is in the menu, under Your drafts.')
    },
  }
}
