// The page's own names, which templates may or may not see. A classic script, loaded first.

let lexicalGlobal

window.resetPageGlobals = () => {
  lexicalGlobal = 'lexical'
  Object.assign(window, {
    pageGlobal: 'global',
    pageCount: 10,
    pageObject: { a: 'global a' },
    pageFunction: function () {
      'use strict'
      return `this is ${typeof this}`
    },
    _: { tag: 'lodash' },
    _under: 'global underscore',
    $: () => 'jQuery',
    // The instance has these names too, and must win.
    s: 'global s',
    m: -1,
  })
}
window.readLexicalGlobal = () => lexicalGlobal

window.policyViolations = []
document.addEventListener('securitypolicyviolation', (event) => {
  window.policyViolations.push(`${event.effectiveDirective} ${event.blockedURI}`)
})
