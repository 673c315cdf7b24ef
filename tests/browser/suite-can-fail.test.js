// The comparison is worth what it can detect, so it is given compilers that are known to differ.
import assert from 'node:assert/strict'
import { compile } from '@vue/compiler-dom'
import { officialScripts } from './builds.js'
import { writtenCases } from './cases/index.js'
import { openComparison } from './compare.js'
import { chromiumTest } from './harness.js'
import { serverCompilerScripts } from './server-compiler.js'
import { shrink } from './shrink.js'
import { inChromium } from './side.js'

chromiumTest('it sees what the official build-time optimisations change', async (context) => {
  const { t, browser, server } = context
  const build = { vue: 3 }
  const options = {
    hoistStatic: true,
    prefixIdentifiers: true,
    cacheHandlers: true,
    comments: false,
    onWarn() {},
  }
  const scripts = serverCompilerScripts(server, build, (template) => compile(template, options))
  const { compare } = await openComparison({ server, open: inChromium(browser, t), build, scripts })
  const strings = writtenCases(3).filter(({ form }) => form === 'string')

  for (const [excerpt, facet] of [
    ['<p><div>block</div></p>', 'dom'],
    ['<select value="b">', 'dom'],
    ['<x-native label="a" title="b">', 'dom'],
    ['@focus="obj.self"', 'effects'],
    ['@focus="_stray = 1"', 'state'],
    [':p="[1, 2]"', 'renders'],
    ['log(_missing)', 'errors'],
  ]) {
    const failures = await compare([strings.find(({ template }) => template.includes(excerpt))])
    assert.equal(failures[0]?.facet, facet, excerpt)
  }

  const template = '<div><p title="a">{{ n }}</p><b lang="b" @focus="obj.self">text</b></div>'
  const [failure] = await compare([{ template, form: 'string' }])
  assert.equal((await shrink(failure, compare)).testCase.template, '<b @focus="obj.self"></b>')
})

chromiumTest('it sees the official build break a strict policy', async ({ t, browser, server }) => {
  const build = { vue: 2, csp: true }
  const { compare, violations } = await openComparison({
    server,
    open: inChromium(browser, t),
    build,
    scripts: officialScripts(build),
  })
  assert.equal((await compare([{ template: '<p>{{ n }}</p>', form: 'string' }])).length, 1)
  assert.ok(violations.includes('script-src eval'))
})
