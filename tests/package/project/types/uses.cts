import Vue from 'vue'
import two = require('vuecc/vue2')
import three = require('vuecc/vue3')

two.install(Vue, { whitespace: 'condense' })
new Vue({ ...two.compileToFunctions('<p/>') })

// @ts-expect-error: the wrong Vue
three.install(Vue)
