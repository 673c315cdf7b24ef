import * as vue2 from 'vuecc/vue2'
import * as vue3 from 'vuecc/vue3'

onmessage = ({ data }) => postMessage(vue2.compile(data).render + vue3.compile(data).code)
