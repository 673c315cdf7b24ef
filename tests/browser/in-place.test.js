// Mounting in place gives the official build's page, and the server's static nodes never leave it.
import assert from 'node:assert/strict'
import { PUBLISHED_NAMES, publishedPage } from '../support/published.js'
import {
  buildName,
  BUILDS,
  MOUNT_ON,
  officialScripts,
  openPage,
  scriptTags,
  vueccScripts,
} from './builds.js'
import { inPlaceCases } from './cases/in-place.js'
import { writtenCases } from './cases/index.js'
import { assertNoFailures, openComparison } from './compare.js'
import { generatedCases } from './generate/index.js'
import { chromiumTest } from './harness.js'
import { inChromium } from './side.js'

const OLDER_RUNTIMES = ['vue@2.6.14', 'vue@3.3.13', 'vue@3.4.38']

for (const [index, base] of BUILDS.entries()) {
  const build = { ...base, inPlace: true }
  chromiumTest(
    `${buildName(build)}: written and generated pages`,
    async ({ t, browser, server }) => {
      const written = writtenCases(build.vue).filter(({ form }) => form === 'dom')
      const cases = inPlaceCases(build.vue, [
        ...written,
        ...generatedCases(build.vue, 1 + index * 150, 150),
      ])
      const { compare, totals, violations } = await openComparison({
        server,
        open: inChromium(browser, t),
        build,
      })
      assertNoFailures(await compare(cases), build)
      assert.deepEqual(violations, [])
      assert.ok(totals.inPlace > totals.cases / 2, `only ${totals.inPlace} kept their nodes`)
    },
  )
}

for (const runtime of OLDER_RUNTIMES) {
  const build = { vue: Number(runtime[4]), runtime, inPlace: true }
  chromiumTest(`${buildName(build)}: its own cases`, async ({ t, browser, server }) => {
    const { compare } = await openComparison({ server, open: inChromium(browser, t), build })
    // Vue 3.3 makes no attribute of these, only a property.
    const cases = inPlaceCases(build.vue, []).filter(
      ({ template }) => !/ (selected|value=)/.test(template),
    )
    assertNoFailures(await compare(cases), build)
  })
}

const inPage = (context, vue, markup, build) =>
  openPage(
    context,
    [...vueccScripts({ vue, inPlace: true, ...build }), MOUNT_ON],
    `<div id="app">${markup}</div>`,
  )

for (const vue of [2, 3]) {
  for (const name of PUBLISHED_NAMES.filter((name) => !name.includes(' and '))) {
    chromiumTest(
      `Vue ${vue}: ${name} look the same, before and after an update`,
      async ({ page, server }) => {
        const { head, markup, data } = publishedPage(name)
        async function looksWith(scripts) {
          const html = `<!doctype html>${head}<div id="app">${markup}</div>${scriptTags([...scripts, MOUNT_ON])}`
          await page.goto(server.add('/published.html', html))
          const looks = []
          for (const step of [
            (data) => void (window.vm = window.mountOn(window.app, { data: () => data })),
            () => (window.vm.count = 2),
          ]) {
            await page.evaluate(step, data)
            const content = await page.evaluate(async () => {
              await document.fonts.ready
              // A tile that is drawn again in part is smoothed otherwise than a whole one.
              for (const visibility of ['hidden', '']) {
                document.documentElement.style.contentVisibility = visibility
                await new Promise((resolve) =>
                  requestAnimationFrame(() => requestAnimationFrame(resolve)),
                )
              }
              return (await import('/tests/browser/page/observe.js')).describeContent(window.app)
                .dom
            })
            looks.push({ content, picture: await page.screenshot({ animations: 'disabled' }) })
          }
          return looks
        }
        const expected = await looksWith(officialScripts({ vue }))
        const actual = await looksWith(vueccScripts({ vue, inPlace: true }))
        assert.notEqual(expected[0].content, expected[1].content)
        for (const [step, { content, picture }] of actual.entries()) {
          assert.deepEqual(content.split('\n'), expected[step].content.split('\n'))
          assert.ok(picture.equals(expected[step].picture), `picture ${step} differs`)
        }
      },
    )
  }

  for (const build of [{}, { dev: true }, { csp: true }]) {
    chromiumTest(
      `${buildName({ vue, ...build })}: what the visitor has done survives`,
      async (context) => {
        const { page, messages } = context
        const markup = `<main v-cloak><h1>{{ n }}</h1><form><input id="name"> <b v-if="n">{{ n }}</b></form>
        <iframe srcdoc="<script>parent.loads = (parent.loads ?? 0) + 1</script>"></iframe>
        <style>h1 { color: rgb(1, 2, 3) }</style><script type="module">window.runs = (window.runs ?? 0) + 1</script></main>`
        await inPage(context, vue, markup, build)
        await page.fill('#name', 'Typed')
        const seen = await page.evaluate(async () => {
          const input = document.querySelector('#name')
          let clicks = 0
          input.addEventListener('click', () => clicks++)
          const observer = new MutationObserver(() => {})
          observer.observe(window.app, { childList: true, subtree: true })
          const vm = window.mountOn(window.app, { data: () => ({ n: 1 }) })
          const removed = observer.takeRecords().flatMap(({ removedNodes }) => [...removedNodes])
          vm.n++
          await new Promise((resolve) => setTimeout(resolve, 100))
          document.querySelector('#name').click()
          return {
            removed: removed.flatMap((node) => node.localName ?? []),
            state: [
              input.value,
              document.activeElement === input,
              clicks,
              window.loads,
              window.runs,
            ],
            page: [
              vm.$el.outerHTML.slice(0, 16),
              getComputedStyle(document.querySelector('h1')).color,
            ],
          }
        })
        assert.deepEqual(seen, {
          removed: ['b'],
          state: ['Typed', true, 1, 1, 1],
          page: ['<main><h1>2</h1>', 'rgb(1, 2, 3)'],
        })
        assert.deepEqual(
          messages.filter(({ type }) => /warn|error/.test(type)),
          [],
        )
      },
    )
  }

  chromiumTest(`Vue ${vue}: each mounted hook sees the whole page`, async (context) => {
    await inPage(
      context,
      vue,
      '<div><p><x-a></x-a></p><hr><p><b v-seen>{{ 1 }}</b> {{ 2 }}</p></div>',
    )
    const seen = await context.page.evaluate(() => {
      const log = []
      const note = (name, el) => log.push(`${name} ${el.isConnected} ${window.app.textContent}`)
      const onDirective = (el) => note('directive', el)
      window.mountOn(window.app, {
        components: {
          XA: {
            template: '<i>0</i>',
            mounted() {
              note('child', this.$el)
            },
          },
        },
        directives: { seen: { inserted: onDirective, mounted: onDirective } },
        mounted() {
          note('root', this.$el)
        },
      })
      return log
    })
    assert.deepEqual(seen, ['child true 01 2', 'directive true 01 2', 'root true 01 2'])
  })

  chromiumTest(`Vue ${vue}: outside code may remove or replace kept nodes`, async (context) => {
    const markup = `<div><hr><i v-for="i in n">{{ i }}</i><hr><b v-if="n > 1">b</b><hr><p id="gone"><u v-for="i in n">u</u></p></div>`
    await inPage(context, vue, markup)
    const html = await context.page.evaluate(async () => {
      const vm = window.mountOn(window.app, { data: () => ({ n: 1 }) })
      const [first, second, third] = document.querySelectorAll('hr')
      for (const node of [first, second, window.gone]) node.remove()
      third.replaceWith(document.createElement('br'))
      vm.n = 2
      await vm.$nextTick()
      const { innerHTML } = window.app
      if (vm.$destroy) vm.$destroy()
      else window.app.__vue_app__.unmount()
      return [innerHTML, window.app.childNodes.length]
    })
    assert.deepEqual(html, ['<div><i>1</i><i>2</i><b>b</b><br></div>', vue === 2 ? 1 : 0])
    assert.deepEqual(context.messages, [])
  })

  chromiumTest(
    `Vue ${vue}: only the part that a script built otherwise is made anew`,
    async (context) => {
      await inPage(
        context,
        vue,
        '<div><hr><section><br><b>{{ n }}</b></section><p>a{{ n }}</p></div>',
      )
      const seen = await context.page.evaluate(() => {
        document.querySelector('br').append(new Image())
        document.querySelector('p').firstChild.splitText(3)
        const nodes = [...window.app.querySelectorAll('hr, br, b, p')]
        window.mountOn(window.app, { data: () => ({ n: 1 }) })
        return [window.app.innerHTML, nodes.map((node) => node.isConnected)]
      })
      assert.deepEqual(seen, [
        '<div><hr><section><br><b>1</b></section><p>a1</p></div>',
        [true, false, true, true],
      ])
    },
  )

  chromiumTest(`Vue ${vue}: a failed compile changes nothing`, async (context) => {
    await inPage(context, vue, '<div v-cloak>\n <p>{{ a b }}</p> <!-- c --></div>')
    const changes = await context.page.evaluate(() => {
      const observer = new MutationObserver(() => {})
      observer.observe(window.app, { childList: true, characterData: true, subtree: true })
      window.mountOn(window.app, {})
      return [
        observer.takeRecords().length,
        Object.keys(window.app).filter((key) => key[0] !== '_'),
      ]
    })
    assert.deepEqual(changes, [0, []])
    assert.match(context.messages[0].text, /line 2/)
  })

  chromiumTest(
    `Vue ${vue}: an app with a template or a render function of its own replaces the markup`,
    async (context) => {
      async function pagesWith(scripts) {
        await openPage(context, [...scripts, MOUNT_ON])
        return context.page.evaluate(() => {
          const render = () => window.Vue.h('i', 'own')
          return [
            { template: '<i>own</i>' },
            { render },
            { setup: () => render },
            { mixins: [{ render }] },
          ].map((options) => {
            const holder = document.createElement('div')
            holder.innerHTML = '<p>sent</p>'
            window.mountOn(holder, options)
            return holder.innerHTML
          })
        })
      }
      const expected = await pagesWith(officialScripts({ vue }))
      assert.deepEqual(await pagesWith(vueccScripts({ vue, inPlace: true })), expected)
    },
  )
}
