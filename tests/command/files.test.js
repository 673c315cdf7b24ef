// Files, folders, encodings and --out.
import assert from 'node:assert/strict'
import { readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, hosts, wasmtimeWith } from '../support/hosts.js'
import { testEachHost } from './each-host.js'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => path.includes('.'))
    .sort()

const PROJECT = {
  'src/b.html': '<p>b</p>',
  'src/App.vue': '<template><p>app</p></template>',
  'src/deep/ré sumé.HTM': '<p>c</p>',
  'src/Plain.vue': '<script>export default {}</script>',
  'src/notes.txt': '</b>',
  'src/.cache/x.html': '</b>',
  'src/node_modules/x/x.vue': '<template></b></template>',
}

testEachHost('a folder is searched in order, and summed up', (run) => {
  const cwd = folderWith(PROJECT)
  symlinkSync('..', join(cwd, 'src/deep/loop'))
  const { status, stdout, stderr } = run(['--json', 'src'], { cwd })
  const names = stdout
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line).file)
  assert.deepEqual(names, ['src/App.vue', 'src/b.html', 'src/deep/ré sumé.HTM'])
  assert.equal(status, 0)
  assert.match(stderr, /^Compiled 3 templates: 0 errors, 0 warnings\. Skipped 1 \.vue file /)
  assert.match(run(['src/b.html', 'src/App.vue'], { cwd }).stdout, /^\/\/ src\/b.html\n/)
})

testEachHost('--out mirrors the folder', (run) => {
  const cwd = folderWith(PROJECT)
  const { status, stdout } = run(['--module', '-o', 'a/b', 'src/'], { cwd })
  assert.deepEqual([status, stdout], [0, ''])
  assert.deepEqual(filesIn(join(cwd, 'a/b')), ['App.mjs', 'b.mjs', 'deep/ré sumé.mjs'])
  const alone = run(['--module', 'src/b.html'], { cwd }).stdout
  assert.equal(readFileSync(join(cwd, 'a/b/b.mjs'), 'utf8'), alone)
})

testEachHost('a failed compile leaves its old output, and the others are written', (run) => {
  const files = { 'a.html': '</b>', 'b.html': '<p/>', 'out/a.js': 'old', 'out/b.js': 'old' }
  const cwd = folderWith(files)
  const { status, stderr } = run(['--out', 'out', 'a.html', 'b.html'], { cwd })
  assert.equal(status, 1)
  assert.match(
    stderr,
    /^a\.html:1:1: error: [^]*Compiled 1 of 2 templates: 1 error, 0 warnings\.\n$/,
  )
  assert.deepEqual(filesIn(join(cwd, 'out')), ['a.js', 'b.js'])
  assert.equal(readFileSync(join(cwd, 'out/a.js'), 'utf8'), 'old')
  assert.match(readFileSync(join(cwd, 'out/b.js'), 'utf8'), /function render/)
})

testEachHost('no output replaces an input or another output', (run) => {
  const files = { 'a.html': '<p/>', 'a.vue': '<template><p/></template>', 'b.js': '<p/>' }
  const cwd = folderWith(files)
  const twice = run(['--out', 'out', '.'], { cwd })
  assert.match(twice.stderr, /a\.html and \.\/a\.vue would both be written to out\/a\.js/)
  const itself = run(['--out', '.', 'b.js'], { cwd })
  assert.deepEqual([twice.status, itself.status], [2, 2])
  assert.deepEqual(filesIn(cwd), Object.keys(files))
  assert.equal(readFileSync(join(cwd, 'b.js'), 'utf8'), '<p/>')
})

testEachHost('trouble with a path names it, with status 2', (run) => {
  const cwd = folderWith({ 'a.html': '<p/>', 'b.html': '<p/>', 'out/a.js/x.txt': '' })
  const troubles = [
    [['gone.html'], /cannot read gone\.html: No such file/],
    [['out'], /out holds no \.vue/],
    [['--out', 'b.html', 'a.html'], /cannot write b\.html\/a\.js/],
    [['--out', 'out', 'a.html'], /cannot write out\/a\.js/],
    [['--module', '.'], /--out/],
  ]
  for (const [args, pattern] of troubles) {
    const { status, stderr } = run(args, { cwd })
    assert.equal(status, 2, args.join(' '))
    assert.match(stderr, pattern)
  }
  assert.deepEqual(readdirSync(join(cwd, 'out')), ['a.js'])
})

test('a path that wasmtime was not given names --dir', { skip: hosts.wasmtime.skip }, () => {
  const folder = folderWith({ 'a.html': '<p/>', 'in/b.html': '<p/>' })
  const attempts = [
    [wasmtimeWith(), 'b.html'],
    [hosts.wasmtime, '../a.html'],
    [hosts.wasmtime, join(folder, 'in/b.html')],
  ]
  for (const [host, path] of attempts) {
    const { status, stderr } = host.run([path], { cwd: join(folder, 'in') })
    assert.equal(status, 2)
    assert.match(stderr, /--dir/)
  }
})

test('on Node any path works', () => {
  const folder = folderWith({ 'a.html': '<p/>', 'in/b.html': '<p/>', 'far/c.html': '<p/>' })
  symlinkSync(join(folder, 'a.html'), join(folder, 'in/absolute.html'))
  symlinkSync('../a.html', join(folder, 'in/relative.html'))
  symlinkSync('../far', join(folder, 'in/linked'))
  const cwd = join(folder, 'in')
  const { stdout } = hosts.node.run(['b.html'], { cwd })
  const links = ['absolute.html', 'relative.html', 'linked/c.html']
  for (const path of ['../a.html', join(folder, 'a.html'), ...links]) {
    assert.deepEqual(hosts.node.run([path], { cwd }), { status: 0, stdout, stderr: '' }, path)
  }
  assert.equal(hosts.node.run(['--out', '../made/here', 'linked'], { cwd }).status, 0)
  assert.deepEqual(filesIn(join(folder, 'made')), ['here/c.js'])
  assert.doesNotMatch(hosts.node.run(['gone.html'], { cwd }).stderr, /--dir/)
})

testEachHost('a BOM, CRLF or CR changes nothing', (run) => {
  const clean = '<pre title="a\nb">\n{{ c +\nd }}\n</b></pre>\n'
  for (const flags of [['--json'], ['--json', '--vue', '2']]) {
    const expected = run(flags, { input: clean })
    for (const ending of ['\r\n', '\r']) {
      assert.deepEqual(run(flags, { input: `\ufeff${clean.replaceAll('\n', ending)}` }), expected)
    }
  }
  assert.match(run(['--raw'], { input: '<p title="a\r\nb"/>' }).stdout, /a\\r\\nb/)
})

testEachHost('bytes that are not UTF-8 are reported where they are', (run) => {
  for (const hex of ['e9', '80', 'c0af', 'e08080', 'eda080', 'f4908080', 'f888808080', 'e4b8']) {
    const input = Buffer.concat([Buffer.from('<p>\n🦫 caf'), Buffer.from(hex, 'hex')])
    const { status, stdout, stderr } = run([], { input })
    assert.deepEqual([status, stdout], [1, ''])
    const byte = hex.slice(0, 2).toUpperCase()
    assert.ok(
      stderr.startsWith(`<stdin>:2:7: error: The byte 0x${byte} is not valid UTF-8`),
      stderr,
    )
  }
  for (const text of ['\ufeff<p>a</p>', '<p>a</p>']) {
    assert.match(run([], { input: Buffer.from(text, 'utf16le') }).stderr, /UTF-16, not UTF-8/)
  }
})

testEachHost('a large template passes through pipes, and one past the limit is refused', (run) => {
  const text = '欢迎 '.repeat(300000)
  assert.ok(run([], { input: `<p>${text}</p>` }).stdout.includes(text))
  const { status, stderr } = run([], { input: Buffer.alloc((32 << 20) + 1, 'a') })
  assert.equal(status, 1)
  assert.match(stderr, /limit of 32 MiB/)
})
