// Which panes are on screen: on a phone one group at a time, and elsewhere all or one enlarged.
import { all, byId } from './dom.js'
import { segments } from './segments.js'

const GROUPS = ['Template', 'Output', 'Preview', 'Measure']

export function startPanes() {
  const toggles = all('.enlarge')

  /** @param {HTMLElement} [chosen] */
  function enlarge(chosen) {
    for (const toggle of toggles) {
      toggle.ariaPressed = String(toggle === chosen)
      toggle.closest('.panel')?.classList.toggle('enlarged', toggle === chosen)
    }
  }

  /** @param {string} group */
  function showGroup(group) {
    document.body.dataset.pane = group
    markGroup(group)
    enlarge()
  }

  const markGroup = segments(
    byId('panes'),
    GROUPS.map((label) => [label.toLowerCase(), label]),
    showGroup,
  )
  for (const toggle of toggles)
    toggle.onclick = () => enlarge(toggle.ariaPressed === 'true' ? undefined : toggle)
  addEventListener('keydown', ({ key, defaultPrevented }) => {
    if (key === 'Escape' && !defaultPrevented && !document.querySelector(':popover-open')) enlarge()
  })
  showGroup('template')
  return { showGroup }
}
