// Mounts `options` on either Vue version and gives the instance. Vue 2 replaces the element inside
// `holder` and Vue 3 fills `holder`, so `holder.innerHTML` comes out the same.
window.mountOn = (holder, options, config = {}) => {
  const { Vue } = window
  if (Vue.createApp) {
    const app = Vue.createApp(options)
    Object.assign(app.config, config)
    return app.mount(holder)
  }
  Object.assign(Vue.config, config)
  return new Vue(options).$mount(holder.firstElementChild ?? holder.appendChild(new Image()))
}

window.htmlOf = (options) => {
  const holder = document.createElement('div')
  window.mountOn(holder, options)
  return holder.innerHTML
}
