// Light or dark: the system's, until the user chooses.
import { shareTheme } from '../sandbox/frame.js'
import { browserStorage } from '../storage.js'
import { byId } from './dom.js'

export function startTheme() {
  const system = matchMedia('(prefers-color-scheme: dark)')
  const { dataset } = document.documentElement
  let chosen = browserStorage.read('theme')

  function show() {
    dataset.theme = chosen ?? (system.matches ? 'dark' : 'light')
    byId('theme').ariaPressed = String(dataset.theme === 'dark')
    shareTheme()
  }
  system.onchange = show
  byId('theme').onclick = () => {
    chosen = dataset.theme === 'dark' ? 'light' : 'dark'
    browserStorage.write('theme', chosen)
    show()
  }
  show()
}
