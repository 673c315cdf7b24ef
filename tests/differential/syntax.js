// What reference parsers say about generated code and about a template's expressions.
import { parse } from '@babel/parser'
import { official } from '../support/oracles.js'

export function succeeds(job) {
  try {
    job()
    return true
  } catch {
    return false
  }
}

const asFunctionBody = (code) => code.replace(/^import .*$/gm, '').replace(/^export /m, '')

/** Whether the engine takes the code as it stands. */
export function parsesStrictly({ options }, pieces) {
  const prepare = (code) =>
    options.mode === 'module' ? `'use strict';async()=>{${asFunctionBody(code)}\n}` : code
  return pieces.every((code) => succeeds(() => new Function(prepare(code))))
}

/** Whether any later step could take the code: the engine, or a TypeScript compiler. */
export function parsesLeniently({ version, options }, pieces) {
  const mayHoldTypes = version === 3 && !options.tuned
  const typescript = {
    plugins: ['typescript'],
    allowReturnOutsideFunction: true,
    strictMode: false,
  }
  return pieces
    .map((code) => (options.mode === 'module' ? asFunctionBody(code) : code))
    .every(
      (code) =>
        succeeds(() => new Function(code)) ||
        (mayHoldTypes && succeeds(() => parse(code, typescript))),
    )
}

/** Every node of a Babel tree, with its parent. */
export function* nodesOf(node, parent) {
  yield [node, parent]
  for (const [key, value] of Object.entries(node)) {
    if (key.endsWith('omments')) continue
    for (const child of [value].flat()) {
      if (typeof child?.type === 'string') yield* nodesOf(child, node)
    }
  }
}

/** The Babel trees of a Vue 3 template's expressions, each with its `source`. A bare name has none. */
export function expressionTrees({ template, options: { delimiters } }) {
  const settings = { prefixIdentifiers: true, delimiters, onError() {} }
  const trees = []
  const visit = (node, holder) => {
    if (node?.ast)
      trees.push(
        Object.assign(node.ast, { source: node.loc.source, isBinding: holder.name === 'bind' }),
      )
    if (typeof node !== 'object' || !node) return
    const loop = Object.values(node.forParseResult ?? {})
    const parts = [node.content, node.exp, node.arg, ...loop, node.props, node.children]
    for (const part of parts.flat()) visit(part, node)
  }
  visit(official.vue3Production().parse(template, settings))
  return trees
}
