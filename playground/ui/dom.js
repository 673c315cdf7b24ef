/** @type {(id: string) => any} An element of index.html. */
export const byId = (id) => document.getElementById(id)

/** @type {(selector: string) => HTMLElement[]} */
export const all = (selector) =>
  /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)])

/**
 * Strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {object} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = document.createElement(tag)
  Object.assign(made, properties)
  made.append(...children)
  return made
}

/** @type {(label: string, onclick: () => void) => HTMLButtonElement} */
export const button = (label, onclick) =>
  element('button', { type: 'button', className: 'button small', onclick }, label)
