// Cuts a failing template down while it keeps failing in the same way.

const TIME_LIMIT_MS = 10_000
const CANDIDATES_A_ROUND = 8
const TAG = /<(\/?)([a-zA-Z][^\s/>]*)(?:"[^"]*"|[^">])*>/g
const SMALL_PARTS = / [^\s"<>=]+="[^"]*"|\{\{.*?\}\}|<!--.*?-->|(?<=>)[^<]+|[^;{}"]+;/gs

/** Each edit is `[start, end, replacement]`. */
function* elementEdits(template) {
  const open = []
  for (const { 0: tag, 1: closing, 2: name, index } of template.matchAll(TAG)) {
    const end = index + tag.length
    if (!closing) {
      open.push({ name, start: index, contentStart: end })
      continue
    }
    while (open.length) {
      const element = open.pop()
      if (element.name !== name) {
        yield [element.start, element.contentStart, '']
        continue
      }
      yield [element.start, end, '']
      yield [element.start, end, template.slice(element.contentStart, index)]
      break
    }
  }
}

function* bracketEdits(template) {
  const open = []
  for (const { 0: bracket, index } of template.matchAll(/[()]/g)) {
    if (bracket === '(') open.push(index)
    else if (open.length) {
      const start = open.pop()
      yield [start, index + 1, '(n)']
      if (open.length) yield [open.at(-1) + 1, index + 1, template.slice(start, index + 1)]
    }
  }
}

function smallerTemplates(template) {
  const removals = [...template.matchAll(SMALL_PARTS)].map(({ 0: part, index }) => [
    index,
    index + part.length,
    '',
  ])
  const smaller = [...elementEdits(template), ...removals, ...bracketEdits(template)]
    .map(([start, end, text]) => template.slice(0, start) + text + template.slice(end))
    .filter((text) => text.startsWith('<') && text.length < template.length)
  return [...new Set(smaller)].sort((a, b) => a.length - b.length)
}

export async function shrink(failure, compare) {
  const { vueccText, serverHtml } = failure.testCase
  if (vueccText !== undefined || serverHtml) return failure
  const deadline = performance.now() + TIME_LIMIT_MS
  let skipped = 0
  let progressed = false
  while (performance.now() < deadline) {
    const { testCase, facet } = failure
    const round = smallerTemplates(testCase.template).slice(skipped, skipped + CANDIDATES_A_ROUND)
    if (!round.length && !progressed) break
    if (!round.length) [skipped, progressed] = [0, false]
    const failures = await compare(round.map((template) => ({ ...testCase, template })))
    const smaller = failures.find((candidate) => candidate.facet === facet)
    if (smaller) [failure, progressed] = [smaller, true]
    else skipped += round.length
  }
  return failure
}
