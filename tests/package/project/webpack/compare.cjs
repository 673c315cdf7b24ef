// Builds one app with each compiler.
const assert = require('node:assert/strict')
const { resolve } = require('node:path')
const { VueLoaderPlugin } = require('vue-loader')
const build = require('./build.cjs')

const stripTestIds = {
  preTransformNode(element) {
    element.attrsList = element.attrsList.filter(({ name }) => name !== 'data-test')
    delete element.attrsMap['data-test']
  },
}

function shout(element, { value }) {
  element.props ??= []
  element.props.push({ name: 'textContent', value: JSON.stringify(value.toUpperCase()) })
}

async function buildWith(name, compiler) {
  let calls = 0
  const options = {
    compiler: { ...compiler, compile: (...given) => (calls++, compiler.compile(...given)) },
    compilerOptions: { whitespace: 'condense', modules: [stripTestIds], directives: { shout } },
  }
  await build({
    mode: 'development',
    devtool: false,
    entry: './webpack/src/App.vue',
    output: { path: resolve('out', name) },
    externals: { vue: 'Vue' },
    module: {
      rules: [
        { test: /\.vue$/, loader: 'vue-loader', options },
        { test: /\.css$/, use: ['vue-style-loader', 'css-loader'] },
        { test: /\.svg$/, type: 'asset/resource' },
      ],
    },
    // vue-loader imports a default from every style block, whichever compiler it uses.
    ignoreWarnings: [/imported as 'style0'/],
    plugins: [new VueLoaderPlugin()],
  })
  assert.equal(calls, 2, `vue-loader did not use ${name}`)
}

buildWith('official', require('vue-template-compiler')).then(() =>
  buildWith('vuecc', require('vuecc/vue2')),
)
