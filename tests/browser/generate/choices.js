import { Random } from '../../generators/random.js'

/** One seed's choices, as loose functions. Here `pick` gives a function without calling it. */
export function choicesOf(seed) {
  const random = new Random(seed)
  const below = (limit) => random.between(0, limit - 1)
  return {
    below,
    pick: (items) => items[below(items.length)],
    percent: (chance) => random.chance(chance / 100),
    choose: (...makers) => random.pick(makers),
    several: (least, most, make) => random.several(least, most, () => make()),
  }
}
