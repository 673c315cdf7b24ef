// Random static markup: mostly what real pages hold, with a trap now and then.
import { TRAPS } from '../cases/static.js'

const words = (text) => text.split(' ')

const BLOCKS = words('div div section article nav blockquote figure fieldset form header')
const TEXT_BLOCKS = words('p p h1 h2 pre address')
const PHRASES = words('span span b i em a a code small label button')
const ANY_TAG = words(
  'p div li dd dt a b form button h1 h2 table tbody tr td th caption colgroup select option ' +
    'optgroup svg g text math mi pre ruby rt nobr font template object summary label menu',
)
const TEXTS = ['word', 'two words', ' padded ', '\n  ', ' ', '&amp;', '&lt;b&gt;', '&nbsp;', 'é欢']
const ATTRIBUTES = [
  'class="a"',
  'class=" a  b"',
  'id="x"',
  'title="a &amp; &quot;b&quot;"',
  'data-k="1"',
  'role="note"',
  'aria-hidden="true"',
  'lang=""',
]
const ODD_ATTRIBUTES = [
  'style="color:red"',
  'style="top: 0; left: 0;"',
  'hidden',
  'hidden="hidden"',
  'tabindex="-1"',
  'href="#a"',
  'value="01"',
  'type="button"',
  'disabled="disabled"',
  'selected',
  'width="50%"',
  'name="q"',
  'draggable="true"',
  'dir="RTL"',
  'translate="no"',
  ':title="1"',
]

export function createStaticWriter({ pick, percent, choose, several }) {
  function attributes(oddness) {
    const chosen = several(0, 2, () => pick(percent(oddness * 2) ? ODD_ATTRIBUTES : ATTRIBUTES))
    const byName = new Map(chosen.map((text) => [text.split('=')[0], ` ${text}`]))
    return [...byName.values()].join('')
  }

  /** `oddness` is the chance, in percent, that a node is one that a parser may treat specially. */
  function run(oddness) {
    const tag = (name, content) => `<${name}${attributes(oddness)}>${content}</${name}>`
    const many = (least, most, make) => several(least, most, make).join(pick(['', ' ', '\n']))
    const odd = (depth) =>
      percent(30) ? pick(TRAPS) : tag(pick(ANY_TAG), depth > 0 ? odd(depth - 1) + phrase(0) : '')

    function phrase(depth) {
      if (percent(oddness)) return odd(depth)
      if (depth <= 0 || percent(40)) return pick(TEXTS)
      if (percent(15)) return `<${pick(['br', 'img', 'input'])}${attributes(oddness)}>`
      return tag(pick(PHRASES), phrases(depth - 1))
    }
    const phrases = (depth) => many(1, 2, () => phrase(depth))
    const list = (parent, child, content) =>
      tag(
        parent,
        many(2, 3, () => tag(child, content())),
      )
    const cells = () => many(2, 2, () => tag('td', phrase(1)))

    function block(depth) {
      if (percent(oddness)) return odd(2)
      if (depth <= 0) return tag(pick(TEXT_BLOCKS), phrases(1))
      return choose(
        () => tag(pick(BLOCKS), blocks(1, depth - 1)),
        () => tag(pick(BLOCKS), blocks(1, depth - 1)),
        () => tag(pick(TEXT_BLOCKS), phrases(2)),
        () => list('ul', 'li', () => phrases(1)),
        () => tag('table', list('tbody', 'tr', cells)),
        () => `${phrases(1)}${percent(20) ? '<!-- note -->' : ''}`,
      )
    }
    const blocks = (least, depth) => many(least, least + 2, () => block(depth))

    return blocks(5, 2)
  }

  return () => run(pick([0, 0, 1, 3, 10]))
}
