// Code that would not run, or would run without a part of its file, is never a success.
import assert from 'node:assert/strict'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { test } from 'node:test'
import { generateTemplate } from '../generators/index.js'
import { folderWith, hosts } from '../support/hosts.js'
import { corpus } from '../support/material.js'

const MODES = ['', '--check', '--explain', '--json', '--tuned', '--module', '-o out']
const VUE3_MODES = [...MODES, '--dev', '--prefix-identifiers', '--module --json']
const flagsOf = (mode) => mode.split(' ').filter(Boolean)

test('TypeScript is an error at its place in every mode, unless it was asked for', () => {
  const cwd = folderWith({ 'a.html': '<p>{{ 1 }}\n<b :a="(b as Row).c"/></p>' })
  for (const mode of [...VUE3_MODES, ...MODES.map((mode) => `--vue 2 ${mode}`)]) {
    const { status, stdout, stderr } = hosts.node.run([...flagsOf(mode), 'a.html'], { cwd })
    assert.equal(status, 1, mode)
    assert.match(stderr, /^a\.html:2:11: error: /, mode)
    if (!/json|explain/.test(mode)) assert.equal(stdout, '')
  }
  assert.ok(!existsSync(join(cwd, 'out')))
  assert.match(hosts.node.run(['a.html'], { cwd }).stderr, /--is-ts/)
  for (const mode of ['', '--module', '--prefix-identifiers']) {
    const { status, stdout } = hosts.node.run([...flagsOf(mode), '--is-ts', 'a.html'], { cwd })
    assert.equal(status, 0)
    assert.match(stdout, /b as Row/)
  }
})

test('so is sloppy code in a module', () => {
  const { stderr } = hosts.node.run(['--module', '--sfc'], {
    input: '<template>{{ 010 }}</template>',
  })
  assert.match(stderr, /^<stdin>:1:14: .*strict/)
})

function resultsOf(version, mode, templates) {
  const paths = templates.map((_, at) => `${at}.html`)
  const cwd = folderWith(Object.fromEntries(templates.map((text, at) => [paths[at], text])))
  const args = ['--vue', `${version}`, '--json', ...flagsOf(mode), ...paths]
  return hosts.node.run(args, { cwd }).stdout.trimEnd().split('\n').map(JSON.parse)
}

function parses({ code, render = code, staticRenderFns = [] }) {
  try {
    for (const body of [render, ...staticRenderFns]) new Function(body)
    return true
  } catch {
    return false
  }
}

for (const [version, mode] of [
  [2, ''],
  [2, '--tuned'],
  [3, ''],
  [3, '--tuned'],
  [3, '--prefix-identifiers'],
]) {
  test(`Vue ${version} ${mode}: an engine agrees with the verdict on real and generated templates`, () => {
    const generated = Array.from({ length: 600 }, (_, at) => generateTemplate(version, 9, at))
    const templates = [...corpus(version), ...generated].map(({ template }) => template)
    const wrong = resultsOf(version, mode, templates).flatMap((result, at) => {
      const [error] = result.errors
      const isRight = error ? error.code !== 902 || !parses(result) : parses(result)
      return isRight ? [] : templates[at]
    })
    assert.deepEqual(wrong, [])
  })
}

test('--is-ts accepts the TypeScript of real templates', () => {
  const templates = corpus(3).map(({ template }) => template)
  const countRejected = (mode) =>
    resultsOf(3, mode, templates).filter(({ errors }) => errors[0]?.code === 902).length
  assert.ok(countRejected('--module') > 10)
  assert.equal(countRejected('--module --is-ts --cache-handlers'), 0)
})

test('a block that the output would ignore is an error in every mode', () => {
  const blocks = [
    '<script setup lang="ts">a</script>',
    '<style scoped>a{}</style>',
    '<style module src="a"/>',
  ]
  for (const block of blocks) {
    const cwd = folderWith({ 'in/A.vue': `<template><p/></template>\n${block}` })
    const named = new RegExp(`^in/A.vue:2:1: error: .*${block.match(/<\w+ \w+/)}>.*--template-only`)
    for (const mode of [...MODES, '--vue 2']) {
      const { status, stderr } = hosts.node.run([...flagsOf(mode), 'in'], { cwd })
      assert.equal(status, 1, mode)
      assert.match(stderr, named)
    }
    assert.ok(!existsSync(join(cwd, 'out')))
    const accepted = hosts.node.run(['--template-only', 'in/A.vue'], { cwd })
    assert.deepEqual(accepted, hosts.node.run([], { input: '<p/>' }))
  }
})

test('unless it is empty or plain, or a flag stands in for it', () => {
  const files = [
    ['<script setup> </script><style scoped></style><script>a</script><style>a{}</style>', ''],
    ['<script setup>a</script>', '--vue 2 --binding a=setup-const'],
    ['<style scoped>a{}</style>', '--module --scope-id data-v-1'],
  ]
  for (const [blocks, mode] of files) {
    const input = `${blocks}<template><p/></template>`
    const { status, stderr } = hosts.node.run(['--sfc', ...flagsOf(mode)], { input })
    assert.deepEqual([status, stderr], [0, ''])
  }
})
