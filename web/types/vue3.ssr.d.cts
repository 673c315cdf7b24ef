import type { CodegenResult, CompilerOptions as ClientOptions } from './vue3.cjs'

export { cacheStats, clearCache } from './shared.cjs'
export type { CodegenResult, CompilerError, CompilerWarning } from './vue3.cjs'

export interface CompilerOptions extends Omit<ClientOptions, 'tuned' | 'explain'> {
  /** An expression for the CSS variables that the root elements get. */
  ssrCssVars?: string
  ssrRuntimeModuleName?: string
}

/** As `@vue/compiler-ssr` has it. */
export function compile(template: string, options?: CompilerOptions): CodegenResult

/** A component's `ssrRender`. Cached. Without `onError`, it throws the first error. */
export function compileToFunction(
  template: string,
  options?: Omit<CompilerOptions, 'mode' | 'isTS' | 'runtimeModuleName' | 'ssrRuntimeModuleName'>,
): (context: any, push: (item: any) => void, parent: any, attrs: any) => void

/** After `app.use(plugin)`, the server renders each `template` of the app through vuecc. */
export const plugin: { install(app: { mixin(options: any): unknown }): void }
