const { promisify } = require('node:util')
const webpack = promisify(require('webpack'))

module.exports = async function build(config) {
  const stats = await webpack({ performance: false, ...config })
  if (stats.hasErrors() || stats.hasWarnings()) throw new Error(stats.toString('errors-warnings'))
}
