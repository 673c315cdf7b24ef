// Code for Vue 3's server renderer.
import {
  OPTIONS_SCOPE_ID,
  OPTIONS_SSR_CSS_VARS,
  OPTIONS_SSR_RUNTIME_MODULE_NAME,
  SSR,
} from '../boundary.js'
import { readOptions, text } from '../options.js'
import { compileWith, defaultFlags } from './compile.js'
import { allReaders, withDefaultComments } from './options.js'

/** Vue's server compiler overrules these, or they only concern a client. */
const OVERRULED =
  'ssr inSSR prefixIdentifiers cacheHandlers hoistStatic tuned explain parseMode isNativeTag ' +
  'isVoidTag isPreTag isIgnoreNewlineTag isBuiltInComponent getNamespace decodeEntities'

const makeReaders = () =>
  new Map([
    ...[...allReaders].filter(([name]) => !OVERRULED.split(' ').includes(name)),
    ['ssrCssVars', text(OPTIONS_SSR_CSS_VARS)],
    ['ssrRuntimeModuleName', text(OPTIONS_SSR_RUNTIME_MODULE_NAME)],
  ])

const readers = /* @__PURE__ */ makeReaders()

/**
 * @param {string} template
 * @param {{ mode?: string }} [options]
 */
export function readServerOptions(template, options) {
  const settings = readOptions(template, options, readers, defaultFlags | SSR)
  settings.flags = withDefaultComments(settings)
  // Vue keeps the scope when no mode is named, though the code is a function then too.
  if (options?.mode === 'function' && settings.texts) settings.texts[OPTIONS_SCOPE_ID] = undefined
  return settings
}

/** @type {(template: string, options?: object) => ReturnType<typeof compileWith>} */
export const compile = (template, options) =>
  compileWith(template, readServerOptions(template, options))
