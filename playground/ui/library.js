// Opens, saves and deletes the work on screen.
import {
  claimOwnDrafts,
  deleteDraft,
  handOnOwnDrafts,
  holdsText,
  listDrafts,
  markCurrent,
  newDraft,
  onDraftsChange,
  saveDraft,
  unedited,
} from '../drafts.js'
import { EXAMPLES, stateFor } from '../examples.js'
import { BLANK, sameWork } from '../state.js'
import { byId } from './dom.js'
import { createLibraryMenu } from './library-menu.js'
import { notify, withdraw } from './notice.js'

/**
 * @typedef {import('../drafts.js').Draft} Draft
 * @typedef {import('../state.js').State} State
 * @typedef {ReturnType<typeof startLibrary>} Library
 */

const SAVE_DELAY = 300
const NOT_SAVED = 'The browser would not save this work. Download it, or delete some drafts.'

/**
 * @param {import('../store.js').Store} store
 * @param {Draft} draft The one that the store began with.
 * @param {() => void} onNew Called when an empty template has been opened.
 */
export function startLibrary(store, draft, onNew) {
  const menu = createLibraryMenu(store, open)
  let timer = 0
  let isUnsaved = false

  const showMenu = () => menu.show(draft, isUnsaved)

  /** @returns {boolean} Whether the text is safe. */
  function save() {
    clearTimeout(timer)
    const saved = saveDraft(draft, store.state)
    const isMenuStale = saved?.savedAt !== draft.savedAt || saved?.key !== draft.key || isUnsaved
    if (saved) withdraw('saving')
    else if (!isUnsaved) notify(NOT_SAVED, { isProblem: true, topic: 'saving' })
    isUnsaved = !saved
    draft = saved ?? draft
    if (isMenuStale) showMenu()
    return !isUnsaved || holdsText(draft, store.state)
  }

  /** @param {Draft} next */
  function show(next) {
    store.open(next.state)
    draft = { ...next, state: store.state }
    isUnsaved = false
    save()
    showMenu()
  }

  /** @type {(next: Draft) => boolean} Whether it was opened. */
  function open(next) {
    const mayReplace = save() || confirm('This work could not be saved. Replace it?')
    if (mayReplace) show(next)
    else showMenu()
    return mayReplace
  }

  /** @param {State} deleted */
  function offerUndo(deleted) {
    const undo = () => open(newDraft(deleted)) || offerUndo(deleted)
    notify('The draft was deleted.', { offer: ['Undo', undo] })
  }

  byId('new-draft').onclick = () => {
    if (open(unedited(stateFor({ template: '', data: BLANK.data }, store.state)))) onNew()
  }
  byId('delete-draft').onclick = () => {
    const { state } = store
    deleteDraft(draft)
    show(unedited(stateFor(EXAMPLES[0], state)))
    menu.focus()
    offerUndo(state)
  }

  store.onChange(() => {
    clearTimeout(timer)
    timer = window.setTimeout(save, SAVE_DELAY)
  })
  document.addEventListener('visibilitychange', save)
  addEventListener('beforeunload', (event) => save() || event.preventDefault())
  addEventListener('pagehide', () => {
    save()
    handOnOwnDrafts()
  })
  addEventListener('pageshow', () => {
    claimOwnDrafts()
    showMenu()
  })
  onDraftsChange(showMenu)
  claimOwnDrafts()
  markCurrent(draft)
  showMenu()

  return {
    save,
    /** @type {(state: State) => boolean} Whether it is now on screen. */
    openShared(state) {
      const { view, raw } = state
      if (sameWork(state, store.state)) {
        store.update({ view, raw })
        return true
      }
      if (!open(unedited(state))) return false
      if (listDrafts().length)
        notify('Opened the link. Your own work is in the menu, under Your drafts.')
      return true
    },
  }
}
