// scripts/build-dist.js makes each of these from a WASM module.
declare module 'engine:*' {
  const engine: import('./engine.js').Engine
  export default engine
}

declare module 'bytes:*' {
  const bytes: number[]
  export default bytes
}
