// Times the command on 3.2 and 32 MiB of empty elements, and fails if the larger takes too long.
import { folderWith, hosts } from '../support/hosts.js'

const MOST_GROWTH = 13

const ofSize = (mebibytes) => `<p>${'<b></b>'.repeat((mebibytes * 2 ** 20) / 7 - 1)}</p>`
const cwd = folderWith({ 'small.html': ofSize(3.2), 'large.html': ofSize(32) })

function bestTime(host, args) {
  const times = Array.from({ length: 3 }, () => {
    const start = performance.now()
    const { status, stderr } = host.run(['--check', ...args], { cwd })
    if (status) throw new Error(stderr)
    return Math.round(performance.now() - start)
  })
  return Math.min(...times)
}

for (const host of [hosts.node, hosts.wasmtime].filter(({ skip }) => !skip)) {
  for (const version of ['2', '3']) {
    const [small, large] = ['small.html', 'large.html'].map((path) =>
      bestTime(host, ['--vue', version, path]),
    )
    const growth = large / small
    console.log(`${host.name}, Vue ${version}: ${small} ms, ${large} ms, ${growth.toFixed(1)}x`)
    if (growth > MOST_GROWTH) process.exitCode = 1
  }
}
