// Mounts Vue 2's islands off the page, as Vue mounts anything, and then moves them to their places.

/** The key of the root, and of the last node in each island that may grow (src/vue2/in_place.c). */
const KEY = '_$'

/**
 * Stands in for the instance's first patch.
 * @param {any} vm
 * @param {Text[]} places
 * @param {() => void} renderWhole Gives the instance ordinary code, for a first render that threw.
 */
export function patchInPlace(vm, places, renderWhole) {
  /** @type {(target: Element, root: any) => Element} */
  vm.__patch__ = (target, root) => {
    delete vm.__patch__
    if (root.key !== KEY) {
      renderWhole()
      // The other code numbers its static trees otherwise.
      vm._staticTrees = null
      return vm.__patch__(target, root)
    }
    // Vue leaves the `mounted` hooks of a tree that has a parent for that parent to call.
    const { data } = (root.parent = { data: /** @type {any} */ ({}) })
    vm.__patch__(undefined, root)
    root.parent = undefined
    places.forEach((place, index) => {
      const island = root.children[index]
      const last = island.children[island.children.length - 1]
      const isList = last.key === KEY
      if (isList) last.elm.remove()
      for (const node of [...island.elm.childNodes]) place.before(node)
      island.elm = place.parentNode
      if (isList) last.elm = place
      else place.remove()
    })
    root.elm = target
    for (const vnode of data.pendingInsert) vnode.data.hook.insert(vnode)
    return target
  }
}
