// The version switch and the compiler's options.
import { obstacleTo } from '../compiler-options.js'
import { BLANK } from '../state.js'
import { byId, element } from './dom.js'
import { segments } from './segments.js'

/**
 * @typedef {import('../state.js').Options} Options
 *
 * @typedef {object} Control
 * @property {keyof Options} name
 * @property {string} hint
 * @property {string} [label] If it is not the name.
 * @property {string[]} [choices]
 * @property {string} [placeholder]
 * @property {boolean} [inVue2]
 */

/** @type {[Options['hoistStatic'], string, string][]} */
const HOISTING = [
  [false, 'Off', 'hoistStatic: false'],
  [true, 'Instance', 'hoistStatic: true. Each instance makes its static vnodes once.'],
  ['module', 'Module', "hoistStatic: 'module'. Instances share what is safe to share."],
]

/** @type {Control[]} */
const CONTROLS = [
  { name: 'ssr', hint: 'Show the code for a server', inVue2: true },
  { name: 'mode', hint: 'A function or an ES module', choices: ['function', 'module'] },
  { name: 'prefixIdentifiers', hint: 'Write _ctx.name, and no with block' },
  { name: 'cacheHandlers', hint: 'Make each event handler once' },
  { name: 'dev', hint: 'Development output, with named flags' },
  { name: 'isTS', hint: 'The output is TypeScript' },
  { name: 'comments', hint: 'Keep HTML comments', inVue2: true },
  {
    name: 'whitespace',
    hint: 'What becomes of blank text',
    choices: ['default', 'condense', 'preserve'],
    inVue2: true,
  },
  { name: 'delimiters', hint: 'Two marks, a space apart', placeholder: '{{ }}', inVue2: true },
  {
    name: 'customElements',
    label: 'isCustomElement',
    hint: 'Tags that are not components',
    placeholder: 'x-map x-pin',
  },
  {
    name: 'bindings',
    label: 'bindingMetadata',
    hint: 'What <script setup> declares',
    placeholder: 'count=setup-ref',
  },
  { name: 'scopeId', hint: 'For scoped styles', placeholder: 'data-v-1a2b' },
  { name: 'slotted', hint: 'Scoped styles use :slotted' },
  { name: 'filename', hint: 'Lets a component use itself', placeholder: 'Tree.vue' },
]

/**
 * @param {Control} control
 * @param {(changes: Partial<Options>) => void} set
 * @returns {(state: import('../state.js').State) => void}
 */
function addControl({ name, label = name, hint, choices, placeholder = '', inVue2 }, set) {
  const isSwitch = typeof BLANK.options[name] === 'boolean'
  const property = isSwitch ? 'checked' : 'value'
  /** @type {any} */
  const input = choices
    ? element('select', {}, ...choices.map((choice) => new Option(choice)))
    : isSwitch
      ? element('input', { type: 'checkbox', className: 'switch' })
      : element('input', { type: 'text', placeholder, spellcheck: false, autocapitalize: 'off' })
  input.name = name
  input.oninput = () => set({ [name]: input[property] })
  const note = element('small')
  const text = element('span', {}, element('code', {}, label), note)
  const row = element('label', { className: 'option' }, text, input)
  byId('option-list').append(row)

  return ({ vue, options }) => {
    const obstacle = obstacleTo(name, options)
    row.hidden = vue === 2 && !inVue2
    input.disabled = Boolean(obstacle)
    note.textContent = obstacle || hint
    if (input[property] !== options[name]) input[property] = options[name]
  }
}

/** @param {import('../store.js').Store} store */
export function startOptionControls(store) {
  /** @param {Partial<Options>} changes */
  const set = (changes) => store.update({ options: { ...store.state.options, ...changes } })

  const showVersion = segments(
    byId('version'),
    [
      [2, 'Vue 2'],
      [3, 'Vue 3'],
    ],
    (vue) => store.update({ vue }),
  )
  const showHoisting = segments(byId('hoist-static'), HOISTING, (hoistStatic) =>
    set({ hoistStatic }),
  )
  const showOptimize = segments(
    byId('optimize'),
    [
      [false, 'Off', 'optimize: false'],
      [true, 'Static roots', 'optimize: true'],
    ],
    (optimize) => set({ optimize }),
  )
  byId('tuned').oninput = () => set({ tuned: byId('tuned').checked })
  byId('reset-options').onclick = () => set(BLANK.options)

  for (const control of CONTROLS) store.watch(addControl(control, set))
  store.watch(({ vue, options }) => {
    showVersion(vue)
    showHoisting(options.hoistStatic)
    showOptimize(options.optimize)
    byId('hoist-static').hidden = vue === 2
    byId('optimize').hidden = vue === 3
    byId('tuned').checked = options.tuned
  })
}
