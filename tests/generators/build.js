// Vue 3 templates as a build tool compiles them: with a script's bindings, assets and a source map.
import { NAMES } from './javascript.js'
import { Random, words } from './random.js'
import { Vue3Markup } from './vue3.js'

const BINDING_TYPES = words(`setup-const setup-const setup-reactive-const literal-const setup-let
  setup-let setup-ref setup-ref setup-maybe-ref setup-maybe-ref props props-aliased data options`)
const OTHER_BOUND = words('TideCard tideCard Foo myRow MyRow Forms vMark vAB VAB r Math Date title')
const PROP_NAMES = words('other row-count é 0')
const URLS = [
  ...words(`./a.png ./a.png ../b/c.svg @/d.png ~pkg/e.png ~/f.png /g.png h.png ./i.svg#j ./i.svg#j
    #k # ./l.png?url ./m.png?a#b https://example.com/n.png //example.com/o.png ./p%20q.png ./%é.png
    ./%C3%A9.png ./%ED%A0%80 data:image/png;base64,AA== ./r/../../s/ . .. ./t\\u.png virtual:v/w
    ftp://Example.com:21 file:///x.png ./色.png ./y{z}.png#a^b ~#a ?a`),
  ...['', ' ./a.png', './a b.png ', ' DATA:a,b'],
]
const BASES = words(
  '/ /src/parts /base/ ../up rel http://localhost:5173/src //cdn.example.com /a?b',
)
const TAG_SETS = [{ img: ['alt'], Foo: ['src'] }, { '*': ['src', 'poster'] }]

class BuildMarkup extends Vue3Markup {
  makeOptions() {
    const { random } = this
    const options = super.makeOptions()
    const isTypical = random.chance(0.8)
    return {
      ...options,
      ...(isTypical && { mode: 'module', cacheHandlers: random.chance(0.8) }),
      bindingMetadata: random.sometimes(0.85, this.bindings()),
      inline: random.sometimes(0.55, true),
      sourceMap: random.sometimes(0.8, true),
      transformAssetUrls: random.sometimes(0.8, {
        base: random.sometimes(0.35, random.pick(BASES)),
        includeAbsolute: random.chance(0.4),
        tags: random.sometimes(0.2, random.pick(TAG_SETS)),
      }),
    }
  }

  bindings() {
    const { random } = this
    const bindings = { __propsAliases: {} }
    if (random.chance(0.1)) bindings.__isScriptSetup = false
    for (const name of [...NAMES, ...OTHER_BOUND]) {
      if (random.chance(0.7)) bindings[name] = random.pick(BINDING_TYPES)
      if (bindings[name] === 'props-aliased')
        bindings.__propsAliases[name] = random.pick(PROP_NAMES)
    }
    return bindings
  }

  asset() {
    const { random } = this
    const candidate = () => random.pick(URLS) + random.pick(['', ' 2x', '  100w', ' 1x more'])
    const srcset = () => random.several(1, 3, candidate).join(random.pick([', ', ',', ',\n  ']))
    const attributes = words('src src poster href xlink:href alt srcset srcset')
    const names = new Set(random.several(1, 3, () => random.pick(attributes)))
    const written = [...names].map(
      (name) => `${name}="${name === 'srcset' ? srcset() : random.pick(URLS)}"`,
    )
    const tag = random.pick(words('img img img source video use image Foo slot'))
    return `<${tag} ${written.join(' ')}/>`
  }

  child(parent) {
    return this.random.chance(0.12) ? this.asset() : super.child(parent)
  }

  staticElement(depth, parent) {
    return this.random.chance(0.1) ? this.asset() : super.staticElement(depth, parent)
  }
}

export function generateBuildCase(seed, index) {
  const markup = new BuildMarkup(new Random(20, seed, index))
  const template = markup.template()
  const options = JSON.parse(JSON.stringify(markup.options))
  return { version: 3, template, options, name: `build seed ${seed}, case ${index}` }
}
