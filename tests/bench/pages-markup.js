// The pages that the browser races mount, most of them a shop's catalogue as a server would render
// it. Each is `{ markup, components, data }`, which travels to the page as JSON.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fetchPackage } from '../support/packages.js'

const WORDS = (
  'linen oak copper river garden winter market harbour paper lantern meadow stone kettle ' +
  'willow amber canvas orchard timber wool clay'
).split(' ')

const word = (seed) => WORDS[(seed * 7 + (seed >> 3)) % WORDS.length]
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index))
const phrase = (seed, length) => times(length, (index) => word(seed + index * 3)).join(' ')
const each = (count, make) => times(count, make).join('\n')

export const countElements = (markup) => markup.match(/<[a-z]/g).length

const ICON = '<svg class="icon" viewBox="0 0 8 8"><path d="M0 4l3 3 5-6"></path></svg>'

const header = () => `<header class="site">
<a href="/" class="brand">${ICON} Shop</a>
<nav><ul>${each(8, (i) => `<li><a href="/c/${i}">${word(i)}</a></li>`)}</ul></nav>
<form @submit.prevent="searches++"><input v-model="query" type="search" placeholder="Search"></form>
<button class="cart" :class="{ full: cart.length }" @click="open = !open">{{ cart.length }}</button>
<ul v-if="open"><li v-for="id in cart" :key="id">Item {{ id }}</li></ul>
</header>`

const card = (id) => `<article class="card">
<h3><a href="/p/${id}">${phrase(id, 2)}</a></h3>
<p>${phrase(id + 1, 17)} &amp; <em>${word(id)}</em></p>
<ul class="tags"><li>${word(id + 2)}</li><li>${word(id + 5)}</li></ul>
<p class="price"><b>${id + 9}.50</b> <small>each</small></p>
</article>`

const specifications = (id) => `<table class="specs">
<thead><tr><th>Part</th><th>Size</th><th>Stock</th></tr></thead>
<tbody>${each(5, (i) => `<tr><td>${word(id + i)}</td><td>${id + i} cm</td><td>${i * 3}</td></tr>`)}</tbody>
</table>`

// Every section has some bindings, an icon and a table, and one in three an inline style.
const section = (id) => `<section id="s${id}">
<h2>${ICON} ${phrase(id, 3)}</h2>
<p class="lead"${id % 3 ? '' : ' style="color: #555"'}>${phrase(id, 54)}<br><a href="/c/${id}">More</a></p>
<div class="grid">${each(6, (i) => card(id * 6 + i))}</div>
${specifications(id)}
<button :disabled="cart.includes(${id})" @click="cart.push(${id})">Add</button>
<span v-if="cart.includes(${id})">In the cart of {{ user.name }}</span>
</section>`

const SHOP_DATA = { query: '', searches: 0, open: false, cart: [1], user: { name: 'Guest' } }

/** Mostly static. A section has about 100 elements. */
export const shopPage = (sections) => ({
  markup: `<div class="page">${header()}\n<main>${each(sections, section)}</main></div>`,
  data: SHOP_DATA,
})

/** Two demo pages of AdminLTE (MIT), with a binding in each heading and nothing left to download. */
export function publishedPage() {
  const folder = fetchPackage('admin-lte@3.2.0')
  const bodies = ['widgets', 'tables/data'].map((name) =>
    readFileSync(join(folder, `pages/${name}.html`), 'utf8')
      .match(/<body[^>]*>([^]*)<\/body>/)[1]
      .replace(/<script[^]*?<\/script>/g, '')
      .replace(/(?<= src=")[^"]*|(?<=url\()[^)]*/g, 'data:,')
      .replace(/<h3[^>]*>/g, '$&{{ count }}'),
  )
  return { markup: `<div>${bodies.join('')}</div>`, data: { count: 0 } }
}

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

export const listPage = (rows, rowAttributes = '') => ({
  markup: `<table><tbody>
<tr v-for="row in rows" :key="row.id" :class="{ selected: row.id === selected }"${rowAttributes}>
<td>{{ row.id }}</td><td><a @click="selected = row.id">{{ row.label }}</a></td>
<td>{{ currency }}{{ row.price.toFixed(2) }}</td><td><span class="remove">x</span></td>
</tr></tbody></table>`,
  data: {
    selected: 0,
    currency: '$',
    rows: times(rows, (id) => ({ id, label: phrase(id, 3), price: id / 4 })),
  },
})
