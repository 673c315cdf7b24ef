import { element } from './dom.js'

/**
 * @param {{ label: string, value: number, text: string, isOurs: boolean }[]} rows
 */
export function bars(rows) {
  const largest = Math.max(...rows.map(({ value }) => value)) || 1
  const drawn = rows.map(({ label, value, text, isOurs }) => {
    const fill = element('i', { className: isOurs ? 'ours' : '' })
    fill.style.width = `${(100 * value) / largest}%`
    return element('div', {}, element('dt', {}, label), element('dd', {}, text, fill))
  })
  return element('dl', { className: 'bars' }, ...drawn)
}

/** @type {(figure: string, rest: string) => HTMLElement} */
export const headline = (figure, rest) =>
  element('p', { className: 'headline' }, element('strong', {}, figure), ` ${rest}`)

/** @type {(...content: (Node | string)[]) => HTMLElement} */
export const remark = (...content) => element('p', { className: 'remark' }, ...content)
