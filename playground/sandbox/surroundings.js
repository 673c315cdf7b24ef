// Keeps the preview's code inside its frame, and reports what a browser would drop in silence.

/** A sandbox makes these return at once. Each comes with what it then gives. */
const BLOCKED = { alert: undefined, confirm: false, prompt: null, print: undefined, open: null }

/** @type {(call: string, answer: unknown) => string} */
const blockedCall = (call, answer) =>
  `${call} is blocked in the preview${answer === undefined ? '' : `, and gave ${answer}`}.`

/** @param {(problem: unknown, cause?: unknown) => void} onProblem */
export function watchSurroundings(onProblem) {
  addEventListener('error', (event) => {
    event.preventDefault()
    onProblem(event.error ?? event.message)
  })
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault()
    onProblem(`A promise was rejected: ${describe(event.reason)}`, event.reason)
  })
  addEventListener('securitypolicyviolation', ({ blockedURI }) =>
    onProblem(`The preview has no network, so ${blockedURI} was not loaded.`),
  )
  console.error = console.warn = (...parts) => onProblem(parts.map(describe).join(' '))
  for (const [name, answer] of Object.entries(BLOCKED)) {
    Reflect.set(self, name, (/** @type {unknown} */ text) => {
      const call = `${name}(${text === undefined ? '' : JSON.stringify(describe(text))})`
      onProblem(blockedCall(call, answer), new Error())
      return answer
    })
  }

  // A link or a form would take the frame away from the preview.
  addEventListener('submit', (event) => event.preventDefault())
  addEventListener('click', (event) => {
    if (event.target instanceof Element && event.target.closest('a[href]')) event.preventDefault()
  })

  // A hook that focuses a field would take the keyboard from the editor at each run.
  const { focus } = HTMLElement.prototype
  HTMLElement.prototype.focus = function (/** @type {FocusOptions | undefined} */ options) {
    if (document.hasFocus()) focus.call(this, options)
  }
}

/** @param {any} thrown Code may throw anything. */
export function describe(thrown) {
  try {
    return thrown?.constructor === Object ? JSON.stringify(thrown) : String(thrown)
  } catch {
    return 'an object'
  }
}
