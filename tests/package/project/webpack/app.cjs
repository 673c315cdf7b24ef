const { copyFileSync } = require('node:fs')
const { resolve } = require('node:path')
const build = require('./build.cjs')

build({
  mode: 'production',
  optimization: { minimize: false },
  entry: './app/main.js',
  output: { path: resolve('out/webpack'), publicPath: '/' },
}).then(() => copyFileSync('app/index.html', 'out/webpack/index.html'))
