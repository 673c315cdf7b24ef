// One message at a time, over the foot of the page.
import { button, byId } from './dom.js'

const BRIEF_MS = 3000

let timer = 0
/** @type {string | undefined} */
let shownTopic
const hide = () => (byId('notice').hidden = true)
byId('notice-close').onclick = hide

/** @type {(topic: string) => void} Takes back a message that is no longer true. */
export function withdraw(topic) {
  if (topic === shownTopic) hide()
}

/**
 * A problem or an offer stays until it is closed or withdrawn.
 * @param {string} text
 * @param {{ isProblem?: boolean, topic?: string, offer?: [label: string, accept: () => void] }} [kind]
 */
export function notify(text, { isProblem = false, topic, offer } = {}) {
  shownTopic = topic
  clearTimeout(timer)
  byId('notice').hidden = false
  byId('notice').classList.toggle('problem', isProblem)
  byId('notice-text').textContent = text
  byId('notice-offer').replaceChildren()
  if (offer) {
    const [label, accept] = offer
    byId('notice-offer').append(
      button(label, () => {
        hide()
        accept()
      }),
    )
  }
  if (!isProblem && !offer) timer = window.setTimeout(hide, BRIEF_MS)
}
