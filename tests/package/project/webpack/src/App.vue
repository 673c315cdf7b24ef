<template>
  <main data-test="app">
    <header><img src="./mark.svg" srcset="./mark.svg 2x" alt=""><h1 v-shout="harbour"></h1></header>
    <svg><use xlink:href="./mark.svg#dot" /></svg>
    <input v-model.trim="filter" :type="kind" data-test="filter">
    <tide-row v-for="tide in tides" :key="tide.at" :tide="tide" @pick.once="picked = $event">
      <template #default="{ height }">{{ height }} m &amp; rising</template>
    </tide-row>
    <p v-if="!tides.length" class="empty">No tides <b>today</b></p>
  </main>
</template>

<script setup>
import { ref } from 'vue'
import TideRow from './TideRow.vue'

const [filter, kind, tides, picked] = [ref(''), ref('text'), ref([]), ref()]
</script>

<style scoped>
.empty { color: gray }
</style>
