// What a visitor, and other scripts on the page, do to the mounted DOM.
import { effects } from './fixture.js'
import { eventTypesOf } from './observe.js'

const MAX_TARGETS = 12
const KEY_EVENTS = [
  { key: 'Enter', keyCode: 13 },
  { key: 'Escape', keyCode: 27, ctrlKey: true },
  { key: 'ArrowLeft', keyCode: 37, shiftKey: true },
]
const MOUSE_EVENTS = [{ button: 0 }, { button: 1, ctrlKey: true }]

// Vue 3 ignores an event that is not later than its listener, so no two readings may be equal.
let clock = Date.now()
Date.now = () => clock++

/** Waits for updates and promises, but never for a task: no frame or timer runs within a case. */
export async function settle() {
  for (let turn = 0; turn < 3; turn++) {
    await window.Vue.nextTick()
    await undefined
  }
}

function enterValue(control) {
  if (control instanceof HTMLSelectElement) control.selectedIndex = control.length - 1
  else if (control.type === 'checkbox' || control.type === 'radio') control.checked ^= true
  else if (control.matches('textarea, input:not([type=file])')) control.value = ' 12 '
}

function variantsOf(type) {
  if (type.startsWith('key')) return KEY_EVENTS
  return /^(click|mouse)/.test(type) ? MOUSE_EVENTS : [{}]
}

// A plain Event follows no link and submits no form.
function fire(element, type, properties) {
  const event = Object.assign(new Event(type, { bubbles: true, cancelable: true }), properties)
  Object.defineProperty(event, 'timeStamp', { value: Infinity })
  if (!element.dispatchEvent(event)) effects.push(`${type} was prevented`)
}

export async function fireEvents(root) {
  const targets = [...root.querySelectorAll('*')].filter((node) => eventTypesOf(node).length)
  for (const element of targets.slice(0, MAX_TARGETS)) {
    for (const type of eventTypesOf(element)) {
      if (type.startsWith('composition')) continue
      if (type === 'input' || type === 'change') enterValue(element)
      for (const properties of variantsOf(type)) fire(element, type, properties)
    }
    await settle()
  }
}

/** Removes and replaces nodes, as an ad blocker or an icon library would. `seed` picks them. */
export function rearrangeFromOutside(root, seed) {
  root.querySelectorAll(':scope > * > * *').forEach((element, index) => {
    if ((index + seed) % 7 === 0) element.remove()
    if ((index + seed) % 7 === 3) element.replaceWith(document.createElement('mark'))
  })
}

/** Edits as a translator or a highlighter would. They must not spread to DOM made later. */
export function editFromOutside(root, editsText) {
  root.querySelectorAll(':not(script, style)').forEach((element, index) => {
    enterValue(element)
    if (index % 3 === 0) element.setAttribute('data-edited', '')
    if (editsText && index % 3 === 1 && element.firstChild instanceof Text)
      element.firstChild.data = 'edited'
  })
}
