// The render function, the hoists and the tree.
import { codeFrom, sourceOf } from '../compiler/links.js'
import { createViewer } from '../editor/viewer.js'
import { byId } from './dom.js'
import { copy, download } from './export.js'
import { segments } from './segments.js'

/** @typedef {import('../compiler/listings.js').Listing} Listing */

/**
 * @param {import('../store.js').Store} store
 * @param {(range: number[]) => void} pointAt Marks a part of the template.
 */
export function startOutputPanel(store, pointAt) {
  /** @type {Listing} */
  let listing = { format: 'txt', text: '' }
  let shownView = store.state.view
  /** @type {number | undefined} The template's, while it was the last to move. */
  let cursor

  const viewer = createViewer(byId('output'), (line, offset) => {
    cursor = undefined
    if (listing.links) pointAt(sourceOf(listing.links, offset))
    if (listing.ranges) pointAt([...listing.ranges.subarray(line * 2, line * 2 + 2)])
  })
  const showView = segments(
    byId('view'),
    [
      ['render', 'Render'],
      ['hoists', 'Hoists'],
      ['tree', 'Tree'],
    ],
    (view) => store.update({ view }),
  )
  const hoistsLabel = byId('view').querySelectorAll('span')[1]

  byId('raw').oninput = () => store.update({ raw: byId('raw').checked })
  byId('copy-output').onclick = () => copy(listing.text, 'Output copied.')
  byId('download-output').onclick = () => download(listing.text, `${shownView}.${listing.format}`)

  store.watch(({ vue, view, raw, options }) => {
    showView(view)
    hoistsLabel.textContent = vue === 2 ? 'staticRenderFns' : 'Hoists'
    byId('raw').checked = raw
    // Vue 3's own code needs no laying out.
    byId('raw').parentElement.hidden = vue === 3 && view !== 'tree' && !options.tuned
  })

  /** @param {boolean} scrolls */
  function markCode(scrolls) {
    const { links } = listing
    viewer.mark(links && cursor !== undefined ? codeFrom(links, cursor) : [], scrolls)
  }

  return {
    /** @type {(offset: number, wasMoved: boolean) => void} After an edit, it waits for the code. */
    follow(offset, wasMoved) {
      cursor = offset
      if (wasMoved) markCode(true)
    },
    /** @param {Listing} next */
    show(next) {
      const isNewView = shownView !== store.state.view
      listing = next
      shownView = store.state.view
      viewer.show(listing, isNewView)
      markCode(false)
      if (isNewView) pointAt([0, 0])
      byId('output-empty').textContent = listing.whyEmpty ?? ''
      byId('output').inert = Boolean(listing.whyEmpty)
      byId('copy-output').disabled = byId('download-output').disabled = !listing.text
    },
  }
}
