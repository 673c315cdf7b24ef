// Asks the page's own parser about the rare text that the compiler cannot decode alone.

/** @type {((html: string) => HTMLElement) | undefined} */
let parse

/** Its document loads and runs nothing, so any string is safe there. */
function createParser() {
  const { body } = document.implementation.createHTMLDocument()
  let policy = { createHTML: (/** @type {string} */ html) => html }
  try {
    policy = /** @type {any} */ (window).trustedTypes.createPolicy('vuecc', policy)
  } catch {
    // Without Trusted Types, or with only a default policy allowed, a plain string is right.
  }
  return (/** @type {string} */ html) => ((body.innerHTML = policy.createHTML(html)), body)
}

/**
 * @param {string} html
 * @param {boolean} inAttribute
 */
export function decodeHtml(html, inAttribute) {
  parse ??= createParser()
  if (!inAttribute) return parse(html).textContent
  return parse(`<p title="${html.replace(/"/g, '&quot;')}">`).children[0].getAttribute('title')
}
