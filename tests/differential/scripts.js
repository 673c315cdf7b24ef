// Scripts at the edges of the grammar, valid and not. Each is a line, in which ⏎ is a line break.
import { readFileSync } from 'node:fs'

const read = (file) =>
  readFileSync(new URL(file, import.meta.url), 'utf8')
    .trim()
    .split('\n')
    .map((line) => line.replaceAll('⏎', '\n'))

export const SCRIPTS = read('scripts.txt')
export const TYPED_SCRIPTS = read('typed-scripts.txt')
