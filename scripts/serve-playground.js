// Serves a built playground on the loopback address, at $PORT or else a free port from 8000 on.
// Usage: node scripts/serve-playground.js FOLDER
import { context } from 'esbuild'

const HOST = '127.0.0.1'
const { PORT } = process.env

try {
  if (PORT && !(/^\d+$/.test(PORT) && PORT < 65536))
    throw new Error(`PORT must be a number below 65536, not "${PORT}"`)
  const server = await context({})
  const wanted = PORT ? { port: Number(PORT) } : {}
  const { port } = await server.serve({ servedir: process.argv[2], host: HOST, ...wanted })
  console.log(`The playground is at http://${HOST}:${port}/`)
} catch (error) {
  console.error(`Cannot serve the playground: ${error.message}`)
  process.exit(1)
}
