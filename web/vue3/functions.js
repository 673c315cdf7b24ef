// Turns templates into Vue 3 render functions.
import { ERROR } from '../engine.js'
import { HOIST_TO_MODULE, STATIC_HTML, TUNED } from '../flags.js'
import { diagnosticOf } from '../report.js'
import { keepingRows } from './rows.js'

/**
 * @typedef {import('../options.js').Settings} Settings
 * @typedef {((this: any, context: any, cache: any) => unknown) & { _rc?: boolean }} Render
 * @typedef {import('../backend.js').Backend & { Vue: any }} Host
 *
 * @typedef {object} Compiled
 * @property {Render | null} render Null if there is no code that can run.
 * @property {import('../engine.js').Diagnostic[]} diagnostics
 * @property {boolean} wasReported
 */

/**
 * Vue unmounts a tree whose render threw, and would mount a cached HTML string again by copying its
 * old DOM. What v-once and v-memo keep must stay.
 * @param {any[]} cache
 */
function forgetConstants(cache) {
  cache.forEach((entry, index) => {
    if (entry?.cacheIndex === undefined && !entry?.[0]?.memo) cache[index] = null
  })
}

/**
 * Tuned code counts on two things that only show when it runs, so each has a plainer version that
 * is compiled if it is ever needed.
 * @type {(render: Render, hasStaticHtml: boolean, without: (flags: number) => Render) => Render}
 */
function guard(render, hasStaticHtml, without) {
  /** @type {Render | undefined} */
  let untuned
  /** @type {Render | undefined} */
  let withoutHtml
  return function (context, cache) {
    // Only the proxy that Vue makes for `with` has every name.
    if (!(' ' in context))
      return (untuned ??= without(TUNED | STATIC_HTML)).call(this, context, cache)
    // A scope id and hydration both need a vnode for every element.
    const needsEveryVnode =
      hasStaticHtml &&
      (cache.needsEveryVnode ??= !!(context.$.type.__scopeId || context.$.vnode.el))
    const chosen = needsEveryVnode ? (withoutHtml ??= without(STATIC_HTML)) : render
    try {
      return chosen.call(this, context, cache)
    } catch (error) {
      if (hasStaticHtml) forgetConstants(cache)
      throw error
    }
  }
}

/** @type {(template: string, settings: Settings, host: Host) => Compiled} */
export function build(template, settings, host) {
  const { Vue, engine, toFunction } = host
  // A vnode made during a render would keep that component alive.
  const flags = Vue.getCurrentInstance() ? settings.flags & ~HOIST_TO_MODULE : settings.flags
  /** @param {import('../engine.js').Output} output @returns {Render} */
  const toRender = ({ code, hasReusableRows }) => {
    const render = toFunction(code, 'Vue')(Vue)
    return hasReusableRows ? keepingRows(render) : render
  }
  const output = engine(template, { ...settings, flags })
  const { diagnostics } = output
  let render = null
  try {
    if (output.code) render = toRender(output)
  } catch (error) {
    if (!diagnostics.some(({ severity }) => severity === ERROR))
      diagnostics.push(diagnosticOf(error, diagnostics))
  }
  if (render && flags & TUNED) {
    render = guard(render, output.hasStaticHtml, (dropped) =>
      toRender(engine(template, { ...settings, flags: flags & ~dropped & ~HOIST_TO_MODULE })),
    )
  }
  if (render) render._rc = true
  return { render, diagnostics, wasReported: false }
}
