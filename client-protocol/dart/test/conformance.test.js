import { conform } from "../../conformance/src/suite.js";
import { compile } from "./sdk.js";

conform(compile("test/driver.dart"));
