// Templates to test with, as { name, template, options? }.
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { CORPUS_FOLDER } from './packages.js'

const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'))

/** The templates of published packages. */
export function corpus(version) {
  const path = join(CORPUS_FOLDER, 'templates.json')
  if (!existsSync(path)) throw new Error('The corpus is missing: run `make corpus`.')
  return readJson(path)[version]
}

/** Corner cases written for this project. */
export function cornerCases(version) {
  const all = readJson(new URL('../differential/cases.json', import.meta.url))
  return all.filter(({ vue }) => vue === version)
}
