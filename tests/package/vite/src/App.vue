<script setup lang="ts">
import { ref } from 'vue'
import TideRow from './TideRow.vue'

const harbour = 'Oban'
const tides = ref([1.5, 3.9])
let note = ''
</script>

<template>
  <h1 :title="harbour">Tides at {{ harbour }}</h1>
  <img src="./mark.svg" srcset="./mark.svg 1x, ./mark.svg#large 2x" alt="" />
  <TideRow v-for="(height, at) in tides" :key="at" :height>Tide {{ at + 1 }}</TideRow>
  <input v-model="note" />
  <button @click="tides.push(tides.length as number)">Add</button>
</template>

<style scoped>
h1 {
  color: teal;
}
</style>
