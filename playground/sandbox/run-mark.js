// In some browsers code that hangs takes the page with it. A mark that is stored for the length of
// each mount keeps it from doing so again on a reload, or in a new tab.
import { browserStorage, onStorageChange } from '../storage.js'

const KEY = 'running'

/** @param {() => void} onFalseAlarm The mark that this tab began with was a live tab's. */
export function createRunMark(onFalseAlarm) {
  const found = browserStorage.read(KEY)
  const mark = {
    isLeftOver: Boolean(found),
    forgive() {
      mark.isLeftOver = false
    },
    // The time tells one mount's mark from another's.
    set: () => void browserStorage.write(KEY, Date.now()),
    clear() {
      if (!mark.isLeftOver) browserStorage.remove(KEY)
    },
  }
  onStorageChange(KEY, ({ oldValue, newValue }) => {
    if (!mark.isLeftOver || newValue !== null || oldValue !== String(found)) return
    mark.forgive()
    onFalseAlarm()
  })
  addEventListener('pagehide', mark.clear)
  return mark
}
