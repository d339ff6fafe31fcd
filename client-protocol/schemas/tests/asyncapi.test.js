import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { DiagnosticSeverity, Parser } from "@asyncapi/parser";

const source = readFileSync(new URL("../asyncapi.json", import.meta.url), "utf8");

/** @param {string} text */
async function parse(text) {
  const { document, diagnostics } = await new Parser().parse(text);
  const faults = diagnostics.filter(({ severity }) => severity <= DiagnosticSeverity.Warning);
  return { document, faults: faults.map(({ path, message }) => `${path.join(".")}: ${message}`) };
}

test("the official parser reads the AsyncAPI document with no error or warning", async () => {
  const { document, faults } = await parse(source);
  assert.deepEqual(faults, []);
  const place = document.operations().get("fromClient").messages().get("place");
  assert.equal(place.payload().properties().cell.maximum(), 80);
});

test("it would notice a schema that is wrong", async () => {
  const { faults } = await parse(source.replace('"type": "boolean"', '"type": "truth"'));
  assert.notDeepEqual(faults, []);
});
