// A case is a template, which may use all of page/fixture.js, and optionally:
//   vue         the one version that it is for
//   forms       how it reaches Vue: string, dom, selector, node or hydrate (default: the first two)
//   data, components, options, scoped   additions to the root component, as JSON
//   serverHtml  what to hydrate, if not the template's own output
//   rearranged  outside code also removes and replaces nodes, which `seed` picks
//   mountOnly   skips the steps that follow the mount
//   vueccText   for a deliberate difference: the text that vuecc must show instead
import { componentCases } from './components.js'
import { directiveCases } from './directives.js'
import { handlerCases } from './handlers.js'
import { markupCases } from './markup.js'
import { nameCases } from './names.js'
import { rowCases } from './rows.js'
import { staticCases } from './static.js'

const GROUPS = {
  markup: markupCases,
  names: nameCases,
  handlers: handlerCases,
  directives: directiveCases,
  components: componentCases,
  static: staticCases,
  rows: rowCases,
}

export function writtenCases(version) {
  return Object.entries(GROUPS).flatMap(([group, cases]) =>
    cases.flatMap(({ vue = version, forms = ['string', 'dom'], ...rest }) =>
      vue === version ? forms.map((form) => ({ ...rest, group, form })) : [],
    ),
  )
}
