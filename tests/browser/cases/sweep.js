// Every element inside every other, and common attributes on every element, each in a static run
// of its own. Too slow for each test run: `run.js --group sweep` takes these.
import { inRoot, lines } from './lines.js'

const words = (...parts) => lines(...parts).flatMap((line) => line.split(' '))

const VOID_TAGS = words`area br col embed hr img input source track wbr`
const HTML_TAGS = words`
  a abbr address article aside audio b bdi bdo blockquote button canvas caption cite code colgroup
  data datalist dd del details dfn dialog div dl dt em fieldset figcaption figure footer form h1 h2
  header hgroup i ins kbd label legend li main map mark menu meter nav object ol optgroup option
  output p picture pre progress q rp rt ruby s samp section select small span strong sub summary sup
  table tbody td textarea tfoot th thead time tr u ul var video svg math
`.concat(VOID_TAGS)
const SVG_TAGS = words`
  a circle clipPath defs desc ellipse filter foreignObject g image line linearGradient marker mask
  path pattern polygon polyline radialGradient rect stop svg symbol text textPath title tspan use
`
const HTML_ATTRIBUTES = words`
  accept action align alt autocomplete autofocus border checked cite class cols colspan content
  contenteditable controls crossorigin datetime decoding dir disabled download draggable for form
  headers height hidden href hreflang id itemprop itemtype label lang list loading max maxlength media method min
  multiple name open placeholder readonly rel required role rows rowspan scope selected size sizes
  slot span spellcheck start step tabindex target title translate type value width aria-label data-a
`
const SVG_ATTRIBUTES = words`
  class clip-path clip-rule cx d fill fill-opacity fill-rule focusable gradientUnits height href id offset opacity
  points preserveAspectRatio r role stop-color stroke stroke-miterlimit stroke-opacity stroke-width tabindex title transform version
  viewBox viewbox width x xlink:href xml:space xmlns xmlns:xlink aria-hidden
`
const VALUES = ['', '1', '01']
const PARENTS = {
  caption: 'table',
  col: 'colgroup',
  colgroup: 'table',
  tbody: 'table',
  td: 'tr',
  tfoot: 'table',
  th: 'tr',
  thead: 'table',
  tr: 'tbody',
}

const element = (tag, content = '', attribute = '') =>
  `<${tag}${attribute}>${VOID_TAGS.includes(tag) ? '' : `${content}</${tag}>`}`

const inProperPlace = (tag, markup) =>
  PARENTS[tag] ? inProperPlace(PARENTS[tag], element(PARENTS[tag], markup)) : markup

const FILLER = '<b class="a">b</b>'.repeat(10)
const separateRuns = (pieces) =>
  inRoot(pieces.map((piece) => `<div :title="n"><div>${FILLER}${piece}</div></div>`).join(''))

const nesting = (parents, children, wrap) =>
  parents.flatMap((parent) =>
    [(child) => child, (child) => element('span', child)].map((between) =>
      children.map((tag) => wrap(parent, element(parent, between(element(tag, 'text'))))),
    ),
  )

const attributes = (names, tags, wrap) =>
  names.flatMap((name) =>
    VALUES.map((value) => tags.map((tag) => wrap(tag, element(tag, '', ` ${name}="${value}"`)))),
  )

const inSvg = (_, markup) => element('svg', markup)

export function sweepCases() {
  const parents = HTML_TAGS.filter((tag) => !VOID_TAGS.includes(tag))
  return [
    ...nesting(parents, HTML_TAGS, inProperPlace),
    ...nesting(SVG_TAGS, [...SVG_TAGS, 'p', 'b'], inSvg),
    ...attributes(HTML_ATTRIBUTES, HTML_TAGS, inProperPlace),
    ...attributes(SVG_ATTRIBUTES, SVG_TAGS, inSvg),
  ].map((pieces) => ({ template: separateRuns(pieces), form: 'string', mountOnly: true }))
}
