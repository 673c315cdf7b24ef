// The hoister's verdict on one element, in words.
import { element } from './dom.js'

export const LEVEL_NAMES = ['Not constant', 'Can skip patch', 'Can hoist', 'Can stringify']

/** @param {number} level */
export const levelChip = (level) =>
  element('span', { className: `chip level-${level}` }, LEVEL_NAMES[level])

/** @param {import('../compiler/notes.js').Verdict & { tag?: string }} note */
export const describeNote = ({ tag, level, hoisted, reason }) =>
  element(
    'div',
    { className: 'verdict' },
    levelChip(level),
    element(
      'span',
      {},
      element('code', {}, tag ? `<${tag}>` : 'This'),
      element('b', {}, hoisted ? ' is hoisted' : ' is not hoisted'),
      reason ? `: ${reason}.` : '.',
    ),
  )
