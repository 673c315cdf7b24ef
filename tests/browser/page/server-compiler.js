// Gives Vue 3's runtime-only build the compiler that the server has beside this script.
{
  const endpoint = new URL('compile.json', document.currentScript.src)
  const renderFunctions = new Map()

  function compile(template) {
    const request = new XMLHttpRequest()
    request.open('POST', endpoint, false)
    request.send(JSON.stringify(template))
    if (request.status !== 200) throw new SyntaxError(request.responseText)
    const code = JSON.parse(request.responseText)
    return Object.assign(new Function('Vue', code)(window.Vue), { _rc: code.includes('with (') })
  }

  window.Vue.registerRuntimeCompiler((template) => {
    if (!renderFunctions.has(template)) renderFunctions.set(template, compile(template))
    return renderFunctions.get(template)
  })
}
