const ROUNDS = 9
const ROUND_MS = 60
const WARM_UP_MS = 1000

function msPerCall(job, budget) {
  const start = performance.now()
  let [calls, elapsed] = [0, 0]
  // Batches grow, so that reading the clock costs nothing beside a very short job.
  for (let batch = 1; elapsed < budget; batch = (calls >> 2) + 1) {
    for (let i = 0; i < batch; i++) job()
    calls += batch
    elapsed = performance.now() - start
  }
  return elapsed / calls
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1]

/** Each job's median time in ms. They take turns, so a busy machine slows all of them alike. */
export function timeInTurns(
  jobs,
  { rounds = ROUNDS, roundMs = ROUND_MS, warmUpMs = WARM_UP_MS } = {},
) {
  for (const job of jobs) msPerCall(job, warmUpMs)
  const times = jobs.map(() => [])
  for (let round = 0; round < rounds; round++) {
    jobs.forEach((job, index) => times[index].push(msPerCall(job, roundMs)))
  }
  return times.map(median)
}
