// Every build of the command against the JS API, which official.test.js holds to the official bytes.
import assert from 'node:assert/strict'
import { test } from 'node:test'
import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'
import { hosts } from '../support/hosts.js'
import { cornerCases, corpus } from '../support/material.js'
import { visible } from './compare.js'
import { outcomeOf } from './outcome.js'
import { generated, underOptionSets } from './suites.js'
import { outcomesFromCommand } from './through-command.js'

// A file cannot hold a lone surrogate.
const storable = (cases) => [...cases].filter(({ template }) => template.isWellFormed())

function assertSameAsApi(host, cases) {
  const outcomes = outcomesFromCommand(host, cases)
  for (const testCase of cases) {
    const options = {
      ...testCase.options,
      ...(testCase.version === 2 && { outputSourceRange: true }),
    }
    const expected = outcomeOf(testCase.version === 2 ? vue2 : vue3, { ...testCase, options })
    try {
      assert.deepEqual(outcomes.get(testCase), expected)
    } catch (error) {
      const subject = `${visible(testCase.template)} with ${JSON.stringify(options)}`
      throw new Error(`${testCase.name}: ${subject}`, { cause: error })
    }
  }
}

for (const version of [2, 3]) {
  const templates = storable(generated(version, 2, 500)).map(({ options, ...rest }) => rest)

  for (const host of [hosts.native, hosts.wasmtime.skip ? hosts.node : hosts.wasmtime]) {
    test(
      `Vue ${version} on ${host.name} gives the bytes of the JS API`,
      { skip: host.skip },
      () => {
        const all = [...corpus(version), ...cornerCases(version), ...templates]
        assertSameAsApi(host, underOptionSets(version, all))
      },
    )
  }

  test(`Vue ${version}: each flag means what its option means`, { skip: hosts.native.skip }, () => {
    assertSameAsApi(hosts.native, storable(generated(version, 3, 250)))
  })
}
