// The command on Node, under a stand-in for Windows.
import assert from 'node:assert/strict'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, hosts, inProject } from '../support/hosts.js'

const DRIVES = folderWith({
  'C/My Site/src/a.html': '<p/>',
  'C/My Site/src/parts/b.html': '<p/>',
  'D/c.html': '<p/>',
  'server/share/d.html': '<p/>',
})
const env = {
  DRIVES,
  WINDOWS_CWD: 'C:\\My Site',
  NODE_OPTIONS: `--require=${JSON.stringify(inProject('tests/command/as-windows.cjs'))}`,
}
const run = (args, input = '') => hosts.node.run(args, { env, input, cwd: DRIVES })
const filesIn = (path) => readdirSync(join(DRIVES, path), { recursive: true }).sort()

test('every form of path is read, and so is a pipe', () => {
  const expected = hosts.node.run([], { input: '<p/>' })
  const paths = String.raw`src\a.html src/a.html .\src\parts\..\a.html C:src\a.html D:\c.html
    D:/c.html \\server\share\d.html //server/share/d.html`.split(/\s+/)
  for (const path of [...paths, '\\My Site\\src\\a.html']) {
    assert.deepEqual(run([path]), expected, path)
  }
  assert.deepEqual(run([], '<p/>'), expected)
})

test('a folder is listed', () => {
  for (const folder of ['src', 'src\\']) {
    const lines = run(['--json', folder]).stdout.trimEnd().split('\n')
    const names = lines.map((line) => JSON.parse(line).file)
    assert.deepEqual(names, ['src\\a.html', 'src\\parts\\b.html'])
  }
})

test('--out makes its folders on any drive, and names files without theirs', () => {
  assert.equal(run(['-o', 'D:\\made\\here', 'src']).status, 0)
  assert.deepEqual(filesIn('D/made/here'), ['a.js', 'parts', 'parts/b.js'])
  assert.equal(run(['-o', 'out', 'src\\parts\\b.html', 'D:\\c.html']).status, 0)
  assert.deepEqual(filesIn('C/My Site/out'), ['b.js', 'c.js'])
})
