// vuecc against the official compiler, on the current template.
import { runInFrame } from '../sandbox/frame.js'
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
  const result = byId('race')
  const progress = byId('race-progress')
  const invitation = [...result.children]
  /** @type {import('../sandbox/frame.js').Frame | undefined} */
  let frame

  function showProgress() {
    result.ariaBusy = String(Boolean(frame))
    progress.value = frame ? 0.04 : 0
    byId('start-race').textContent = frame ? 'Stop' : 'Start the race'
  }

  /** @param {Element[]} content */
  function finish(content) {
    frame?.close()
    frame = undefined
    result.replaceChildren(...content)
    showProgress()
  }

  function race() {
    const { state } = store
    frame = runInFrame(byId('backstage'), {
      page: `race-vue${state.vue}`,
      title: 'Race',
      name: 'race',
      input: state,
      onEvent: (event) => (progress.value = Number(event.progress) || 0),
      onResult: (outcome) => finish(describeRace(outcome, state)),
      onFailure: ({ message }) => finish([remark(message)]),
    })
    showProgress()
  }

  byId('start-race').onclick = () => (frame ? finish(invitation) : race())
  store.onChange((state, before) => sameCompile(state, before) || finish(invitation))
}
