import { fileURLToPath } from "node:url";
import { conform } from "../../conformance/src/suite.js";

conform([process.execPath, fileURLToPath(new URL("support/driver.js", import.meta.url))]);
