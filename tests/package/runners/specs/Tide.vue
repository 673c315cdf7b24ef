<template>
  <ul :class="{ busy: count }" @click="count++">
    <li v-for="port in ports" :key="port"><slot :port="port" :count="count" /></li>
    <li><slot name="last" /> &copy; 欢迎</li>
  </ul>
</template>

<script>
export default { props: ['ports'], data: () => ({ count: 0 }) }
</script>
