import type { Explanation, Position, SharedOptions } from './shared.cjs'

export { cacheStats, clearCache } from './shared.cjs'
export type { CacheStats, Explanation, Position } from './shared.cjs'

/** What `install` and `Vue.compile` take. */
export interface PageOptions extends SharedOptions {
  /** `false` drops white space between tags. Ignored if `whitespace` is set. */
  preserveWhitespace?: boolean
  /** `false` leaves static trees in the render function. */
  optimize?: boolean
  shouldDecodeNewlines?: boolean
  shouldDecodeNewlinesForHref?: boolean
  /** Hears the errors of `compileToFunctions`. `compile` returns them instead. */
  warn?: (message: string, vm?: any) => void
}

export interface CompilerOptions extends PageOptions {
  /** Positions on errors, tips and the AST. */
  outputSourceRange?: boolean
  /** Adds `explanation` to the result. */
  explain?: boolean
  /** What `<script setup>` declares. */
  bindings?: Record<string, string | boolean | undefined>
  modules?: readonly ModuleOptions[]
  directives?: Record<string, DirectiveFunction>
}

/** Offsets in UTF-16 units, present with `outputSourceRange`. */
export interface Range {
  start?: number
  end?: number
}

export interface ErrorWithRange extends Range {
  msg: string
  /** The best place to show. Not enumerable. */
  readonly at: Position | undefined
}

export interface CompiledResult<Message = string> {
  /** Built when first read. Undefined if the template has no element. */
  ast: ASTElement | undefined
  /** A function body. Empty if the template is past a limit. */
  render: string
  staticRenderFns: string[]
  errors: Message[]
  tips: Message[]
  /** With `explain`. */
  explanation?: Explanation[]
}

export interface CompiledResultFunctions {
  render: (this: any) => any
  staticRenderFns: ((this: any) => any)[]
}

export function compile(
  template: string,
  options: CompilerOptions & { outputSourceRange: true },
): CompiledResult<ErrorWithRange>
export function compile(
  template: string,
  options?: CompilerOptions & { outputSourceRange?: false },
): CompiledResult<string>
export function compile(
  template: string,
  options?: CompilerOptions,
): CompiledResult<string | ErrorWithRange>

/** Cached by the template and the options, hooks included. */
export function compileToFunctions(
  template: string,
  options?: CompilerOptions,
  vm?: unknown,
): CompiledResultFunctions

export interface InstallOptions extends PageOptions {
  /** Keep the server's static nodes. */
  inPlace?: boolean
}

/** Lets Vue's runtime-only build mount templates. `options` apply to each of them. */
export function install(
  Vue: abstract new (...args: any[]) => unknown,
  options?: InstallOptions,
): void

export type Warn = (message: string, range?: Range, isTip?: boolean) => void
export type HookOptions = Omit<CompilerOptions, 'warn'> & { warn: Warn }

export interface ModuleOptions {
  /** At the start tag. May return a replacement. */
  preTransformNode?: (element: ASTElement, options: HookOptions) => ASTElement | null | void
  /** At the end tag, before `attrsList` becomes `attrs`, `props`, `events` and `directives`. */
  transformNode?: (element: ASTElement, options: HookOptions) => ASTElement | null | void
  /** Once the element is complete and in its parent. */
  postTransformNode?: (element: ASTElement, options: HookOptions) => void
  /** More fields for the data object, each followed by a comma. */
  genData?: (element: ASTElement) => string
  transformCode?: (element: ASTElement, code: string) => string
  /** Has no effect, as in Vue. */
  staticKeys?: readonly string[]
}

/** A truthy result keeps the directive for run time too. */
export type DirectiveFunction = (
  element: ASTElement,
  directive: ASTDirective,
  warn: Warn,
) => unknown

export interface ASTAttr extends Range {
  name: string
  /** Text in `attrsList` and `rawAttrsMap`; JavaScript elsewhere. */
  value: string
  dynamic?: boolean
}

export type ASTModifiers = Record<string, true>

export interface ASTElementHandler extends Range {
  value: string
  dynamic?: boolean
  modifiers?: ASTModifiers
}

export type ASTElementHandlers = Record<string, ASTElementHandler | ASTElementHandler[]>

export interface ASTDirective extends Range {
  name: string
  rawName: string
  value: string
  arg?: string | null
  isDynamicArg?: boolean
  modifiers?: ASTModifiers
}

export interface ASTIfCondition {
  exp: string | undefined
  block: ASTElement
}

export type ASTNode = ASTElement | ASTExpression | ASTText

export interface ASTExpression extends Range {
  type: 2
  expression: string
  text: string
  tokens: (string | { '@binding': string })[]
  static?: boolean
}

export interface ASTText extends Range {
  type: 3
  text: string
  isComment?: boolean
  static?: boolean
}

export interface ASTElement extends Range {
  type: 1
  tag: string
  attrsList: ASTAttr[]
  attrsMap: Record<string, string>
  rawAttrsMap: Record<string, ASTAttr>
  parent: ASTElement | undefined
  children: ASTNode[]

  attrs?: ASTAttr[]
  dynamicAttrs?: ASTAttr[]
  props?: ASTAttr[]
  events?: ASTElementHandlers
  nativeEvents?: ASTElementHandlers
  directives?: ASTDirective[]
  model?: { value: string; callback: string; expression: string }
  staticClass?: string
  classBinding?: string
  staticStyle?: string
  styleBinding?: string
  key?: string
  ref?: string
  refInFor?: boolean
  component?: string
  inlineTemplate?: boolean
  wrapData?: (code: string) => string
  wrapListeners?: (code: string) => string

  if?: string
  elseif?: string
  else?: boolean
  ifConditions?: ASTIfCondition[]
  for?: string
  alias?: string
  iterator1?: string
  iterator2?: string
  once?: boolean
  pre?: boolean

  slotName?: string
  slotTarget?: string
  slotTargetDynamic?: boolean
  slotScope?: string
  scopedSlots?: Record<string, ASTElement>

  ns?: string
  plain?: boolean
  hasBindings?: boolean
  forbidden?: boolean
  processed?: boolean
  static?: boolean
  staticRoot?: boolean
  staticInFor?: boolean
  staticProcessed?: boolean
  onceProcessed?: boolean
  forProcessed?: boolean
  ifProcessed?: boolean
}

export interface SFCParserOptions {
  /** Put blank lines, or spaces, before each block but the template, to keep its positions. */
  pad?: boolean | 'line' | 'space'
  /** By default, every block but a JavaScript or TypeScript script is de-indented. */
  deindent?: boolean
  outputSourceRange?: boolean
}

export interface SFCBlock {
  type: string
  content: string
  attrs: Record<string, string | true>
  start: number
  /** 0 for a self-closing block. */
  end: number
  lang?: string
  src?: string
  scoped?: boolean
  module?: string | true
  setup?: string | true
}

export interface SFCDescriptor {
  source: string
  filename: string
  template: SFCBlock | null
  script: SFCBlock | null
  scriptSetup: SFCBlock | null
  styles: SFCBlock[]
  customBlocks: SFCBlock[]
  cssVars: string[]
  errors: (string | ErrorWithRange)[]
  shouldForceReload: null
}

/** Splits a `.vue` file into its blocks. */
export function parseComponent(source: string, options?: SFCParserOptions): SFCDescriptor

/** The numbered lines around a range, with marks under it. */
export function generateCodeFrame(source: string, start?: number, end?: number): string

export interface ServerOptions extends Omit<CompilerOptions, 'tuned' | 'explain'> {
  /** An attribute for each element that is written as a string. */
  scopeId?: string | null
}

/** As `compile`, for `vue-server-renderer`. */
export function ssrCompile(
  template: string,
  options: ServerOptions & { outputSourceRange: true },
): CompiledResult<ErrorWithRange>
export function ssrCompile(
  template: string,
  options?: ServerOptions & { outputSourceRange?: false },
): CompiledResult<string>
export function ssrCompile(
  template: string,
  options?: ServerOptions,
): CompiledResult<string | ErrorWithRange>

/** Cached. */
export function ssrCompileToFunctions(
  template: string,
  options?: ServerOptions,
  vm?: unknown,
): CompiledResultFunctions
