// Demo pages of published themes (both MIT), as pages for Vue to mount. They keep their own CSS and
// fonts, and lose their scripts, their pictures and all that they load from other hosts.
import { existsSync, readFileSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { fetchPackage } from './packages.js'

const PAGES = {
  "AdminLTE's widgets": ['admin-lte@3.2.0', 'pages/widgets.html'],
  "AdminLTE's widgets and tables": [
    'admin-lte@3.2.0',
    'pages/widgets.html',
    'pages/tables/data.html',
  ],
  "Gentelella's form": ['gentelella@1.4.0', 'production/form_advanced.html'],
  "Gentelella's tables": ['gentelella@1.4.0', 'production/tables_dynamic.html'],
}

export const PUBLISHED_NAMES = Object.keys(PAGES)

const CONTROLS = `<p><button @click="count++">More</button> <input v-model="query">
<b v-if="count">{{ query }}</b> <i v-for="n in count" :key="n">{{ n }}</i></p>`

/** Gives `{ head, markup, data }`. Each heading has a binding, and a few controls come first. */
export function publishedPage(name) {
  const [spec, ...paths] = PAGES[name]
  const folder = fetchPackage(spec)
  const files = paths.map((path) => readFileSync(join(folder, path), 'utf8'))
  const base = `/.corpus/${basename(folder)}/${dirname(paths[0])}/`
  const links = [...files[0].matchAll(/<link[^>]* href="(\.[^"]*\.css)"/g)]
    .filter(([, href]) => existsSync(join(folder, dirname(paths[0]), href)))
    .map(([, href]) => `<link rel="stylesheet" href="${base}${href}">`)
  const bodies = files.map((file) =>
    file
      .match(/<body[^>]*>([^]*)<\/body>/)[1]
      .replace(/<script[^]*?<\/script>/g, '')
      .replace(/(?<= src=")[^"]*|(?<=url\()[^)]*/g, 'data:,')
      .replace(/<h[23][^>]*>/g, '$&{{ count }}'),
  )
  return {
    head: links.join('') + files[0].match(/<body[^>]*>/)[0],
    markup: `<div>${CONTROLS}${bodies.join('')}</div>`,
    data: { count: 0, query: 'a' },
  }
}
