// Stands in for @vue/compiler-sfc, with vuecc compiling the templates.
export * from '@vue/compiler-sfc'
export { compileScript, compileTemplate, parse } from '../sfc/adapter.js'
