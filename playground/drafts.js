// Saves work in the browser. Edited text gets a draft of its own, which no example, link or other
// tab writes over.
import { readState, sameText } from './state.js'
import { browserStorage, tabStorage } from './storage.js'

/**
 * @typedef {import('./state.js').State} State
 * @typedef {{ key: string, savedAt: number, state: State }} Draft
 */

const DRAFT = 'draft.'
/** Holds an example or a link until its text is edited. */
const UNEDITED = 'unedited'

/** @type {(key: string, storage?: typeof browserStorage) => Draft | undefined} */
export function readDraft(key, storage = browserStorage) {
  try {
    const { savedAt, state } = storage.read(key)
    return { key, savedAt, state: readState(state) }
  } catch {
    return undefined
  }
}

/** The newest comes first. */
export const listDrafts = () =>
  browserStorage
    .keys()
    .flatMap((key) => (key.startsWith(DRAFT) && readDraft(key)) || [])
    .sort((a, b) => b.savedAt - a.savedAt)

/** What this tab showed last or, in a new tab, the latest edited work. */
export function lastDraft() {
  const key = tabStorage.read('current')
  return readDraft(key, key === UNEDITED ? tabStorage : browserStorage) ?? listDrafts().at(0)
}

/** @type {(state: State) => Draft} */
export const unedited = (state) => ({ key: UNEDITED, savedAt: 0, state })

/** @type {(draft: Draft) => boolean} */
export const isEdited = ({ key }) => key !== UNEDITED

/** @param {Draft} draft */
export const deleteDraft = ({ key }) => browserStorage.remove(key)

/**
 * @param {Draft} draft As this tab last read or saved it.
 * @param {State} state
 * @returns {Draft | undefined} Nothing if the browser would not store it.
 */
export function saveDraft(draft, state) {
  const needsOwnKey = isEdited(draft)
    ? browserStorage.read(draft.key)?.savedAt !== draft.savedAt
    : !sameText(draft.state, state)
  const key = needsOwnKey ? DRAFT + crypto.getRandomValues(new Uint32Array(2)).join('') : draft.key
  const saved = { key, savedAt: Date.now(), state }
  const storage = isEdited(saved) ? browserStorage : tabStorage
  if (!storage.write(key, { savedAt: saved.savedAt, state }) && isEdited(saved)) return undefined
  tabStorage.write('current', key)
  return saved
}

/** Makes `draft` the one that a reload opens. @param {Draft} draft */
export function markCurrent(draft) {
  if (isEdited(draft)) tabStorage.write('current', draft.key)
  else saveDraft(draft, draft.state)
}
