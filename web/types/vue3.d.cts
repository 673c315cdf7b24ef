import type { Explanation, Position, SharedOptions } from './shared.cjs'

export { cacheStats, clearCache } from './shared.cjs'
export type { CacheStats, Explanation, Position } from './shared.cjs'

export interface SourceLocation {
  start: Position
  end: Position
  source: string
}

export interface CompilerWarning extends SyntaxError {
  loc: SourceLocation | undefined
  /** The best place to show: for bad JavaScript, the token at fault. Not enumerable. */
  readonly at: Position | undefined
}

export interface CompilerError extends CompilerWarning {
  /** Vue's own number, or from 100 on for a limit of vuecc's. */
  code: number
}

/** What `install`, `compileToFunction` and an app's `compilerOptions` take. */
export interface PageOptions extends SharedOptions {
  /** `'module'` makes static nodes once for all instances, not once for each. */
  hoistStatic?: boolean | 'module'
  isCustomElement?: (tag: string) => boolean | void
  filename?: string
  /** Without it, `compile` throws the first error. */
  onError?: (error: CompilerError) => void
  onWarn?: (warning: CompilerWarning) => void
}

export interface InstallOptions extends PageOptions {
  /** Keep the server's static nodes. With an ES module of Vue, it needs `vuecc/vue3/full`. */
  inPlace?: boolean
}

export interface CompilerOptions extends PageOptions {
  /** Development output. It follows `NODE_ENV` by default, and `comments` follows it. */
  dev?: boolean
  /** Adds `explanation` to the result. */
  explain?: boolean
  mode?: 'function' | 'module'
  prefixIdentifiers?: boolean
  cacheHandlers?: boolean
  scopeId?: string | null
  slotted?: boolean
  isTS?: boolean
  runtimeGlobalName?: string
  runtimeModuleName?: string
  bindingMetadata?: BindingMetadata
  /** A function to stand inside `setup`. Its imports and hoists are in `preamble`. */
  inline?: boolean
  sourceMap?: boolean
  /** The template's file up to the template, so that the map counts from the file's start. */
  textBefore?: string
  /** As `compileTemplate` has it, but off by default. */
  transformAssetUrls?: boolean | AssetUrlOptions | Record<string, string[]>
}

export type BindingType =
  | 'data'
  | 'props'
  | 'props-aliased'
  | 'options'
  | 'literal-const'
  | 'setup-const'
  | 'setup-reactive-const'
  | 'setup-let'
  | 'setup-ref'
  | 'setup-maybe-ref'

/** Each name's type, with Vue's `__isScriptSetup` and `__propsAliases` beside them. */
export type BindingMetadata = Record<
  string,
  BindingType | boolean | Record<string, string> | undefined
>

export interface AssetUrlOptions {
  /** Relative URLs are put under it, and not imported. */
  base?: string | null
  /** Also import URLs that are not relative. */
  includeAbsolute?: boolean
  /** The attributes that hold URLs, by tag or `'*'`. */
  tags?: Record<string, string[]>
}

export interface SourceMap {
  version: 3
  sources: string[]
  names: string[]
  mappings: string
  sourcesContent: string[]
}

/** A node of the parsed template, in the shape of Vue's. */
export interface TemplateNode {
  type: number
  loc: SourceLocation
  children?: TemplateNode[]
  [field: string]: any
}

export interface CodegenResult {
  /** Empty if the template is past a limit. */
  code: string
  preamble: string
  /** With `sourceMap`. */
  map: SourceMap | undefined
  /** Built when first read. */
  readonly ast: TemplateNode
  /** With `explain`. */
  explanation?: Explanation[]
}

export function compile(template: string, options?: CompilerOptions): CodegenResult

/** @internal `vuecc/compiler-sfc` calls it. Use `compile` of `vuecc/vue3/ssr`. */
export function compileForServer(template: string, options?: CompilerOptions): CodegenResult

export type RenderFunction = (...args: any[]) => any

/** Cached. It takes a template, a `#id` or an element, and needs `install` first. */
export function compileToFunction(
  template: string | { nodeType: number; innerHTML: string },
  options?: PageOptions,
): RenderFunction

/**
 * Lets Vue's runtime-only build mount templates. `Vue` is all of its exports, as from
 * `import * as Vue from 'vue'`. `options` apply to each template.
 */
export function install(
  Vue: { registerRuntimeCompiler(compile: any): void },
  options?: InstallOptions,
): void
