// Collects the templates of the .vue files in published packages into .corpus/templates.json.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from '@vue/compiler-dom'
import vue2 from 'vue-template-compiler/build.js'
import { CORPUS_FOLDER, fetchPackage } from './packages.js'

const PACKAGES = {
  2: ['element-ui@2.15.14', 'buefy@0.9.29', 'primevue@2.10.4', '@vue/cli-ui@5.0.8'],
  3: [
    'primevue@4.5.5',
    '@carbon/vue@3.0.30',
    'vitepress@1.6.4',
    '@nuxt/ui@4.12.2',
    '@slidev/client@52.20.1',
    'buefy@3.1.0',
  ],
}

const templateOf = {
  2(source) {
    const { template } = vue2.parseComponent(source, { deindent: false })
    return template && !template.lang && template.content
  },
  3(source) {
    const { children } = parse(source, { parseMode: 'sfc', onError() {} })
    const block = children.find((node) => node.tag === 'template')
    return block && !block.props.some((prop) => prop.name === 'lang') && block.innerLoc?.source
  },
}

function collect(version) {
  const byText = new Map()
  for (const spec of PACKAGES[version]) {
    const folder = fetchPackage(spec)
    for (const path of readdirSync(folder, { recursive: true }).sort()) {
      if (!path.endsWith('.vue')) continue
      const template = templateOf[version](readFileSync(join(folder, path), 'utf8'))
      const name = `${spec.replace('/', '+')}/${path}`
      if (template && !byText.has(template)) byText.set(template, { name, template })
    }
  }
  return [...byText.values()]
}

const corpus = { 2: collect(2), 3: collect(3) }
writeFileSync(join(CORPUS_FOLDER, 'templates.json'), JSON.stringify(corpus))
console.error(`corpus: ${corpus[2].length} Vue 2 and ${corpus[3].length} Vue 3 templates`)
