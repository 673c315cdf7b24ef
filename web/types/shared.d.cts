/** A place in a template. `offset` and `column` count UTF-16 units; lines and columns start at 1. */
export interface Position {
  offset: number
  line: number
  column: number
}

/** Why one element is, or is not, made only once. */
export interface Explanation {
  start: number
  end: number
  /** 0: not constant; 1: can skip patching; 2: can be hoisted; 3: can become a string of HTML. */
  level: 0 | 1 | 2 | 3
  hoisted: boolean
  reason: string
}

export interface SharedOptions {
  /** The marks around an interpolation. Neither may be empty. */
  delimiters?: readonly [string, string]
  /** Keep comments. */
  comments?: boolean
  whitespace?: 'preserve' | 'condense'
  /**
   * The faster code that a mounted page runs, in place of the official bytes. Off by default in
   * `compile`, and on wherever functions are made.
   */
  tuned?: boolean
}

export interface CacheStats {
  hits: number
  misses: number
  /** How many compiled templates are kept. */
  size: number
}

/** Empties the cache of compiled functions and zeroes its counters. */
export function clearCache(): void
export function cacheStats(): CacheStats
