/** A small seeded source of choices. Equal seeds give equal choices on every machine. */
export class Random {
  constructor(...seeds) {
    this.state = 0
    for (const seed of seeds) this.state = this.next() ^ seed
  }

  next() {
    this.state = (this.state + 0x9e3779b9) | 0
    let mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b)
    mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35)
    return (mixed ^ (mixed >>> 16)) >>> 0
  }

  /** An integer from `low` to `high`, both included. */
  between(low, high) {
    return low + (this.next() % (high - low + 1))
  }

  chance(probability) {
    return this.next() < probability * 2 ** 32
  }

  /** One of `choices`; if it is a function, its result. */
  pick(choices) {
    const choice = choices[this.next() % choices.length]
    return typeof choice === 'function' ? choice() : choice
  }

  /** Like `pick`, from [weight, choice] pairs. */
  weighted(pairs) {
    let rest = (this.next() / 2 ** 32) * pairs.reduce((sum, [weight]) => sum + weight, 0)
    const [, choice] = pairs.find(([weight]) => (rest -= weight) < 0) ?? pairs.at(-1)
    return this.pick([choice])
  }

  /** `text` (or its result), or else nothing. */
  maybe(probability, text) {
    return this.chance(probability) ? this.pick([text]) : ''
  }

  /** `value`, or else undefined. */
  sometimes(probability, value) {
    return this.chance(probability) ? value : undefined
  }

  several(low, high, make) {
    return Array.from({ length: this.between(low, high) }, (_, index) => make(index))
  }
}

/** Splits a list written as words. */
export const words = (text) => text.trim().split(/\s+/)
