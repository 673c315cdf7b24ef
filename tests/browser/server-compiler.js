// Lets a compiler that runs in Node take a side in the comparison.
import { readFileSync } from 'node:fs'
import { json } from 'node:stream/consumers'
import { runtimeBuild } from './builds.js'

let compilerCount = 0

/** The script tags of a Vue 3 page whose string templates go through `compile(template)`. */
export function serverCompilerScripts(server, build, compile) {
  const folder = `/compiler-${compilerCount++}`
  const script = readFileSync(new URL('page/server-compiler.js', import.meta.url))
  server.add(`${folder}/compile.json`, async (request) =>
    JSON.stringify(compile(await json(request)).code),
  )
  return [runtimeBuild(build), server.add(`${folder}/compiler.js`, script)]
}
