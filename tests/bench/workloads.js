// What the races compile.
import { createHash } from 'node:crypto'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { Random } from '../generators/random.js'
import { corpus } from '../support/material.js'

/**
 * Half of the corpus. Profiling and tuning use one half and figures come from the other. A file's
 * name decides its half, so one component's versions in several packages stay together.
 */
export function corpusHalf(version, isTuning) {
  const isInTuningHalf = (name) =>
    createHash('sha256').update(name.split('/').at(-1)).digest()[0] & 1
  return corpus(version)
    .filter(({ name }) => Boolean(isInTuningHalf(name)) === isTuning)
    .map(({ template }) => template)
}

export const TINY = '<p class="note" :title="tip">Hello, {{ who }}!</p>'

/** One page of about `bytes`, made of the given templates in sections. */
export function pageOf(templates, bytes) {
  const sections = []
  for (let size = 0; size < bytes; size += sections.at(-1).length) {
    sections.push(`<section>${templates[sections.length % templates.length]}</section>\n`)
  }
  return ['<div>', ...sections, '</div>'].join('')
}

function rows(count, makeRow) {
  const random = new Random(count)
  return Array.from({ length: 20 }, () =>
    ['<div>', ...random.several(count, count, () => makeRow(random)), '</div>'].join('\n'),
  )
}

export function chineseText() {
  const sentence = (random) =>
    `${String.fromCharCode(...random.several(10, 60, () => random.between(0x4e00, 0x6fff)))}。`
  return rows(40, (random) => {
    const [title, first, second] = random.several(3, 3, () => sentence(random))
    return `<article><h2>${title}</h2><p>${first}{{ name }}${second}</p></article>`
  })
}

export function manyExpressions() {
  return rows(30, (random) => {
    const name = () => random.pick(['user', 'order', 'cart', 'page', 'filters', 'total', 'rows'])
    return `<a :class="{ on: ${name()}.id === active, [theme]: !${name()}.hidden }"
      :href="\`/\${${name()}.slug}?page=\${Math.max(1, ${name()}.index - 1)}\`"
      @click="${name()}.count += 1; save(${name()}, { silent: true }, $event)"
      >{{ ${name()}.items.filter(({ price }) => price > limit).map(x => x.name).join(', ') }}
      {{ ${name()}?.owner?.name ?? (isGuest ? 'Guest' : format(${name()}, 2)) }}</a>`
  })
}

/** The templates, each with one end tag lost and one stray `v-else`. */
export const withErrors = (templates) =>
  templates.map((template) => template.replace(/<\/\w+>/, '<b>a</b><i v-else></i>'))

/** Whether its code can run as it is: some of the corpus is TypeScript. */
export function isJavaScript(vue, template) {
  try {
    const { render, code = render } = (vue === 2 ? vue2 : vue3).compile(template)
    return Boolean(new Function(code))
  } catch {
    return false
  }
}
