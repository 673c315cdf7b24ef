// Random templates over page/fixture.js. One seed is one case, in any run.
import { choicesOf } from './choices.js'
import { createScriptWriter } from './script.js'
import { createStaticWriter } from './static.js'

const TAGS = ['div', 'div', 'p', 'span', 'section', 'b', 'ul', 'li', 'button', 'a', 'x-native']
const SLOT_HOSTS = ['x-box', 'x-twice', 'x-scoped', 'x-outline']
const EVENTS = ['click', 'focus', 'focus', 'click.stop', 'click.ctrl.once', 'keyup.enter', '[evt]']
const FORMS = ['string', 'string', 'string', 'dom', 'dom', 'dom', 'selector', 'node', 'hydrate']
const CONTROLS = [
  '<input v-model="field">',
  '<input v-model.trim.lazy="obj.a">',
  '<input type="checkbox" v-model="picked" :value="n">',
  '<input type="radio" v-model="choice" value="b">',
  '<select v-model="choice"><option>a</option><option :value="2">b</option></select>',
  '<x-model v-model="field"></x-model>',
  '<keep-alive><component :is="view"></component></keep-alive>',
  '<input value="static">',
]

function writeTemplate(vue, random) {
  const { pick, percent, choose, several } = random
  const { expression, handler, newLocals } = createScriptWriter(random)
  const staticRun = createStaticWriter(random)
  const collides = percent(15)
  let runsLeft = percent(45) ? 2 : 0

  const condition = (scope) => (percent(70) ? pick(['yes', 'no', 'n > 1']) : expression(scope, 1))
  const filtered = (scope) =>
    expression(scope) + (vue === 2 && percent(10) ? pick([' | upper', ' | wrap(n)']) : '')

  function attributes(scope) {
    const value = () => expression(scope, 1)
    const attribute = () =>
      choose(
        () => pick(['class="a b"', 'style="color: red"', 'id="x"', 'lang="en"', 'ref="held"']),
        () => `:${pick(['title', 'data-a', 'hidden', '[attr]', 'p'])}="${filtered(scope)}"`,
        () => `:class="${pick([`{ on: ${value()} }`, `[s, ${value()}]`, "'fixed'"])}"`,
        () => `:style="{ order: ${value()} }"`,
        () => `@${pick(EVENTS)}="${handler(scope)}"`,
        () => `@${pick(EVENTS)}="${handler(scope)}"`,
        () => pick([`v-show="${condition(scope)}"`, `v-probe:a.b="${value()}"`, ':key="n"']),
        () => pick([`v-bind="{ dir: s, class: ${value()} }"`, 'v-on="{ blur: bump }"', 'v-once']),
      )
    const byName = new Map(several(0, 3, attribute).map((text) => [text.split('=')[0], text]))
    return [...byName.values()].map((text) => ` ${text}`).join('')
  }

  function element(scope, depth, directive = '') {
    if (directive && percent(20))
      return `<template${directive}>${children(scope, depth)}</template>`
    const tag = percent(15) ? pick([...SLOT_HOSTS, 'x-props']) : pick(TAGS)
    return `<${tag}${directive}${attributes(scope)}>${children(scope, depth)}</${tag}>`
  }

  function branches(scope, depth) {
    const directives = [` v-if="${condition(scope)}"`]
    if (percent(25)) directives.push(` v-else-if="${condition(scope)}"`)
    if (percent(60)) directives.push(' v-else')
    // Keys that meet each other, or those that Vue 3 gives to branches.
    const key = () => (collides ? ` :key="${pick(['0', '1', 'n', 'n - 1'])}"` : '')
    return directives
      .map((directive) => element(scope, depth, directive + key()))
      .join(pick(['', '\n']))
  }

  function loop(scope, depth) {
    const [a, b] = newLocals(2)
    const [head, ...names] = pick([
      [`${a} in [n, 2]`, a],
      [`${a} of 2`, a],
      [`(${a}, ${b}) in obj.b`, a, b],
      [`{ id: ${a}, name: ${b} } in rows`, a, b],
    ])
    return element([...scope, ...names], depth, ` v-for="${head}"`)
  }

  // Only what lets an update keep a row, with listeners that reshape the list.
  function plainLoop(scope) {
    const [item, index] = newLocals(2)
    const inner = [...scope, item, index]
    const reshape = () => `$data.list.${pick(['reverse()', 'shift()', `splice(${index}, 1, 7)`])}`
    const binding = () =>
      choose(
        () => `:${pick(['title', 'class'])}="${expression(inner, 1)}"`,
        () => `@${pick(EVENTS.slice(0, -1))}="${percent(40) ? reshape() : handler(inner)}"`,
        () => `v-show="${condition(inner)}"`,
      )
    const cell = (depth, head = percent(30) ? `v-if="${condition(inner)}"` : '') => {
      const content = () =>
        depth && percent(60) ? cell(depth - 1) : pick(['a', `{{ ${expression(inner, 1)} }}`])
      return `<b ${head} ${binding()}>${several(1, 2, content).join('')}</b>`
    }
    const key = pick(['', `:key="${item}"`, `:key="${item} % 2"`, `:key="${index}"`])
    return cell(2, `v-for="(${item}, ${index}) in $data.list" ${key}`)
  }

  function slots(scope, depth) {
    const [name] = newLocals(1)
    const slot = (target) =>
      `<template #${target}="{ v: ${name} }"${percent(20) ? ' v-if="yes"' : ''}>` +
      `${children([...scope, name], depth)}</template>`
    const content = slot(pick(['head', '[part]'])) + (percent(50) ? slot('default') : '')
    return `<x-box${attributes(scope)}>${content}</x-box>`
  }

  function leaf(scope) {
    return choose(
      () => `{{ ${filtered(scope)} }}`,
      () => `a {{ ${filtered(scope)} }} b`,
      () => pick(['text', ' ', '\n  ', '<!-- note -->', '<b>static</b>', '<p><i>a</i> b</p>']),
      () =>
        pick([...CONTROLS, '<p v-html="html"></p>', `<p v-text="${expression(scope, 1)}"></p>`]),
    )
  }

  function node(scope, depth) {
    if (runsLeft > 0 && percent(25)) {
      runsLeft--
      return staticRun()
    }
    if (depth < 0 || percent(30)) return leaf(scope)
    return pick([element, element, element, branches, branches, loop, plainLoop, slots])(
      scope,
      depth,
    )
  }

  const children = (scope, depth) => several(1, 2, () => node(scope, depth - 1)).join('')

  const body = several(1, 3, () => node([], 1)).join('')
  return vue === 3 && percent(30) ? body : `<div${attributes([])}>${body}</div>`
}

function generateCase(vue, seed) {
  const random = choicesOf(seed)
  const template = writeTemplate(vue, random)
  const testCase = { template, group: 'generated', seed, form: random.pick(FORMS) }
  if (random.percent(8)) testCase.scoped = true
  if (random.percent(20)) testCase.rearranged = true
  // The delimiters keep these apart in Vue 2's own cache, whose key ignores `comments`.
  const roll = random.below(10)
  if (roll === 0) testCase.options = { comments: true, delimiters: ['{{', '}}'] }
  else if (vue === 3 && roll === 1) testCase.options = { whitespace: 'preserve' }
  return testCase
}

export function generatedCases(vue, firstSeed, count) {
  return Array.from({ length: count }, (_, index) => generateCase(vue, firstSeed + index))
}
