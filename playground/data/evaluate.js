// Runs the data editor's text. Only a sandboxed frame may call this.
import { guardsFor } from '../sandbox/loop-guard.js'
import { applyEdits } from './edits.js'
import { parseData } from './parse.js'

/** @typedef {import('./edits.js').Edit} Edit */

/** The name that stack traces give the data's code. */
const FILE = 'playground-data.js'
const PLACE_IN_STACK = /playground-data\.js:(\d+):(\d+)/

/** @type {(specifier: import('acorn').ImportDeclaration['specifiers'][0]) => string} */
function bindingFor(specifier) {
  if (specifier.type !== 'ImportSpecifier') return `var ${specifier.local.name} = self.Vue;`
  const { imported, local } = specifier
  const name = JSON.stringify(imported.type === 'Identifier' ? imported.name : imported.value)
  return `var ${local.name} = self.Vue[${name}];`
}

/**
 * The object in `new Vue({…})` or `createApp({…}).mount('#app')`. The preview does the mounting.
 * @type {(node: any, code: string) => import('acorn').Node | undefined}
 */
function optionsGivenToVue({ callee, arguments: given }, code) {
  if (!callee) return undefined
  if (/^\$?mount$/.test(callee.property?.name)) return optionsGivenToVue(callee.object, code)
  const isVue = /^(Vue(\.extend)?|(Vue\.)?createApp)$/.test(code.slice(callee.start, callee.end))
  return isVue && given.length === 1 ? given[0] : undefined
}

/** @type {(node: import('acorn').Program['body'][0], code: string) => Edit[]} */
function withoutModuleSyntax(node, code) {
  if (node.type === 'ImportDeclaration')
    return [{ from: node.start, to: node.end, insert: node.specifiers.map(bindingFor).join('') }]
  if (node.type !== 'ExportDefaultDeclaration') return []
  const options = optionsGivenToVue(node.declaration, code)
  if (options) {
    return [
      { from: node.start, to: options.start, insert: 'var _exported = ' },
      { from: options.end, to: node.end, insert: ';' },
    ]
  }
  const to = code.indexOf('default', node.start) + 'default'.length
  return [{ from: node.start, to, insert: 'var _exported =' }]
}

/** @type {(code: string, line: number, column: number) => number} Both count from 1. */
function offsetIn(code, line, column) {
  const lineEnd = [...code.matchAll(/\r\n|[\n\r\u2028\u2029]/g)][line - 2]
  return (lineEnd ? lineEnd.index + lineEnd[0].length : 0) + column - 1
}

/**
 * Throws a `DataError` if `source` cannot be parsed.
 * @param {string} source
 */
export function loadData(source) {
  const parsed = parseData(source)
  const { code, sourceOffset } = applyEdits(parsed.code, [
    { from: 0, insert: '(function () {' },
    ...parsed.tree.body.flatMap((node) => withoutModuleSyntax(node, parsed.code)),
    ...guardsFor(parsed.tree),
    { from: parsed.code.length, insert: `\nreturn _exported })\n//# sourceURL=${FILE}` },
  ])
  return {
    /** @type {() => unknown} Each call makes the values anew. */
    evaluate: (0, eval)(code),
    /** @type {(error: any) => number | undefined} Where in `source` it was thrown, if there. */
    offsetOf(error) {
      const [, line, column] = PLACE_IN_STACK.exec(error?.stack) ?? []
      if (!line) return undefined
      return parsed.sourceOffset(sourceOffset(offsetIn(code, Number(line), Number(column))))
    },
  }
}
