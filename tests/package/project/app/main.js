import Vue2 from 'vue'
import * as Vue3 from 'vue3'
import { install as installInVue2 } from 'vuecc/vue2'
import { install as installInVue3 } from 'vuecc/vue3'

const data = () => ({ count: 0 })

installInVue2(Vue2)
new Vue2({ el: '#vue2', data })

installInVue3(Vue3)
Vue3.createApp({ data }).mount('#vue3')

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' })
worker.onmessage = (event) => (document.querySelector('pre').textContent = event.data)
worker.postMessage('<b></b>')
