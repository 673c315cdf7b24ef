// The gaps between panes, which the pointer and the arrow keys move.
import { browserStorage } from '../storage.js'
import { all } from './dom.js'

/** In pixels. */
const SMALLEST_PANE = 150
const KEY_STEP = 40
/** @type {Record<string, number>} */
const KEY_DIRECTIONS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 }

/** @type {(pane: HTMLElement) => number} */
const shareOf = (pane) => Number(getComputedStyle(pane).flexGrow)

/** @type {(divider: HTMLElement, onMoved: () => void) => void} */
function startDivider(divider, onMoved) {
  const panes = /** @type {HTMLElement[]} */ ([
    divider.previousElementSibling,
    divider.nextElementSibling,
  ])
  const isUpright = divider.ariaOrientation === 'vertical'
  const sizes = () => panes.map((pane) => (isUpright ? pane.offsetWidth : pane.offsetHeight))
  /** @param {PointerEvent} event */
  const positionOf = (event) => (isUpright ? event.clientX : event.clientY)

  function announce() {
    const [first, second] = panes.map(shareOf)
    divider.ariaValueNow = String(Math.round((100 * first) / (first + second)))
  }

  /** The two panes trade their shares, so no other pane moves. @param {number} size */
  function resizeFirst(size) {
    const [first, second] = sizes()
    const room = first + second
    const part = Math.max(SMALLEST_PANE, Math.min(size, room - SMALLEST_PANE)) / room
    const shares = shareOf(panes[0]) + shareOf(panes[1])
    panes[0].style.setProperty('--share', String(shares * part))
    panes[1].style.setProperty('--share', String(shares * (1 - part)))
    announce()
    onMoved()
  }

  divider.onpointerdown = (down) => {
    const grip = sizes()[0] - positionOf(down)
    divider.setPointerCapture(down.pointerId)
    divider.onpointermove = (move) => resizeFirst(grip + positionOf(move))
  }
  divider.onlostpointercapture = () => (divider.onpointermove = null)
  divider.onkeydown = (event) => {
    if (!KEY_DIRECTIONS[event.key]) return
    event.preventDefault()
    resizeFirst(sizes()[0] + KEY_DIRECTIONS[event.key] * KEY_STEP)
  }
  announce()
}

export function startDividers() {
  const panes = all('.row, .panel')
  const stored = browserStorage.read('shares')
  if (stored?.length === panes.length)
    panes.forEach((pane, index) => pane.style.setProperty('--share', stored[index]))
  const remember = () =>
    browserStorage.write(
      'shares',
      panes.map(({ style }) => style.getPropertyValue('--share')),
    )
  for (const divider of all('.divider')) startDivider(divider, remember)
}
