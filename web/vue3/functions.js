// Turns templates into Vue 3 render functions.
import { noteRejection } from '../backend.js'
import { HOIST_TO_MODULE, TUNED } from '../boundary.js'
import { renderKeepingRows } from './rows.js'

/**
 * @typedef {import('../options.js').Settings} Settings
 * @typedef {((this: any, context: any, cache?: any, rows?: Function) => unknown) & { _rc?: boolean }} Render
 * @typedef {import('../backend.js').Backend & { Vue: any }} Host
 *
 * @typedef {object} Compiled
 * @property {Render | null} render Null if there is no code that can run.
 * @property {import('../engine.js').Diagnostic[]} diagnostics
 * @property {boolean} wasReported
 * @property {string} plan For mounting in place, or empty.
 */

/**
 * Tuned code counts on being the render function of the instance that it is given. A scope of the
 * caller's own gets code that keeps `with`, which is compiled if it is ever needed, unless that
 * scope claims every name, and so would hide the code's own.
 * @type {(tuned: Render, hasRows: boolean, compileUntuned: () => Render) => Render}
 */
function guard(tuned, hasRows, compileUntuned) {
  /** @type {Render | undefined} */
  let untuned
  return function render(context, cache = []) {
    const instance = ' ' in context && context.$
    const isOwn = instance?.withProxy === context && instance.render === render
    if (!isOwn && !('_ ' in context))
      return (untuned ??= compileUntuned()).call(this, context, cache)
    if (!hasRows) return tuned.call(this, context, cache)
    const keeper = isOwn && instance.renderCache === cache ? cache : {}
    return renderKeepingRows(keeper, cache, (finish) => tuned.call(this, context, cache, finish))
  }
}

/** @type {(template: string, settings: Settings, host: Host) => Compiled} */
export function build(template, settings, host) {
  const { Vue, engine, toFunction } = host
  /** @param {number} dropped Flags to go without. */
  const compile = (dropped) => engine(template, { ...settings, flags: settings.flags & ~dropped })
  /** @type {(code: string) => Render} */
  const toRender = (code) => toFunction(code, 'Vue')(Vue)
  // A vnode made during a render would keep that component alive.
  const { code, diagnostics, hasReusableRows, ast } = compile(
    Vue.getCurrentInstance() ? HOIST_TO_MODULE : 0,
  )
  let render = null
  try {
    if (code) render = toRender(code)
  } catch (error) {
    noteRejection(diagnostics, error, host, template, settings)
  }
  if (render) {
    const plain = settings.flags & TUNED ? null : render
    render = guard(
      render,
      hasReusableRows,
      () => plain ?? toRender(compile(TUNED | HOIST_TO_MODULE).code),
    )
    render._rc = true
  }
  return { render, diagnostics, wasReported: false, plan: ast }
}
