import js from '@eslint/js'
import globals from 'globals'

export default [
  { ignores: ['build/', 'dist/', '.corpus/'] },
  js.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-var': 'error',
      'no-unused-vars': ['error', { ignoreRestSiblings: true }],
      'prefer-const': 'error',
    },
  },
  { files: ['**/*.spec.cjs'], languageOptions: { globals: globals.jest } },
]
