import { readdirSync, readFileSync } from "node:fs";
import { after, before, describe, it } from "node:test";
import { load } from "js-yaml";
import { AT_NOON } from "../../js/tests/support/players.js";
import { Server } from "../../js/tests/support/server.js";
import { Driver } from "./driver.js";
import { Run } from "./run.js";

/** Scenarios mostly wait, for a countdown or a game's clock. */
const AT_ONCE = 4;

const locate = (path) => new URL(`../${path}`, import.meta.url);
const read = (path) => load(readFileSync(locate(path), "utf8"));

/** Each scenario, once for each value of its `each`. */
function readScenarios() {
  return readdirSync(locate("scenarios")).flatMap((file) =>
    read(`scenarios/${file}`).flatMap(({ name, each = [undefined], ...rest }) =>
      each.map((value) => {
        const detail = value === undefined ? "" : ` (${JSON.stringify(value)})`;
        return { ...rest, value, name: `${file.replace(".yaml", "")}: ${name}${detail}` };
      }),
    ),
  );
}

/**
 * Declares a test for each scenario, or for those whose names have the words in `ONLY`.
 * @param {string[]} command Starts the client's driver.
 */
export function conform(command) {
  const only = process.env.ONLY ?? "";
  const scenarios = readScenarios().filter(({ name }) => name.includes(only));
  if (scenarios.length === 0) throw new Error(`No scenario has "${only}" in its name.`);
  describe("conformance", { concurrency: AT_ONCE }, () => {
    const shared = { command, setups: read("setups.yaml"), server: new Server() };
    before(async () => {
      shared.driver = new Driver(command);
      await shared.server.start(...AT_NOON);
    });
    after(() => Promise.all([shared.driver.kill(), shared.server.dispose()]));
    for (const scenario of scenarios) {
      it(scenario.name, (t) => {
        const run = new Run(scenario, shared);
        t.after(() => run.dispose());
        return run.play();
      });
    }
  });
}
