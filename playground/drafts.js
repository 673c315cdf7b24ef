// Saves work in the browser. A tab writes only to the drafts that it started. Anything else that
// it opens (an example, a link, another tab's draft) becomes a new draft when it is edited.
import { readState, sameText, sameWork } from './state.js'
import { browserStorage, onStorageChange, tabStorage } from './storage.js'

/**
 * @typedef {import('./state.js').State} State
 * @typedef {{ key: string, savedAt: number, state: State }} Draft
 */

const DRAFT = 'draft.'
/** The key of an example or a link, and where a tab keeps what it shows but did not start. */
const UNEDITED = 'unedited'

/** @type {Set<string>} */
const ownKeys = new Set(tabStorage.read('own'))

// A duplicated tab gets a copy of the tab's storage, so the keys are there only between two pages.
export const claimOwnDrafts = () => tabStorage.remove('own')
export const handOnOwnDrafts = () => tabStorage.write('own', [...ownKeys])

/** @type {(draft: Draft) => boolean} */
export const isOwn = ({ key }) => ownKeys.has(key)

/** @type {(draft: Draft) => boolean} */
export const isEdited = ({ key }) => key !== UNEDITED

/** @type {(key: string, storage?: typeof browserStorage) => Draft | undefined} */
export function readDraft(key, storage = browserStorage) {
  try {
    const stored = storage.read(key)
    return { key: stored.key ?? key, savedAt: stored.savedAt, state: readState(stored.state) }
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

/** @type {(listener: () => void) => void} Called when another tab saves or deletes a draft. */
export const onDraftsChange = (listener) => onStorageChange(DRAFT, listener)

/** What this tab showed last or, in a new tab, the latest edited work. */
export function lastDraft() {
  const key = tabStorage.read('current')
  return readDraft(key, key === UNEDITED ? tabStorage : browserStorage) ?? listDrafts().at(0)
}

/** @type {(state: State) => Draft} */
export const unedited = (state) => ({ key: UNEDITED, savedAt: 0, state })

/** @type {(state: State) => Draft} A draft of this tab's own, not yet stored. */
export function newDraft(state) {
  const key = DRAFT + crypto.getRandomValues(new Uint32Array(2)).join('')
  ownKeys.add(key)
  return { key, savedAt: Date.now(), state }
}

/** @param {Draft} draft */
export const deleteDraft = ({ key }) => browserStorage.remove(key)

/** Makes `draft` the one that a reload opens. @param {Draft} draft */
export function markCurrent(draft) {
  const isCopied = !isOwn(draft) && tabStorage.write(UNEDITED, draft)
  if (!isCopied) tabStorage.remove(UNEDITED)
  tabStorage.write('current', isCopied ? UNEDITED : draft.key)
}

/** @type {(draft: Draft) => Draft | undefined} */
function store(draft) {
  const { key, savedAt, state } = draft
  return browserStorage.write(key, { savedAt, state }) ? draft : undefined
}

/** @type {(draft: Draft, state: State) => Draft | undefined} */
function saveOwn(draft, state) {
  const stored = readDraft(draft.key)
  // A tab that still runs an earlier release writes to any draft.
  if (stored && !sameWork(stored.state, draft.state)) return store(newDraft(state))
  if (stored && state === draft.state) return draft
  const savedAt = sameWork(draft.state, state) ? draft.savedAt : Date.now()
  return store({ key: draft.key, savedAt, state })
}

/** @type {(draft: Draft, state: State) => Draft | undefined} */
function saveBorrowed(draft, state) {
  // Trying the options on an example is not worth a draft.
  const isSame = isEdited(draft) ? sameWork : sameText
  return isSame(draft.state, state) ? { ...draft, state } : store(newDraft(state))
}

/**
 * @param {Draft} draft As this tab last read or saved it.
 * @param {State} state
 * @returns {Draft | undefined} Nothing if the browser would not store it.
 */
export function saveDraft(draft, state) {
  const saved = isOwn(draft) ? saveOwn(draft, state) : saveBorrowed(draft, state)
  if (saved) markCurrent(saved)
  return saved
}

/** @type {(draft: Draft, state: State) => boolean} Whether the text of `state` can be had again. */
export function holdsText(draft, state) {
  const kept = isOwn(draft) ? readDraft(draft.key) : draft
  return kept !== undefined && sameText(kept.state, state)
}
