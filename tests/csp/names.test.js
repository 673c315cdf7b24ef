import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as Vue from 'vue'
import { compileToFunction, install } from 'vuecc/vue3/csp'

install(Vue)

const TEMPLATE = '<p>{{ [n, _own, Math.PI > 3, typeof process, typeof missing].join() }}</p>'

test("Vue 3: under Vue's proxy, the name alone says where it is found", () => {
  const render = compileToFunction(TEMPLATE)
  const data = { n: 1, _own: 'instance', Math: { PI: 0 } }
  globalThis._own = 'page'
  const vnode = render(new Proxy(data, { has: () => true }), [])
  delete globalThis._own
  assert.equal(vnode.children, '1,page,true,undefined,undefined')
})

test('Vue 3: any other context is asked for each name, as `with` would', () => {
  const vnode = compileToFunction(TEMPLATE)({ n: 1, _own: 'instance', Math: { PI: 0 } }, [])
  assert.equal(vnode.children, '1,instance,false,object,undefined')
})
