import source from 'worker:./vue3-worker.js'
import { hostRace } from './frame.js'

hostRace(source)
