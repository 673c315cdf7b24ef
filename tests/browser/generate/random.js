/** A seeded source of choices (Marsaglia's xorshift). */
export function createRandom(seed) {
  let state = Math.imul(seed, 0x9e3779b1) ^ 0x5bd1e995 || 1
  function below(limit) {
    state ^= state << 13
    state ^= state >>> 17
    state ^= state << 5
    return Math.floor(((state >>> 0) / 2 ** 32) * limit)
  }
  // Neighbouring seeds start out alike.
  for (let round = 0; round < 4; round++) below(1)

  const pick = (items) => items[below(items.length)]
  return {
    below,
    pick,
    percent: (chance) => below(100) < chance,
    /** Calls one of `makers`. */
    choose: (...makers) => pick(makers)(),
    several: (least, most, make) => Array.from({ length: least + below(most - least + 1) }, make),
  }
}
