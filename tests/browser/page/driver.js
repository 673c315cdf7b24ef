// Asks the server for cases, takes each through the same steps and sends back what it saw.
// It runs under a strict content policy too, so it makes no code from text.
import { changeData, effects, isVue2, toggleData } from './fixture.js'
import { editFromOutside, fireEvents, rearrangeFromOutside, settle } from './interact.js'
import { hooks, mount, renderServerHtml, tracksBlocks } from './mount.js'
import { describe, describeContent, describeTree } from './observe.js'

// These come from the runtime, so they are the same on both sides. A compiler has its own words.
const RUNTIME_WARNING =
  /not defined on|be accessed with|Failed to resolve|Unknown custom|^Hydration \w+ (\w+ )?mismatch/
const EMPTY_FUNCTION = /^function [\w$]+\([\w, ]*\) ?\{ ?\}$/

const builtInGlobals = new Set(Object.keys(window))
// Frames are listed by number, and Vue marks the window when it first makes an app.
const pageGlobals = () =>
  Object.keys(window).filter((key) => !builtInGlobals.has(key) && !/^(\d|__VUE)/.test(key))

// A cached template is not reported again.
const complaints = new Map()

function describeState(apps, place) {
  const lines = [`lexicalGlobal ${describe(window.readLexicalGlobal())}`]
  const add = (prefix, object, keys = Object.keys(object)) => {
    for (const key of keys) lines.push(`${prefix}${key} ${describe(object[key])}`)
  }
  add('window.', window, pageGlobals())
  for (const { vm } of apps.filter((app) => app.vm)) {
    add('', vm.$data)
    add('$refs.', vm.$refs)
    const own = isVue2 ? vm : vm.$.ctx
    const strays = Object.keys(own).filter((key) => /stray/i.test(key))
    add('instance.', own, strays)
    lines.push(`$el is node ${place(vm.$el)}`)
  }
  return lines.join('\n')
}

function listen(trace) {
  const heard = { errors: [], warnings: new Set(), renders: {} }
  hooks.onError = (error, where) => {
    heard.errors.push(`${error?.name} in ${where}`)
    if (error instanceof SyntaxError) trace.refused = true
    if (/nextTick|scheduler|component update|runtime-1[45]/.test(where)) trace.brokeVue = true
  }
  hooks.onWarning = (message) => {
    if (RUNTIME_WARNING.test(message)) heard.warnings.add(String(message).split('\n')[0])
    else trace.complaint ??= String(message)
  }
  console.error = console.warn = (...parts) => hooks.onWarning(parts.join(' '))
  hooks.onRender = ({ $options: { name, render, staticRenderFns = [] } }) => {
    heard.renders[name] = (heard.renders[name] ?? 0) + 1
    const functions = isVue2 ? [render, ...staticRenderFns] : []
    if (functions.some((made) => EMPTY_FUNCTION.test(made))) trace.refused = true
  }
  return heard
}

async function runCase(testCase) {
  const stage = document.body.appendChild(document.createElement('main'))
  stage.innerHTML = '<div></div><div></div><div id="far"></div>'
  const [firstContainer, secondContainer] = stage.children
  const trace = { steps: [] }
  const apps = []
  const numbers = new Map()
  let previous = {}

  async function step(name, action) {
    const heard = listen(trace)
    effects.length = 0
    try {
      await action()
      await settle()
    } catch (error) {
      hooks.onError(error, 'the caller')
      trace.complaint ??= String(error)
      // Before the first render only the compiler can have thrown, which leaves Vue in order.
      if (Object.keys(heard.renders).length || apps.length) trace.brokeVue = true
      else trace.refused = true
      trace.compilerCrashed = trace.refused && error instanceof TypeError
    }
    const { place, ...tree } = (testCase.inPlace ? describeContent : describeTree)(stage, numbers)
    const seen = {
      errors: heard.errors.join('\n'),
      ...tree,
      // In place, a custom element enters the document as soon as it is made.
      effects: effects
        .filter((line) => !testCase.inPlace || !line.startsWith('"connect'))
        .join('\n'),
      state: describeState(apps, place),
      renders: JSON.stringify(heard.renders),
      // Under `with`, V8 looks an assignment's target up last: if the value throws, it never warns.
      warnings: heard.errors.length ? '' : [...heard.warnings].sort().join('\n'),
    }
    const changed = Object.entries(seen).filter(([facet, text]) => text !== previous[facet])
    trace.steps.push({ name, changed: Object.fromEntries(changed) })
    previous = seen
  }

  window.resetPageGlobals()
  await step('mount', () => apps.push(mount(testCase, firstContainer)))
  trace.text = firstContainer.textContent
  trace.keepsNodes = apps[0]?.serverNodes.some((node) => node.isConnected)
  const vm = apps[0]?.vm
  if (vm && !testCase.mountOnly) {
    await step('fire events', () => fireEvents(stage))
    await step('change data', () => changeData(vm))
    await step('toggle', () => toggleData(vm))
    await step(
      'edit from outside, then update',
      () => (editFromOutside(stage, !testCase.inPlace), vm.$forceUpdate()),
    )
    await step('toggle back', () => toggleData(vm))
    await step('mount a second instance', () => apps.push(mount(testCase, secondContainer)))
    await step('toggle the first, fire events', () => (toggleData(vm), fireEvents(stage)))
    if (testCase.rearranged) {
      await step(
        'rearrange from outside',
        () => (rearrangeFromOutside(stage, testCase.seed), toggleData(vm)),
      )
      if (!trace.brokeVue)
        await step('reorder the lists', () => (vm.list.reverse(), toggleData(vm)))
    }
    await step('unmount', () => apps.forEach((app) => app.unmount()))
  }

  if (!tracksBlocks()) trace.brokeVue = true
  stage.remove()
  for (const key of pageGlobals()) delete window[key]
  return trace
}

async function runServerRender(testCase) {
  const trace = {}
  listen(trace)
  window.resetPageGlobals()
  try {
    trace.serverHtml = renderServerHtml(testCase)
    trace.brokeVue = !tracksBlocks()
  } catch {
    Object.assign(trace, { serverHtml: '', brokeVue: true })
  }
  return trace
}

async function exchange(traces) {
  // Violations arrive as tasks.
  await new Promise((resolve) => setTimeout(resolve))
  const violations = window.policyViolations.splice(0)
  const body = JSON.stringify({ traces, violations })
  return (await fetch('exchange.json', { method: 'POST', body })).json()
}

// An error in the middle of a patch leaves Vue unusable: the server then asks for a reload.
for (let cases = await exchange([]); cases !== 'reload';) {
  const traces = []
  for (const testCase of cases) {
    const run = testCase.form === 'server' ? runServerRender : runCase
    const crashed = (error) => ({ crash: `${error.stack}\n${testCase.template}`, brokeVue: true })
    const trace = await run(testCase).catch(crashed)
    trace.complaint ??= complaints.get(testCase.template)
    if (trace.complaint) complaints.set(testCase.template, trace.complaint)
    traces.push(trace)
    if (trace.brokeVue) break
  }
  cases = await exchange(traces)
}
location.reload()
