import { test } from 'node:test'
import { hosts } from '../support/hosts.js'

/** Declares a test once for each way to run the command. `body` is given that way's `run`. */
export function testEachHost(name, body) {
  for (const host of Object.values(hosts)) {
    test(`${name} (${host.name})`, { skip: host.skip }, () => body(host.run))
  }
}
