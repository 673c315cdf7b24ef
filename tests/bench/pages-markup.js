// The made-up pages that the browser races mount. Each is `{ markup, components, data }`, which travels to the page as JSON.

const WORDS = (
  'linen oak copper river garden winter market harbour paper lantern meadow stone kettle ' +
  'willow amber canvas orchard timber wool clay'
).split(' ')

const word = (seed) => WORDS[(seed * 7 + (seed >> 3)) % WORDS.length]
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const phrase = (seed, length) => times(length, (index) => word(seed + index * 3)).join(' ')
const each = (count, make) => times(count, make).join('\n')

export const countElements = (markup) => markup.match(/<[a-z]/g).length

export const tinyPage = () => ({
  markup: '<button @click="count++">Clicked {{ count }} times</button>',
  data: { count: 0 },
})

/** Each component has a template of its own. */
export function componentsPage(count) {
  const component = (id) => ({
    props: ['item'],
    template: `<div class="widget w${id}" :class="{ active: item.id === ${id} }">
  <h4>${phrase(id, 2)}</h4>
  <p v-if="item.note">{{ item.note }}</p><p v-else>${phrase(id, 5)}</p>
  <ul><li v-for="tag in item.tags" :key="tag">{{ tag }}</li></ul>
  <button type="button" @click="$emit('pick', ${id})">Pick {{ item.name }}</button>
</div>`,
  })
  return {
    markup: `<div>${each(count, (id) => `<x-w${id} :item="item" @pick="picked = $event"></x-w${id}>`)}</div>`,
    components: Object.fromEntries(times(count, (id) => [`x-w${id}`, component(id)])),
    data: { picked: 0, item: { id: 1, name: 'this', note: '', tags: ['new', 'sale'] } },
  }
}

export const listPage = (rows, rowAttributes = '', cells = '') => ({
  markup: `<table><tbody>
<tr v-for="row in rows" :key="row.id" :class="{ selected: row.id === selected }"${rowAttributes}>
<td>{{ row.id }}</td><td><a @click="selected = row.id">{{ row.label }}</a></td>
<td>{{ currency }}{{ row.price.toFixed(2) }}</td><td><span class="remove">x</span></td>${cells}
</tr></tbody></table>`,
  data: {
    selected: 0,
    currency: '$',
    rows: times(rows, (id) => ({ id, label: phrase(id, 3), price: id / 4, tags: ['new', 'sale'] })),
  },
})

export const richListPage = (rows) =>
  listPage(
    rows,
    ' :style="{ order: row.id }"',
    '<td><i v-for="tag in row.tags" :key="tag">{{ tag }}</i></td>',
  )
