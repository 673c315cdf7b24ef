<template functional>
  <p data-test="row" @click="listeners.pick(props.tide)"><slot :height="props.tide.height" /></p>
</template>
