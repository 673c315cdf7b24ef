import source from 'worker:./vue2-worker.js'
import { hostRace } from './frame.js'

hostRace(source)
