// Mounts Vue 3's islands straight into the server's elements. They are the children of one stable
// fragment, so once they are mounted Vue updates and unmounts them unaided.
import { prepare } from '../in-place.js'

/**
 * @typedef {{ render: import('./functions.js').Render, plan: string }} Compiled
 * @typedef {import('./keep-markup.js').Mount} Mount
 */

/** The shape of a vnode whose type has a `process` of its own, which Vue calls to mount it. */
const MOUNTS_ITSELF = 64

/**
 * Vue empties the container before it compiles. This puts that off until Vue first inserts
 * something, by when it is known whether the nodes are kept.
 * @param {Mount} mount
 */
export function deferEmptying(mount) {
  const { container } = mount
  const set = () => (delete container.textContent, delete container.innerHTML)
  for (const name of ['textContent', 'innerHTML'])
    Object.defineProperty(container, name, { configurable: true, set })
  /** @type {(node: Node, anchor: Node | null) => void} */
  container.insertBefore = (node, anchor) => {
    delete container.insertBefore
    if (mount.hasFailed) return
    container.textContent = ''
    container.insertBefore(node, anchor)
  }
}

/** @type {(tree: any, places: Text[], plan: import('../in-place.js').Plan) => void} */
function mountAtPlaces(tree, places, [, ...nodes]) {
  // With no node kept, the code is ordinary.
  if (nodes.every(Number.isInteger)) return places.forEach((place) => place.remove())
  const { type, shapeFlag, children } = tree
  tree.shapeFlag = MOUNTS_ITSELF
  tree.type = {
    /** @type {(old: null, own: any, container: Element, anchor: null, ...rest: any[]) => void} */
    process(_old, _own, container, _anchor, parent, suspense, namespace, ids, _isFast, renderer) {
      Object.assign(tree, { type, shapeFlag })
      // `el` is the instance's `$el`. Unmounting removes all from there to `anchor`.
      const root = nodes.length < 2 && container.querySelector(':not(script,style)')
      tree.el = root || container.insertBefore(new Text(), container.firstChild)
      tree.anchor = root || container.appendChild(new Text())
      places.forEach((place, index) => {
        const one = [children[index]]
        renderer.mc(one, place.parentNode, place, parent, suspense, namespace, ids, true)
        children[index] = one[0]
        place.remove()
      })
    },
  }
}

/**
 * The render function of a root whose container is still as the server sent it.
 * @param {any} container
 * @param {Compiled} compiled
 * @param {(misfits?: string) => Compiled} compile With no misfits it gives ordinary code.
 */
export function renderInPlace(container, compiled, compile) {
  /** @type {import('./functions.js').Render} */
  const render = function (context, cache) {
    const instance = context.$
    const isFirst = !instance.subTree
    const isRoot = !instance.parent
    const useOrdinaryCode = () => {
      if (isFirst && isRoot) container.textContent = ''
      cache.length = 0
      return (instance.render = compile().render)
    }
    let prepared
    if (isFirst) {
      delete container.insertBefore
      // Attributes and a scope id belong on elements that would be kept.
      const isFit = isRoot && !instance.type.__scopeId && !Object.keys(instance.attrs).length
      prepared = isFit && prepare(container, compiled, compile)
      if (!prepared) return useOrdinaryCode().call(this, context, cache)
      compiled = prepared[0]
    }
    try {
      // Tuned code checks that it is the instance's own.
      const tree = (instance.render = compiled.render).call(this, context, cache)
      instance.render = render
      if (prepared) mountAtPlaces(tree, prepared[1], prepared[2])
      return tree
    } catch (error) {
      // Vue now swaps the page for a comment, so the next render must make all of it.
      useOrdinaryCode()
      throw error
    }
  }
  render._rc = true
  return render
}
