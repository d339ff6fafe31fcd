// Runs the conformance suite on a client. README.md says how to write its driver.

import { conform } from "./src/suite.js";

const command = process.argv.slice(2);
if (command.length === 0) {
  console.error("Usage: npm run conformance -- DRIVER [ARGUMENT...]");
  process.exit(2);
}
// The driver's paths are relative to where the user is, and npm has moved to the checkout's root.
process.chdir(process.env.INIT_CWD ?? ".");
conform(command);
