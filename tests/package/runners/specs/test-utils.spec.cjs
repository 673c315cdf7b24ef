const { mount, shallowMount } = require('@vue/test-utils')
const Tide = require('./Tide.vue').default

const textsOf = (wrapper) => wrapper.findAll('li').wrappers.map((item) => item.text())

beforeEach(() => jest.spyOn(console, 'error'))
afterEach(() => expect(console.error).not.toHaveBeenCalled())

test('vuecc is the compiler', () => {
  expect(require('vue-template-compiler/package.json').name).toBe('vuecc')
})

test.each([
  '<template slot-scope="row">{{ row.port }} {{ row.count }}</template>',
  '<template #default="{ port, count }"><b>{{ port }} {{ count }}</b></template>',
  '<b>{{ props.port }} {{ props.count }}</b>',
])('a .vue file mounts with the scoped slot %s', async (slot) => {
  const wrapper = mount(Tide, {
    propsData: { ports: ['Oban'] },
    slots: { last: '<i>end</i>' },
    scopedSlots: { default: slot },
  })
  await wrapper.trigger('click')
  expect(textsOf(wrapper)).toEqual(['Oban 1', 'end © 欢迎'])
})

test('templates and stubs compile', () => {
  const page = { components: { Tide }, template: `<p><Tide :ports="['a']"/></p>` }
  expect(shallowMount(page).html()).toContain('<tide-stub ports="a">')
  expect(mount(page, { stubs: { Tide: { template: '<b>{{ 1 + 1 }}</b>' } } }).text()).toBe('2')
})
