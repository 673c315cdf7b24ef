import { compile as compileOfficially } from '@vue/compiler-dom'
import * as Vue from 'vue'
import { cacheStats, compile, compileToFunction, install } from '../../web/entries/vue3.js'
import { runRace } from './run.js'

install({ ...Vue })

runRace({
  official: compileOfficially,
  ours: compile,
  cached: compileToFunction,
  cacheStats,
  codeOf: ({ code }) => code,
})
