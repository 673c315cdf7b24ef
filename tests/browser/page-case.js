// Runs one page case, as cases/pages.js describes them, in a page of its own.
import { policyHeaders } from './builds.js'

const scriptOf = ({ vue, template, setup = '', action }) => `
  const log = []
  const $ = (selector) => document.querySelector(selector)
  const $$ = (selector) => [...document.querySelectorAll(selector)]
  const tick = () => Vue.nextTick()
  const text = () => $('#page').textContent
  const html = () => $('#page').innerHTML
  window.outcome = (async () => {
    const options = { ...${JSON.stringify({ template })}, ...(() => { ${setup} })() }
    const vm = ${vue === 2 ? "new Vue(options).$mount('#app')" : "Vue.createApp(options).mount('#app')"}
    ${action}
  })()`

/** What the case's `action` returns when the page has these scripts. */
export async function runPageCase({ page, server }, scripts, pageCase) {
  const { markup = '', before = '', policy, xhtml } = pageCase
  const paths = [
    server.add('/before.js', before),
    ...scripts,
    server.add('/case.js', scriptOf(pageCase)),
  ]
  const tags = paths.map((path) => `<script src="${path}"></script>`).join('')
  const body = `<body><div id="page"><div id="app">${markup}</div></div>${tags}</body>`
  const html = xhtml
    ? `<html xmlns="http://www.w3.org/1999/xhtml">${body}</html>`
    : `<!doctype html>${body}`
  const headers = {
    ...policyHeaders(policy),
    ...(xhtml && { 'content-type': 'application/xhtml+xml' }),
  }
  await page.goto(server.add('/case.html', html, headers))
  return page.evaluate(() => window.outcome)
}
