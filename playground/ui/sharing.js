// The Share button, and the link in the address bar.
import { readLink, writeLink } from '../share-link.js'
import { byId } from './dom.js'
import { copy } from './export.js'
import { notify, withdraw } from './notice.js'

/** @param {string} fragment */
const setFragment = (fragment) =>
  history.replaceState(null, '', location.href.split('#')[0] + fragment)

/**
 * Resolves when the link that the page was opened with, if any, has been read.
 * @param {import('../store.js').Store} store
 * @param {import('./library.js').Library} library
 */
export function startSharing(store, library) {
  async function openLink() {
    const { hash } = location
    if (!hash) return
    try {
      const state = await readLink(hash)
      if (location.hash !== hash) return
      withdraw('link')
      setFragment(library.openShared(state) ? hash : '')
    } catch (error) {
      if (location.hash !== hash) return
      const { message } = /** @type {Error} */ (error)
      notify(`${message} Your own work is unchanged.`, { isProblem: true, topic: 'link' })
    }
  }

  byId('share').onclick = async () => {
    try {
      const { state } = store
      const fragment = await writeLink(state)
      const link = new URL(fragment, location.href).href
      if (store.state === state) setFragment(fragment)
      await copy(link, 'Link copied.', 'The link is in the address bar.')
    } catch (error) {
      notify(/** @type {Error} */ (error).message, { isProblem: true, topic: 'link' })
    }
  }
  store.onChange((state, before, isOtherWork) => {
    if (isOtherWork) withdraw('link')
    // A link left in the address bar would bring the old state back on a reload.
    if (location.hash) setFragment('')
  })
  addEventListener('hashchange', openLink)
  return openLink()
}
