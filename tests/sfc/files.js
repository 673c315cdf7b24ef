// The .vue files of the Vue 3 corpus, and the calls that @vitejs/plugin-vue makes for one.
import { existsSync, readdirSync, readFileSync, realpathSync } from 'node:fs'
import { join } from 'node:path'
import { corpus } from '../support/material.js'
import { CORPUS_FOLDER } from '../support/packages.js'

export function corpusFiles() {
  const packages = new Set(corpus(3).map(({ name }) => name.split('/')[0]))
  return [...packages].flatMap((name) =>
    readdirSync(join(CORPUS_FOLDER, name), { recursive: true })
      .filter((path) => path.endsWith('.vue'))
      .sort()
      .map((path) => join(CORPUS_FOLDER, name, path))
      .map((filename) => ({ filename, source: readFileSync(filename, 'utf8') })),
  )
}

const ID = '7a7a37b1'
const fs = {
  fileExists: existsSync,
  readFile: (path) => readFileSync(path, 'utf8'),
  realpath: realpathSync,
}

export function templateOptions(descriptor, { isProd, sourceMap, ssr = false }, bindingMetadata) {
  const { template, filename, styles, slotted, cssVars, script, scriptSetup } = descriptor
  const scoped = styles.some((style) => style.scoped)
  return {
    id: ID,
    ast: template.ast,
    filename,
    scoped,
    slotted,
    isProd,
    inMap: template.map,
    ssr,
    ssrCssVars: cssVars,
    transformAssetUrls: { includeAbsolute: true, ...(!isProd && { base: '/src/parts' }) },
    compilerOptions: {
      scopeId: scoped ? `data-v-${ID}` : undefined,
      bindingMetadata,
      expressionPlugins: /tsx?$/.test((scriptSetup ?? script)?.lang) ? ['typescript'] : [],
      sourceMap,
    },
  }
}

/** Both packages share a cache of trees, which a compile changes, so this starts with it empty. */
export function parseFile(compiler, { filename, source }, { sourceMap }) {
  compiler.parseCache.clear()
  return compiler.parse(source, { filename, sourceMap }).descriptor
}

export function compileScript(compiler, descriptor, mode) {
  if (!descriptor.script && !descriptor.scriptSetup) return undefined
  return compiler.compileScript(descriptor, {
    id: ID,
    ...mode,
    fs,
    inlineTemplate: mode.isProd,
    templateOptions: descriptor.template ? templateOptions(descriptor, mode) : undefined,
    genDefaultAs: '_sfc_main',
  })
}

/** `mode` is { isProd, sourceMap, ssr }. Production puts the template inside `<script setup>`. */
export function compileFile(compiler, file, mode) {
  const descriptor = parseFile(compiler, file, mode)
  const script = compileScript(compiler, descriptor, mode)
  const isApart = descriptor.template && !(mode.isProd && descriptor.scriptSetup)
  const template =
    isApart &&
    compiler.compileTemplate({
      ...templateOptions(descriptor, mode, script?.bindings),
      source: descriptor.template.content,
    })
  return { descriptor, script, template }
}
