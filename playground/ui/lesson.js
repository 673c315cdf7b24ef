// An example's lesson, which shows for as long as the template is mostly that example.
import { EXAMPLES } from '../examples.js'
import { byId } from './dom.js'

/** @param {string} text */
const wordsOf = (text) => new Set(text.match(/\S+/g))

/** @type {(a: string, b: string) => boolean} */
function isMostlySame(a, b) {
  if (a.length > 2 * b.length || b.length > 2 * a.length) return false
  const [ours, theirs] = [wordsOf(a), wordsOf(b)]
  const shared = [...ours].filter((word) => theirs.has(word)).length
  return shared > Math.max(ours.size, theirs.size) / 2
}

/** @param {import('../store.js').Store} store */
export function startLesson(store) {
  store.watch(({ template }) => {
    const example = EXAMPLES.find((each) => isMostlySame(each.template, template))
    byId('lesson').textContent = example?.lesson ?? ''
    byId('lesson').hidden = !example
  })
}
