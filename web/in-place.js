// Fits the server's nodes to the compiler's plan, which src/markup/in_place.h describes.
import { OPTIONS_IN_PLACE } from './boundary.js'
import { copyOf, text } from './options.js'

/**
 * @typedef {[offset: number, ...children: any[]]} Plan
 * @typedef {import('./options.js').Settings} Settings
 */

const ELEMENT = 1
const TEXT = 3
const STAYS = /^(script|style)$/

/**
 * Edits the kept text, and puts an empty text node where each island belongs. The islands' markup
 * is only listed, so that a second plan can still be followed.
 * @param {Element} root
 * @param {Plan} rootPlan
 */
function follow(root, rootPlan) {
  /** @type {Text[]} */
  const places = []
  /** @type {ChildNode[]} */
  const markup = []
  /** A mark at the offset of each element whose children are not those of the plan. */
  let misfits = ''

  /** @type {any} The first node that the plan has not yet reached, among one parent's. */
  let next

  /**
   * Takes the next node if it is of that type, and drops what Vue would not have made before it.
   * @param {number} type
   */
  function take(type) {
    for (let node; (node = next);) {
      const { nodeType } = node
      const stays = nodeType === ELEMENT && STAYS.test(node.localName)
      if (nodeType < type && !stays) return
      next = node.nextSibling
      if (stays) continue
      if (nodeType === type) return node
      node.remove()
    }
  }

  /** @type {(parent: Element, plan: Plan) => boolean} */
  function fits(parent, plan) {
    next = parent.firstChild
    for (let index = 1; index < plan.length; index++) {
      let item = plan[index]
      let node
      if (typeof item === 'string') {
        node = take(TEXT) ?? parent.insertBefore(new Text(), next)
        if (node.data !== item) node.data = item
      } else if (typeof item === 'number') {
        places.push(parent.insertBefore(new Text(), next))
        for (; item--; markup.push(node)) if (!(node = take(ELEMENT))) return false
      } else {
        if (!(node = take(ELEMENT))) return false
        const after = next
        if (!fits(node, item)) misfits = `${misfits.slice(0, item[0]).padEnd(item[0])}!`
        next = after
      }
    }
    return !take(ELEMENT)
  }

  return fits(root, rootPlan) && { places, markup, misfits, plan: rootPlan }
}

/**
 * Makes `root` ready for its islands. Gives nothing if it must be rendered the ordinary way.
 * @template {{ plan: string }} Compiled
 * @param {Element} root
 * @param {Compiled} compiled
 * @param {(misfits: string) => Compiled} recompile
 * @returns {[Compiled, Text[], Plan] | void} The code to run, a place for each island, and the plan.
 */
export function prepare(root, compiled, recompile) {
  let found = compiled.plan && follow(root, JSON.parse(compiled.plan))
  if (found && found.misfits) {
    compiled = recompile(found.misfits)
    found = compiled.plan && follow(root, JSON.parse(compiled.plan))
  }
  if (!found || found.misfits) return
  // A form's own `remove` is hidden by a field of that name.
  for (const node of found.markup) node.parentNode?.removeChild(node)
  for (const name of ['v-cloak', 'v-pre']) {
    for (const element of [root, ...root.querySelectorAll(`[${name}]:not(:scope [v-pre] *)`)])
      element.removeAttribute(name)
  }
  // A content policy may have blocked the attribute, which Vue would have set as a property.
  for (const element of /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll('[style]')))
    if (!element.style.length) element.style.cssText = `${element.getAttribute('style')}`
  return [compiled, found.places, found.plan]
}

/**
 * @param {Settings} settings
 * @param {string} [misfits] Those of the last plan. Without them the settings ask for no plan.
 */
export function withPlan(settings, misfits) {
  if (misfits === undefined) return settings
  const copy = copyOf(settings)
  text(OPTIONS_IN_PLACE)(copy, misfits, '')
  return copy
}
