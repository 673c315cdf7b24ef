// The CommonJS builds use these in place of the globals, which Jest's jsdom environment hides.
// Bundlers never see the import: package.json gives them an ES module through `module`.
export { TextDecoder, TextEncoder } from 'node:util'
