// scripts/build-playground.js bundles a file imported as `worker:PATH`, and gives its source text.
declare module 'worker:*' {
  const source: string
  export default source
}

declare module 'vue-template-compiler/build.js' {
  export function compile(
    template: string,
    options?: object,
  ): { render: string; staticRenderFns: string[] }
}
