// How many vnodes a thousand renders create, with and without hoisting.
import { runInFrame } from '../sandbox/frame.js'
import { bars, headline, remark } from './bars.js'
import { button, byId } from './dom.js'
import { formatCount } from './format.js'
import { segments } from './segments.js'

/** @typedef {ReturnType<typeof startCounterPanel>} Counter */

const RENDERS = 1000
/** A template that makes more vnodes than this in one render is counted on request. */
const MOST_UNASKED = 150

/** By whether each render has a new instance. */
const RUNS = new Map([
  [false, '1,000 renders of one instance'],
  [true, 'the first render of 1,000 instances'],
])

/** @type {Record<2 | 3, [label: string, Partial<import('../state.js').Options>][]>} */
const VARIANTS = {
  2: [
    ['No hoisting', { optimize: false }],
    ['Static roots', { optimize: true }],
  ],
  3: [
    ['No hoisting', { hoistStatic: false }],
    ['Instance', { hoistStatic: true }],
    ['Module', { hoistStatic: 'module' }],
  ],
}

/** @type {(vue: 2 | 3, counts: number[], newInstances: boolean) => HTMLElement[]} */
function describeCounts(vue, counts, newInstances) {
  const saving = Math.floor(100 * (1 - Math.min(...counts) / counts[0]))
  const rows = VARIANTS[vue].map(([label], index) => ({
    label,
    value: counts[index],
    text: formatCount(counts[index]),
    isOurs: index > 0,
  }))
  return [
    saving > 0 ? headline(`${saving}% fewer`, 'with hoisting') : headline('No saving', 'here'),
    bars(rows),
    remark(`Created below the root in ${RUNS.get(newInstances)}.`),
  ]
}

/** @param {import('../store.js').Store} store */
export function startCounterPanel(store) {
  const result = byId('counter')
  const progress = byId('counter-progress')
  /** @type {import('../sandbox/frame.js').Frame | undefined} */
  let frame
  let newInstances = false
  /** Fills the panel for the current template. It is called again for the other kind of run. */
  let update = () => {}

  /** @param {boolean} isBusy */
  function stop(isBusy) {
    frame?.close()
    result.ariaBusy = String(isBusy)
    progress.value = 0
  }

  /** @param {HTMLElement[]} content */
  function finish(...content) {
    stop(false)
    result.replaceChildren(...content)
  }

  const offer = () =>
    finish(
      remark('See how many vnodes hoisting saves in this template.'),
      button('Run 1,000 renders', () => {
        finish(remark('Counting…'))
        count(Infinity)
      }),
    )

  /** @param {number} mostPerRender */
  function count(mostPerRender) {
    const { state } = store
    const variants = VARIANTS[state.vue].map(([, options]) => options)
    const input = { ...state, variants, renders: RENDERS, newInstances, mostPerRender }
    stop(true)
    frame = runInFrame(byId('backstage'), {
      page: `stage-vue${state.vue}`,
      title: 'Vnode counter',
      name: 'count',
      input,
      onEvent: (event) => (progress.value = Number(event.progress) || 0),
      onResult: ({ counts }) =>
        counts ? finish(...describeCounts(state.vue, counts, input.newInstances)) : offer(),
      onFailure: ({ message }) => finish(remark(message)),
    })
  }

  const showInstances = segments(
    byId('instances'),
    [
      [false, '1 instance', 'One instance renders 1,000 times'],
      [true, '1,000', '1,000 instances render once each'],
    ],
    (chosen) => {
      newInstances = chosen
      result.replaceChildren(remark('Counting…'))
      update()
    },
  )
  showInstances(newInstances)

  /** @param {() => void} next */
  function updateWith(next) {
    update = next
    update()
  }

  return {
    /** Dims the figures, which a change has outdated. */
    wait: () => updateWith(() => stop(true)),
    refresh: () => updateWith(() => count(MOST_UNASKED)),
    offer: () => updateWith(offer),
    /** @param {'template' | 'data'} culprit */
    refuse: (culprit) =>
      updateWith(() => finish(remark(`The count waits until the ${culprit} has no errors.`))),
  }
}
