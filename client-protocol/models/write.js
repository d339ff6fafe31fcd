// Writes the Dart, Kotlin and Swift models anew from the schemas.

import { readFileSync, writeFileSync } from "node:fs";
import { generate } from "./src/index.js";

/** @param {string} path */
const locate = (path) => new URL(`../${path}`, import.meta.url);

const files = generate((path) => readFileSync(locate(path), "utf8"));
for (const [path, text] of Object.entries(files)) writeFileSync(locate(path), text);
