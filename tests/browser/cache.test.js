// The page's template cache has none of the official ones' faults.
import assert from 'node:assert/strict'
import { MOUNT_ON, openPage, vueccScripts } from './builds.js'
import { chromiumTest } from './harness.js'

function pageTest(vue, name, inPage, check) {
  chromiumTest(`Vue ${vue}: ${name}`, async (context) => {
    await openPage(context, [...vueccScripts({ vue }), MOUNT_ON])
    await check(await context.page.evaluate(inPage, vue), context)
  })
}

const equals = (expected) => (actual) => assert.deepEqual(actual, expected)

async function heapAfterCollection(page) {
  const session = await page.context().newCDPSession(page)
  await session.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage')
  return usedSize + backingStorageSize
}

for (const vue of [2, 3]) {
  pageTest(
    vue,
    'a template is compiled once, until the cache is cleared',
    () => {
      const { cacheStats, clearCache } = window.vuecc
      for (let count = 0; count < 100; count++) window.htmlOf({ template: '<p>{{ 1 }}</p>' })
      const used = cacheStats()
      clearCache()
      const cleared = cacheStats()
      window.htmlOf({ template: '<p>{{ 1 }}</p>' })
      return [used, cleared.size, cacheStats().misses - cleared.misses]
    },
    equals([{ hits: 99, misses: 1, size: 1 }, 0, 1]),
  )

  pageTest(
    vue,
    'options are part of the key, and cannot run together',
    (vue) => {
      const html = (template, options) =>
        window.htmlOf({ template, ...(vue === 2 ? options : { compilerOptions: options }) })
      return [
        html('<p><!--c--></p>', { comments: false }),
        html('<p><!--c--></p>', { comments: true }),
        html('<p>a1,b</p>', { delimiters: ['a,', 'b'] }),
        html('<p>a1,b</p>', { delimiters: ['a', ',b'] }),
      ]
    },
    equals(['<p></p>', '<p><!--c--></p>', '<p>a1,b</p>', '<p>1</p>']),
  )

  pageTest(
    vue,
    'the cache is bounded',
    () => {
      let count = 0
      window.compileMany = () => {
        for (const end = count + 5000; count < end; count++) {
          window.Vue.compile(`<p title="${'wide '.repeat(200)}">{{ n + ${count} }}</p>`)
        }
        return window.vuecc.cacheStats().size
      }
      return window.compileMany()
    },
    async (sizeBefore, { page }) => {
      const heapBefore = await heapAfterCollection(page)
      const sizeAfter = await page.evaluate(() => (window.compileMany(), window.compileMany()))
      assert.ok(sizeAfter <= Math.min(sizeBefore * 2, 5000), `${sizeBefore}, then ${sizeAfter}`)
      const growth = (await heapAfterCollection(page)) - heapBefore
      assert.ok(growth < 5e6, `10 MB of templates grew the heap by ${growth} bytes`)
    },
  )
}

pageTest(
  2,
  'the whitespace option is part of the key',
  () =>
    ['preserve', 'condense'].map((whitespace) =>
      window.htmlOf(window.Vue.compile('<p><b></b>\n<b></b></p>', { whitespace })),
    ),
  equals(['<p><b></b> <b></b></p>', '<p><b></b><b></b></p>']),
)

pageTest(
  3,
  'two callbacks with the same source text stay apart',
  () =>
    ['x-a', 'x-b'].map((name) =>
      window.htmlOf({
        template: '<x-a></x-a>',
        components: { 'x-a': { template: '<p>component</p>' } },
        compilerOptions: { isCustomElement: (tag) => tag === name },
      }),
    ),
  equals(['<x-a></x-a>', '<p>component</p>']),
)

pageTest(
  3,
  'a custom element that is defined later is noticed',
  () => {
    const html = () =>
      window.htmlOf({
        template: '<x-late></x-late>',
        components: { 'x-late': { template: '<p>component</p>' } },
      })
    const before = html()
    customElements.define('x-late', class extends HTMLElement {})
    return [before, html()]
  },
  equals(['<p>component</p>', '<x-late></x-late>']),
)

pageTest(
  3,
  'options may be circular',
  () => {
    const compilerOptions = { delimiters: ['[', ']'] }
    compilerOptions.owner = compilerOptions
    return window.htmlOf({ template: '<p>[1]</p>', compilerOptions })
  },
  equals('<p>1</p>'),
)
