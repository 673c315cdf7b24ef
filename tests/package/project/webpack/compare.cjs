// Builds one app with each compiler, for a page and for a server.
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

async function buildWith(name, compiler, target) {
  let calls = 0
  const method = target === 'node' ? 'ssrCompile' : 'compile'
  const options = {
    compiler: { ...compiler, [method]: (...given) => (calls++, compiler[method](...given)) },
    compilerOptions: { whitespace: 'condense', modules: [stripTestIds], directives: { shout } },
  }
  await build({
    mode: 'development',
    target,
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

async function main() {
  const compilers = { official: require('vue-template-compiler'), vuecc: require('vuecc/vue2') }
  for (const [name, compiler] of Object.entries(compilers)) {
    await buildWith(name, compiler, 'web')
    await buildWith(`${name}-node`, compiler, 'node')
  }
}

main()
