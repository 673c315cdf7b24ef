// Faults too rare for a rule, each pinned to one generated case and to what both compilers give for
// it. Any other outcome for that case is a fault again.
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'

/**
 * The cases of seed 1, as { cause: { 'target/index': digest } }. A server's end with `/ssr`, and the
 * target `build` is tests/sfc's.
 */
const BY_CAUSE = JSON.parse(readFileSync(new URL('known.json', import.meta.url), 'utf8'))

export const KNOWN = Object.entries(BY_CAUSE).flatMap(([cause, cases]) =>
  Object.entries(cases).map(([place, digest]) => {
    const [target, index, ssr] = place.split('/')
    return { cause, target, index: Number(index), isOnServer: !!ssr, digest }
  }),
)

export function digestOf({ template, options }, { fault, expected, actual }) {
  const outcomes = [expected, actual].map(({ code, errors, map }) =>
    map ? [code, errors, map.mappings] : [code, errors],
  )
  const facts = JSON.stringify([template, options, fault, outcomes])
  return createHash('sha256').update(facts).digest('hex').slice(0, 12)
}

/** The cause of a fault, if it is a known one. */
export function knownCause(testCase, verdict) {
  const digest = digestOf(testCase, verdict)
  return KNOWN.find((known) => known.digest === digest)?.cause
}
