// How many vnodes a thousand renders create, with and without hoisting.
import { createSandbox, patienceFor } from '../sandbox/frame.js'
import { bars, headline, remark } from './bars.js'
import { button, byId } from './dom.js'
import { formatCount } from './format.js'
import { segments } from './segments.js'

/** @typedef {ReturnType<typeof startCounterPanel>} Counter */

const RENDERS = 1000
/** A template that makes more vnodes than this in one render is counted on request. */
const MOST_UNASKED = 150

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

/** @type {(vue: 2 | 3, counts: number[]) => HTMLElement[]} */
function describeCounts(vue, counts) {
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
    remark('Created below the root in 1,000 real renders.'),
  ]
}

/** @param {import('../store.js').Store} store */
export function startCounterPanel(store) {
  const sandbox = createSandbox(byId('backstage'), 'Vnode counter')
  const result = byId('counter')
  const progress = byId('counter-progress')
  let newInstances = false
  let canRun = false
  let latestRun = 0

  function offer() {
    result.replaceChildren(
      remark('See how many vnodes hoisting saves in this template.'),
      button('Run 1,000 renders', () => count(Infinity)),
    )
  }

  /** @param {number} mostPerRender */
  async function count(mostPerRender) {
    const { state } = store
    const thisRun = ++latestRun
    const variants = VARIANTS[state.vue].map(([, options]) => options)
    result.ariaBusy = 'true'
    try {
      const { counts } = {
        ...(await sandbox.run({
          page: `stage-vue${state.vue}`,
          name: 'count',
          input: { state, variants, renders: RENDERS, newInstances, mostPerRender },
          patience: patienceFor(state),
          onEvent: (event) => (progress.value = Number(event.progress) || 0),
        })),
      }
      if (thisRun !== latestRun) return
      if (counts) result.replaceChildren(...describeCounts(state.vue, counts))
      else offer()
    } catch (error) {
      if (thisRun === latestRun)
        result.replaceChildren(remark(/** @type {Error} */ (error).message))
    }
    if (thisRun === latestRun) settle()
  }

  function settle() {
    result.ariaBusy = 'false'
    progress.value = 0
  }

  const showInstances = segments(
    byId('instances'),
    [
      [false, '1 instance', 'One instance renders 1,000 times'],
      [true, '1,000', '1,000 instances render once each'],
    ],
    (chosen) => {
      newInstances = chosen
      if (canRun) count(MOST_UNASKED)
    },
  )
  showInstances(newInstances)

  return {
    refresh() {
      canRun = true
      count(MOST_UNASKED)
    },
    /** @param {boolean} canBeAsked */
    pause(canBeAsked) {
      canRun = false
      latestRun++
      if (result.ariaBusy === 'true') sandbox.close()
      settle()
      if (canBeAsked) offer()
      else result.replaceChildren(remark('The count needs a template without errors.'))
    },
  }
}
