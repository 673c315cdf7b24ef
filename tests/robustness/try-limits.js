// Usage: try-limits.js 2|3
// Prints, as JSON, the first error of each template near a limit in each build. limits.test.js runs
// it under a cap on memory and time.
import { buildsOf } from './builds.js'
import { nearLimits } from './nesting.js'

const version = Number(process.argv[2])
const builds = await buildsOf(version)
const verdicts = {}
for (const [build, errorsOf] of Object.entries(builds)) {
  verdicts[build] = nearLimits().map(({ template }) => {
    try {
      return errorsOf(template).map((message) => message.split('\n')[0])
    } catch (error) {
      return [`Threw ${error}`]
    }
  })
}
console.log(JSON.stringify(verdicts))
