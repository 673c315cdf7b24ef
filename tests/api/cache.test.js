import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { beforeEach, describe, test } from 'node:test'
import { inProject } from '../support/hosts.js'
import { mountVue3, renderVue2, Vue3 } from '../support/runtimes.js'

let entries = 0
const { Instance } = WebAssembly
WebAssembly.Instance = function (module, imports) {
  const { exports } = new Instance(module, imports)
  return {
    exports: { ...exports, compile: (...values) => (entries++, exports.compile(...values)) },
  }
}

const vue2 = await import('vuecc/vue2')
const vue3 = await import('vuecc/vue3')
vue3.install(Vue3)

const TEMPLATE = '<p>{{ 1 }} [[ 2 ]]<!-- c --></p>'
const VERSIONS = {
  2: [vue2, vue2.compileToFunctions, (compiled) => renderVue2(compiled).children[0].text],
  3: [vue3, vue3.compileToFunction, (render) => mountVue3({ render }).node.children[0].text],
}

for (const [version, [{ cacheStats, clearCache }, compile, textOf]] of Object.entries(VERSIONS)) {
  describe(`Vue ${version}`, () => {
    beforeEach(clearCache)

    test('a hit is the same object, and does not enter WebAssembly', () => {
      const before = entries
      const first = compile(TEMPLATE, { delimiters: ['[[', ']]'] })
      assert.equal(compile(TEMPLATE, { delimiters: ['[[', ']]'], unknown: 1 }), first)
      assert.equal(entries, before + 1)
      assert.deepEqual(cacheStats(), { hits: 1, misses: 1, size: 1 })
    })

    test('clearCache forgets the entries and the counts', () => {
      const first = compile(TEMPLATE)
      clearCache()
      assert.deepEqual(cacheStats(), { hits: 0, misses: 0, size: 0 })
      assert.notEqual(compile(TEMPLATE), first)
    })

    test('each set of options has its own entry', () => {
      const sets = [{}, { comments: true }, { whitespace: 'preserve' }, { tuned: false }]
      sets.push(
        { delimiters: ['[[', ']]'] },
        version === '2' ? { optimize: false } : { filename: 'a' },
      )
      const results = sets.map((options) => compile(TEMPLATE, options))
      assert.equal(new Set(results).size, sets.length)
      sets.forEach((options, index) => assert.equal(compile(TEMPLATE, options), results[index]))
      assert.deepEqual([textOf(results[0]), textOf(results[4])], ['1 [[ 2 ]]', '{{ 1 }} 2'])
    })

    test('options that read alike when joined do not collide', () => {
      const textWith = (delimiters) => textOf(compile('<p>[,1,,]</p>', { delimiters }))
      assert.equal(textWith(['[,', ',,]']), '1')
      assert.equal(textWith(['[,,', ',]']), '[,1,,]')
    })

    test('changing an options object afterwards does not change its entry', () => {
      const delimiters = ['[[', ']]']
      compile(TEMPLATE, { delimiters })
      delimiters.splice(0, 2, '{{', '}}')
      assert.equal(textOf(compile(TEMPLATE, { delimiters })), '1 [[ 2 ]]')
    })

    test('it is bounded, and keeps what is in use', () => {
      const kept = compile(TEMPLATE)
      const first = compile('<p>first</p>')
      for (let i = 0; i < 6000; i++) {
        compile(`<p>${i}</p>`)
        if (i % 500 === 0) assert.equal(compile(TEMPLATE), kept)
      }
      assert.ok(cacheStats().size <= 4096)
      assert.notEqual(compile('<p>first</p>'), first)
    })
  })
}

test('callbacks with the same text are told apart by their answers', () => {
  const only = (custom) => ({ isCustomElement: (tag) => tag === custom })
  const compile = (options) => vue3.compileToFunction('<x-a/>', options)
  const tagOf = (render) =>
    mountVue3({ render, components: { XA: () => Vue3.h('component') } }).node.tag
  assert.equal(tagOf(compile(only('x-a'))), 'x-a')
  assert.equal(tagOf(compile(only('x-b'))), 'component')
  assert.equal(compile(only('x-c')), compile(only('x-b')))

  let answer = false
  const changing = { isCustomElement: () => answer }
  assert.equal(tagOf(compile(changing)), 'component')
  answer = true
  assert.equal(tagOf(compile(changing)), 'x-a')
})

test('Vue 2 modules with the same text do not collide', () => {
  const marking = (mark) => ({ modules: [{ genData: () => `mark:${mark},` }] })
  const markOf = (options) => renderVue2(vue2.compileToFunctions('<p id="a"/>', options)).data.mark
  assert.deepEqual([markOf(marking(1)), markOf(marking(2))], [1, 2])
})

test('memory holds steady over very many templates', () => {
  // The engine keeps its own cache of compiled source for a while.
  const script = `
    import { compileToFunctions } from 'vuecc/vue2'
    let count = 0
    const heapAfter = (more) => {
      while (more--) compileToFunctions('<p :a="b">' + count++ + ' text'.repeat(100) + '</p>')
      gc()
      return process.memoryUsage().heapUsed
    }
    console.log(JSON.stringify([heapAfter(10000), heapAfter(40000)]))`
  const flags = ['--expose-gc', '--no-compilation-cache', '--input-type=module', '-e', script]
  const [early, late] = JSON.parse(execFileSync(process.execPath, flags, { cwd: inProject('') }))
  assert.ok(late < early + (5 << 20), `the heap grew from ${early} to ${late} bytes`)
})
