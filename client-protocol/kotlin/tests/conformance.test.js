import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { test } from "node:test";
import { Device } from "../../conformance/src/device.js";
import { Driver } from "../../conformance/src/driver.js";
import { conform } from "../../conformance/src/suite.js";
import { Server } from "../../js/tests/support/server.js";
import { compile, dependencies, jar, locate, QUICK_JVM, TARGET } from "../build.js";

const [driver, jars] = [join(TARGET, "kotlin/driver.jar"), [jar, ...dependencies]];
// The driver borrows the client's own helpers for JSON.
compile([locate("tests/Driver.kt")], driver, jars, [`-Xfriend-paths=${jar}`]);

const command = ["java", ...QUICK_JVM, "-cp", [driver, ...jars].join(delimiter), "DriverKt"];
conform(command);

test("a session or a queue that cannot be read is not taken for none", async (t) => {
  const [server, app, phone] = [new Server(), new Driver(command), new Device()];
  t.after(() => phone.dispose().finally(() => Promise.all([app.kill(), server.dispose()])));
  await server.start();
  await phone.setUp(server, {});
  const id = crypto.randomUUID();
  for (const key of ["session", `queue.${id}`]) mkdirSync(join(phone.directory, key));
  await phone.open(app);
  for (const order of ["sign_in", "me", "join", "look", "sign_out"])
    await assert.rejects(phone.order(order, { game_id: id }), { code: "storage" });
  assert.deepEqual(phone.proxy.keysFor("/v1/auth/guest"), []);
});
