// vuecc against the official compiler, on the current template.
import { createSandbox } from '../sandbox/frame.js'
import { sameCompile } from '../state.js'
import { bars, headline, remark } from './bars.js'
import { byId, element } from './dom.js'
import { formatCount, formatTime, plural } from './format.js'

/**
 * @typedef {import('../race/run.js').RaceResult} RaceResult
 * @typedef {import('../state.js').State} State
 */

const LANES = ['Official', 'vuecc', 'From cache']

/** @param {RaceResult['difference']} difference */
function describeOutputs(difference) {
  if (!difference) return [element('p', { className: 'finding same' }, 'The outputs are identical')]
  const { offset, official, ours } = difference
  const place = `The outputs differ at character ${formatCount(offset + 1)}`
  const excerpts = `Official ${JSON.stringify(official)}\nvuecc    ${JSON.stringify(ours)}`
  return [element('p', { className: 'finding different' }, place), element('pre', {}, excerpts)]
}

/** @type {(result: RaceResult, state: State) => HTMLElement[]} */
function describeRace({ lanes, difference, cache }, { vue, options }) {
  const ratio = lanes[0] / lanes[1]
  const rows = LANES.map((label, lane) => ({
    label,
    value: lanes[lane],
    text: formatTime(lanes[lane]),
    isOurs: lane > 0,
  }))
  const leftOut = [
    ...(options.tuned ? ['tuning'] : []),
    ...(vue === 3 && options.hoistStatic === 'module' ? ['module hoisting'] : []),
  ].join(' or ')
  return [
    ratio >= 1
      ? headline(`${ratio.toFixed(1)}× faster`, 'in this browser')
      : headline(`${(1 / ratio).toFixed(1)}× slower`, 'in this browser'),
    bars(rows),
    ...describeOutputs(difference),
    remark(`Cache: ${plural(cache.hits, 'hit')}, ${plural(cache.misses, 'miss', 'misses')}.`),
    ...(leftOut ? [remark(`Both ran without ${leftOut}.`)] : []),
  ]
}

/** @param {import('../store.js').Store} store */
export function startRacePanel(store) {
  const sandbox = createSandbox(byId('backstage'), 'Race')
  const result = byId('race')
  const progress = byId('race-progress')
  const invitation = [...result.children]
  let isRunning = false

  /** @param {boolean} running */
  function setRunning(running) {
    isRunning = running
    result.ariaBusy = String(running)
    progress.value = running ? 0.04 : 0
    byId('start-race').textContent = running ? 'Stop' : 'Start the race'
  }

  async function race() {
    const { state } = store
    setRunning(true)
    try {
      const outcome = await sandbox.run({
        page: `race-vue${state.vue}`,
        name: 'race',
        input: state,
        onEvent: (event) => (progress.value = Number(event.progress) || 0),
      })
      result.replaceChildren(...(outcome ? describeRace(outcome, state) : invitation))
    } catch (error) {
      result.replaceChildren(remark(/** @type {Error} */ (error).message))
    }
    // Each race begins with cold compilers and an empty cache.
    sandbox.close()
    setRunning(false)
  }

  byId('start-race').onclick = () => (isRunning ? sandbox.close() : race())
  store.onChange((state, before) => {
    if (sameCompile(state, before)) return
    sandbox.close()
    result.replaceChildren(...invitation)
  })
}
