import { element } from './dom.js'

/**
 * Fills `group` with radio buttons, which bring the arrow keys with them.
 * @template {string | number | boolean} T
 * @param {HTMLElement} group
 * @param {[value: T, label: string, title?: string][]} choices
 * @param {(value: T) => void} onChoose
 * @returns {(value: T) => void} Shows which is chosen.
 */
export function segments(group, choices, onChoose) {
  const inputs = choices.map(([value, label, title = '']) => {
    const input = element('input', {
      type: 'radio',
      name: group.id,
      onchange: () => onChoose(value),
    })
    group.append(element('label', { title }, input, element('span', {}, label)))
    return input
  })
  group.role = 'radiogroup'
  return (chosen) => choices.forEach(([value], index) => (inputs[index].checked = value === chosen))
}
