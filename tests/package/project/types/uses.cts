import Vue from 'vue'
import root = require('vuecc')
import two = require('vuecc/vue2')
import three = require('vuecc/vue3')

two.install(Vue, { whitespace: 'condense' })
root.compile('<p/>').render satisfies string
new Vue({ ...two.compileToFunctions('<p/>') })

// @ts-expect-error: the wrong Vue
three.install(Vue)
