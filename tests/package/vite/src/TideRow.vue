<template>
  <p :class="{ high }"><slot />: {{ height }} m</p>
</template>

<script>
export default {
  props: ['height'],
  computed: {
    high() {
      return this.height > 3
    },
  },
}
</script>
