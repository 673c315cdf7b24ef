// The options that only a build tool gives. Lists reach the C as fields that end with a zero.
import {
  ABSOLUTE_ASSETS,
  INLINE,
  NO_SCRIPT_SETUP,
  OPTIONS_ASSET_ATTRIBUTES,
  OPTIONS_ASSET_BASE,
  OPTIONS_BINDING_METADATA,
  OPTIONS_TEXT_BEFORE,
  SOURCE_MAP,
} from '../boundary.js'
import { demand, isString, switches, text } from '../options.js'

/** @typedef {import('../options.js').Reader} Reader */

const BINDING_TYPES =
  'data props props-aliased options literal-const setup-const setup-reactive-const setup-let ' +
  'setup-ref setup-maybe-ref'

const USUAL_ASSET_TAGS = {
  img: ['src'],
  source: ['src'],
  video: ['src', 'poster'],
  image: ['href', 'xlink:href'],
  use: ['href', 'xlink:href'],
}

/** @param {unknown} value @returns {value is string} */
const isField = (value) => isString(value) && !value.includes('\0')

/** @type {(bindings: Record<string, any>, endings: Map<unknown, string>, option: string) => string} */
function bindingFields(bindings, endings, option) {
  let fields = ''
  for (const name of Object.keys(bindings)) {
    const type = bindings[name]
    if (!type || name === '__isScriptSetup' || name === '__propsAliases') continue
    let ending = endings.get(type)
    if (!ending) demand(false, `${option}.${name}`, `one of: ${BINDING_TYPES}`)
    if (type === 'props-aliased') {
      const prop = bindings.__propsAliases?.[name]
      demand(isField(prop), `${option}.__propsAliases.${name}`, 'the name of a prop')
      ending = `\0${type}\0${prop}\0`
    }
    demand(isField(name), option, 'keyed by names')
    fields += name + ending
  }
  return fields
}

/** @type {(tags: Record<string, unknown>, option: string) => string} */
function attributeFields(tags, option) {
  let fields = ''
  for (const [tag, names] of Object.entries(tags)) {
    if (!names) continue
    const isList = isField(tag) && Array.isArray(names) && names.every(isField)
    demand(isList, `${option}.tags.${tag}`, 'an array of attribute names')
    for (const name of names) fields += `${tag}\0${name}\0`
  }
  return fields
}

/** @returns {Record<string, Reader>} */
export function buildReaders() {
  const endings = new Map(BINDING_TYPES.split(' ').map((type) => [type, `\0${type}\0\0`]))
  const usualAttributes = attributeFields(USUAL_ASSET_TAGS, '')
  return {
    inline: switches(INLINE),
    sourceMap: switches(SOURCE_MAP),
    textBefore: text(OPTIONS_TEXT_BEFORE),
    bindingMetadata(settings, value, name) {
      demand(typeof value === 'object', name, 'an object')
      text(OPTIONS_BINDING_METADATA)(settings, bindingFields(value, endings, name), name)
      if (value.__isScriptSetup === false) settings.flags |= NO_SCRIPT_SETUP
    },
    transformAssetUrls(settings, value, name) {
      if (value === false) return
      demand(value === true || typeof value === 'object', name, 'true, false or an object')
      // An object of arrays is short for `{ tags }`.
      const { tags, base, includeAbsolute } = Object.values(value).some(Array.isArray)
        ? { tags: value, base: '', includeAbsolute: false }
        : value
      const fields = tags ? attributeFields(tags, name) : usualAttributes
      text(OPTIONS_ASSET_ATTRIBUTES)(settings, fields, name)
      if (base) text(OPTIONS_ASSET_BASE)(settings, base, `${name}.base`)
      if (includeAbsolute) settings.flags |= ABSOLUTE_ASSETS
    },
  }
}

/** @param {import('../options.js').Settings} settings */
export const isForBuild = ({ flags, texts }) =>
  flags & (INLINE | SOURCE_MAP) ||
  (texts?.[OPTIONS_BINDING_METADATA] ?? texts?.[OPTIONS_ASSET_ATTRIBUTES]) !== undefined
