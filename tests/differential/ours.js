import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import * as vue3Server from 'vuecc/vue3/ssr'
import { outcomeOf } from './outcome.js'

/** vuecc's outcome for a case, through the JS API. */
export function compile(testCase) {
  const { version, options } = testCase
  return outcomeOf(version === 2 ? vue2 : options.ssr ? vue3Server : vue3, testCase)
}
