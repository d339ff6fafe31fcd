import { delimiter, join } from "node:path";
import { conform } from "../../conformance/src/suite.js";
import { compile, dependencies, jar, locate, QUICK_JVM, TARGET } from "../build.js";

const [driver, jars] = [join(TARGET, "kotlin/driver.jar"), [jar, ...dependencies]];
// The driver borrows the client's own helpers for JSON.
compile([locate("tests/Driver.kt")], driver, jars, [`-Xfriend-paths=${jar}`]);

conform(["java", ...QUICK_JVM, "-cp", [driver, ...jars].join(delimiter), "DriverKt"]);
