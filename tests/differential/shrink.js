// Reduces a failing case to a small one that fails in the same way.

const BY_MARKUP = /<\/[^<>]*>|<[^\s<>/]+|\s+[^\s<>="']+(?:="[^"]*"|='[^']*')?|[^<>\s]+|[^]/g
const BY_WORD = /[\w$]+|\s+|[^]/gu
const BY_UNIT = /[^]/g
const MOST_ATTEMPTS = 20000

function withoutRuns(parts, fails) {
  for (let size = parts.length >> 1; size > 0; size = size > 8 ? size >> 1 : size - 1) {
    for (let at = 0; at < parts.length;) {
      const shorter = parts.toSpliced(at, size)
      if (fails(shorter.join(''))) parts = shorter
      else at += size > 8 ? size >> 1 : 1
    }
  }
  return parts.join('')
}

/** Each template that lacks one element, or only its tags, or all that is around it. */
function* withoutElements(template) {
  const open = []
  for (const tag of template.matchAll(/<(\/?)([^\s<>/]+)(?:"[^"]*"|'[^']*'|[^<>"'])*>/g)) {
    const end = tag.index + tag[0].length
    if (!tag[1]) open.push({ name: tag[2], start: tag.index, end })
    const at = tag[1] ? open.findLastIndex(({ name }) => name === tag[2]) : -1
    if (at < 0) continue
    const [first] = open.splice(at)
    const [before, after] = [template.slice(0, first.start), template.slice(end)]
    yield template.slice(first.start, end)
    yield before + after
    yield before + template.slice(first.end, tag.index) + after
  }
}

function withoutStructure(template, fails) {
  for (;;) {
    const candidates = [...withoutElements(template)].filter((text) => text !== template)
    const shorter = candidates.sort((a, b) => a.length - b.length).find(fails)
    if (shorter === undefined) return template
    template = shorter
  }
}

// An option that another one needs is dropped only after that one.
function withoutOptions(testCase, failsWith) {
  let { options } = testCase
  for (const name of Object.keys(options).reverse()) {
    const { [name]: dropped, ...rest } = options
    const lacksMode = rest.scopeId && !rest.mode
    const lacksPrefixing = rest.cacheHandlers && !rest.mode && !rest.prefixIdentifiers
    if (!lacksMode && !lacksPrefixing && failsWith({ ...testCase, options: rest })) options = rest
  }
  return options
}

/** `signatureOf` tells one way of failing from another. */
export function shrink(testCase, signatureOf) {
  const signature = signatureOf(testCase)
  let attempts = 0
  const failsWith = (other) => attempts++ < MOST_ATTEMPTS && signatureOf(other) === signature
  const fails = (template) => failsWith({ ...testCase, template })
  for (let before; testCase.template !== before;) {
    before = testCase.template
    let template = withoutStructure(before, fails)
    for (const unit of [BY_MARKUP, BY_WORD, BY_UNIT]) {
      template = withoutRuns(template.match(unit) ?? [], fails)
    }
    testCase = { ...testCase, template }
    testCase.options = withoutOptions(testCase, failsWith)
  }
  return testCase
}
