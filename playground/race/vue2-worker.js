import { compile as compileOfficially } from 'vue-template-compiler/build.js'
import { cacheStats, compile, compileToFunctions } from '../../web/entries/vue2.js'
import { runRace } from './run.js'

runRace({
  official: compileOfficially,
  ours: compile,
  cached: compileToFunctions,
  cacheStats,
  codeOf: ({ render, staticRenderFns }) => [render, ...staticRenderFns].join('\n'),
})
