// The command among a shell's pipes, links and odd names.
import assert from 'node:assert/strict'
import { execFileSync, spawnSync } from 'node:child_process'
import { readdirSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { folderWith, hosts } from '../support/hosts.js'
import { testEachHost } from './each-host.js'

/** Runs a line of bash in which `vuecc` is the host's command. */
function shell(host, line, { cwd, encoding = 'utf8' } = {}) {
  const script = `set -o pipefail; words=("$@"); vuecc() { "\${words[@]}" "$@"; }; ${line}`
  const args = ['-c', script, 'bash', ...host.command]
  const { status, stdout, stderr } = spawnSync('bash', args, { cwd, encoding, timeout: 60_000 })
  return { status, stdout, stderr }
}

const compiled = (input) => hosts.node.run([], { input })

testEachHost('/dev/stdin is stdin', (run) => {
  assert.deepEqual(run(['/dev/stdin'], { input: '<p/>' }), compiled('<p/>'))
})

test('process substitution works on Node', () => {
  assert.deepEqual(shell(hosts.node, `vuecc <(sleep 0.2; echo '<p/>')`), compiled('<p/>'))
})

test('a pipe that was made non-blocking is waited for', () => {
  const unblocks = `NODE_OPTIONS=--import=data:text/javascript,process.stdin`
  assert.deepEqual(
    shell(hosts.node, `(sleep 0.5; echo '<p/>') | ${unblocks} vuecc`),
    compiled('<p/>'),
  )
})

for (const host of [hosts.node, hosts.wasmtime]) {
  test(
    `| head ends quietly, and loses no file or verdict (${host.name})`,
    { skip: host.skip },
    () => {
      const long = '<b>{{ a }}</b>'.repeat(20000)
      const cwd = folderWith({ 'in/a.html': long, 'in/b.html': long, 'wrong.html': '</b>' })
      const first = (line) => shell(host, `${line} | head -c 4`, { cwd })
      assert.deepEqual(first('vuecc in'), { status: 0, stdout: '// i', stderr: '' })
      assert.equal(first('vuecc --explain -o out in').status, 0)
      assert.deepEqual(readdirSync(join(cwd, 'out')).sort(), ['a.js', 'b.js'])
      assert.equal(first('vuecc --explain --check in wrong.html').status, 1)

      const { status, stderr } = shell(host, 'vuecc in > /dev/full', { cwd })
      assert.equal(status, 2)
      assert.match(stderr, /cannot write stdout/)
    },
  )
}

testEachHost('a FIFO in a folder is skipped, and so is a link to one', (run) => {
  const cwd = folderWith({ 'a.html': '<p/>' })
  execFileSync('mkfifo', [join(cwd, 'b.html')])
  symlinkSync('b.html', join(cwd, 'c.html'))
  symlinkSync('a.html', join(cwd, 'd.html'))
  const { status, stderr } = run(['--check', '.'], { cwd, timeout: 20_000 })
  assert.deepEqual([status, stderr], [0, 'Checked 2 templates: 0 errors, 0 warnings.\n'])
})

testEachHost('link/.. is the folder above the target', (run) => {
  const cwd = folderWith({ 'x.html': '<b/>', 'far/x.html': '<p/>', 'far/inner/y.html': '' })
  symlinkSync('far/inner', join(cwd, 'link'))
  assert.deepEqual(run(['link/../x.html'], { cwd }), compiled('<p/>'))
  assert.equal(run(['-o', 'link/../out', 'x.html'], { cwd }).status, 0)
  assert.deepEqual(readdirSync(join(cwd, 'far/out')), ['x.js'])
})

testEachHost('a long folder is listed whole', (run) => {
  const names = Array.from({ length: 1500 }, (_, at) => `${'n'.repeat(at % 200)}${at}.html`)
  const cwd = folderWith(Object.fromEntries(names.map((name) => [name, '<p/>'])))
  assert.match(run(['--check', '.'], { cwd }).stderr, /^Checked 1500 templates/)
})

for (const host of [hosts.native, hosts.node]) {
  test(`--json is UTF-8 whatever names and flags hold (${host.name})`, { skip: host.skip }, () => {
    const cwd = folderWith({})
    const path = Buffer.concat([Buffer.from(cwd), Buffer.from('/caf\xe9\xf8.html', 'latin1')])
    writeFileSync(path, '<p :a="\'\\ud800\'">&#xD800;é</p>')
    const line = `vuecc --json --module --runtime-module-name $'\\xc3' .`
    const { status, stdout } = shell(host, line, { cwd, encoding: 'buffer' })
    const { file } = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(stdout))
    assert.deepEqual([status, file], [0, './caf\ufffd\ufffd.html'])
  })
}
