/**
 * @typedef {object} Example
 * @property {string} name
 * @property {string} lesson
 * @property {string} template
 * @property {string} data
 * @property {2 | 3} [vue] Set if it needs one version.
 * @property {string} [bindings]
 */

/** @param {number} number */
const chapter = (number) => `
  <section id="chapter-${number}">
    <h2>Chapter ${number}</h2>
    <p>Most of a server's page <em>never changes</em>.</p>
    <ul class="facts">
      <li><b>Parsed</b> once</li>
      <li><b>Created</b> once</li>
      <li><b>Never</b> compared</li>
      <li><a href="#top">Back to the top</a></li>
    </ul>${number % 10 ? '' : '\n    <p>Read by {{ readers }} people.</p>'}
  </section>`

/** @type {Example[]} */
export const EXAMPLES = [
  {
    name: 'Hoisting',
    lesson:
      'What cannot change is made once. Point at an element to see why it was hoisted, or not.',
    template: `<article class="card">
  <header>
    <h2>Good morning</h2>
    <p>This header is made <b>once</b>.</p>
  </header>

  <p>Hello, {{ name }}!</p>
  <progress :value="cups" :max="goal"></progress>
  <button type="button" @click="cups++">
    Coffee: {{ cups }} of {{ goal }}
  </button>

  <footer>
    <small>So is this footer.</small>
  </footer>
</article>
`,
    data: `{
  name: 'world',
  cups: 2,
  goal: 5,
}
`,
  },
  {
    name: 'Static props',
    lesson: 'An element whose text changes can still share its props object. See the Hoists tab.',
    vue: 3,
    template: `<div>
  <p id="status" class="card" role="status">
    {{ unread }} unread
  </p>

  <!-- One bound value, and the object is made on each render. -->
  <p id="latest" :title="subject">{{ subject }}</p>

  <!-- A binding to a literal is still constant. -->
  <meter :value="3 / 4">three quarters</meter>
</div>
`,
    data: `{
  unread: 3,
  subject: 'Lunch?',
}
`,
  },
  {
    name: 'What cannot be hoisted',
    lesson: 'Each of these lines has its own reason. Only the last is hoisted.',
    template: `<div>
  <p>Text that changes: {{ word }}</p>
  <p :class="word">A bound attribute</p>
  <p @click="word = 'clicked'">A handler</p>
  <p ref="line">A ref</p>
  <p v-show="true">A directive that runs in the page</p>
  <p v-if="word">A condition</p>
  <tag-line></tag-line>
  <p>Plain <b>markup</b></p>
</div>
`,
    data: `{
  word: 'now',
  components: {
    TagLine: {
      template: '<p>A component</p>',
    },
  },
}
`,
  },
  {
    name: 'A list',
    lesson: 'Rows are made on each render. Vue 3 still reuses the static markup inside them.',
    template: `<div>
  <h2>Goods</h2>
  <ul>
    <li v-for="(item, index) in goods" :key="item.id">
      <span class="badge"><b>New</b></span>
      {{ item.name }}
      <button @click="remove(index)">Remove</button>
    </li>
  </ul>
  <p v-if="!goods.length">Sold out.</p>
</div>
`,
    data: `{
  goods: [
    { id: 1, name: 'Tea' },
    { id: 2, name: 'Rice' },
    { id: 3, name: 'Plums' },
  ],
  remove(index) {
    this.goods.splice(index, 1)
  },
}
`,
  },
  {
    name: 'Slots',
    lesson: 'A slot becomes a function that the child calls, with the props that it chooses.',
    template: `<score-card :score="score">
  <template #title>
    <h2>Today's <em>score</em></h2>
  </template>

  <template #default="{ stars }">
    <p>{{ stars }}</p>
    <button @click="score = score % 5 + 1">Rate</button>
  </template>
</score-card>
`,
    data: `{
  score: 3,
  components: {
    ScoreCard: {
      props: ['score'],
      template: \`
<div class="card">
  <slot name="title" />
  <slot :stars="'★'.repeat(score)" />
</div>\`,
    },
  },
}
`,
  },
  {
    name: 'Forms',
    lesson: 'v-model compiles to different code for each kind of input and each modifier.',
    template: `<form @submit.prevent="sent = true">
  <label>Name <input v-model.trim="name"></label>
  <label>Seats <input v-model.number="seats" type="number"></label>
  <label>
    Table
    <select v-model="place">
      <option>indoors</option>
      <option>outdoors</option>
    </select>
  </label>
  <label><input v-model="cake" type="checkbox"> Cake</label>
  <button>Book</button>
  <p v-if="sent">{{ name }}: {{ seats }} seats {{ place }}.</p>
</form>
`,
    data: `{
  name: 'Guest',
  seats: 2,
  place: 'indoors',
  cake: true,
  sent: false,
}
`,
  },
  {
    name: 'Filters (Vue 2)',
    lesson: 'Vue 2 turns each pipe into a call. In Vue 3 a pipe is a bitwise or.',
    vue: 2,
    template: `<div class="card">
  <h2>{{ product | upper }}</h2>
  <p :title="cents | money('$')">
    {{ cents | money('€') }}
  </p>
  <p><small>Tax included</small></p>
</div>
`,
    data: `{
  product: 'Green tea',
  cents: 450,
  filters: {
    upper: (text) => text.toUpperCase(),
    money: (cents, sign) =>
      sign + (cents / 100).toFixed(2),
  },
}
`,
  },
  {
    name: 'Four levels',
    lesson:
      'A constant of <script setup> is never patched, but cannot be hoisted. See bindingMetadata in the options.',
    vue: 3,
    bindings: 'shop=setup-const cups=setup-ref',
    template: `<div class="card">
  <p>{{ cups }} cups: this can change.</p>
  <p :title="shop">This can skip patching.</p>
  <p :title="undefined">This can be hoisted.</p>
  <p title="Plain">This can be a string of HTML.</p>
</div>
`,
    data: `{
  shop: 'The corner café',
  cups: 2,
}
`,
  },
  {
    name: 'A large page',
    lesson:
      'About 3,000 elements, mostly static. See how few of them each render makes, and try the race.',
    template: `<main id="top">
  <h1>{{ title }}</h1>${Array.from({ length: 230 }, (_, index) => chapter(index + 1)).join('')}
</main>
`,
    data: `{
  title: 'A long read',
  readers: 12,
}
`,
  },
]

/**
 * Keeps the user's options, but for those that would change how the example is read.
 * @param {Pick<Example, 'template' | 'data' | 'vue' | 'bindings'>} example
 * @param {import('./state.js').State} state
 * @returns {import('./state.js').State}
 */
export const stateFor = ({ template, data, vue, bindings = '' }, state) => ({
  ...state,
  template,
  data,
  vue: vue ?? state.vue,
  options: {
    ...state.options,
    delimiters: '',
    customElements: '',
    bindings,
    ...(bindings && { tuned: false, prefixIdentifiers: true }),
  },
})
