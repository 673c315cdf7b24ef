// Seeded test cases, as { version, template, options }. Options are plain data: `isCustomElement`
// is a list of tags, and `dev` chooses Vue 3's build.
import { damageJavaScript, JavaScript } from './javascript.js'
import { damageMarkup } from './markup.js'
import { Random } from './random.js'
import { Vue2Markup } from './vue2.js'
import { Vue3Markup } from './vue3.js'

/** Case number `index` of a seed. One in four is damaged, unless `intact` is set. */
export function generateTemplate(version, seed, index, { intact = false } = {}) {
  const random = new Random(version, seed, index)
  const markup = version === 2 ? new Vue2Markup(random) : new Vue3Markup(random)
  if (intact) markup.oddness = 0
  const whole = markup.template()
  const template = !intact && random.chance(0.25) ? damageMarkup(random, whole) : whole
  const given = Object.entries(markup.options).filter(([, value]) => value !== undefined)
  return { version, template, options: Object.fromEntries(given) }
}

/** A piece of code, half the time damaged, in a place where the official compiler parses it. */
export function generateScript(seed, index) {
  const random = new Random(seed, index)
  const version = random.pick([2, 3])
  const typescript = version === 3 && random.chance(0.35)
  const script = new JavaScript(random, { typescript })
  const depth = random.between(1, 3)
  const [attribute, whole] = random.weighted([
    [5, () => ['v-show', script.expression(depth)]],
    // Vue 2 checks a handler with `return` before it, so an expression has to come first.
    [3, () => ['@a', `go(); ${script.statements(depth)}`]],
    [1, () => ['v-slot', script.parameters(depth)]],
  ])
  const source = random.chance(0.5) ? damageJavaScript(random, whole) : whole
  const value = source.replace(/&(?=[\w#])/g, '&amp;').replaceAll('"', '&quot;')
  const options = version === 2 ? {} : { dev: true, prefixIdentifiers: true, isTS: typescript }
  return { version, template: `<x-a ${attribute}="${value}"/>`, options, verdictOnly: true }
}
