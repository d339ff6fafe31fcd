import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { generate } from "../src/index.js";

const read = (path) => readFileSync(new URL(`../../${path}`, import.meta.url), "utf8");

/** Generates from schemas in which `Seat` has one more key. */
function generateWith(key, property) {
  return generate((path) => {
    const document = JSON.parse(read(path));
    document.components.schemas.Seat.properties[key] = property;
    return JSON.stringify(document);
  });
}

test("the committed models are current", () => {
  for (const [path, text] of Object.entries(generate(read))) {
    assert.ok(read(path) === text, `${path} has drifted from the schemas: run npm run models`);
  }
});

test("a key that is a keyword is escaped, and a comment cannot end early", () => {
  const property = { type: "boolean", description: "Any of /v1/* or */*." };
  const [kotlin, swift, dart] = Object.values(generateWith("in", property));
  assert.ok(kotlin.includes("/** Any of /v1/ * or * / *. */\n    val `in`: Boolean? = null,"));
  assert.ok(swift.includes("public var `in`: Bool?"));
  assert.ok(dart.includes("final bool? in_;"));
});

test("a model that would clash with one of the platform's types is renamed, with its uses", () => {
  const [, swift, dart] = Object.values(generate(read));
  assert.match(swift, /struct NinefoldCalendar:/);
  assert.doesNotMatch(swift.replaceAll(/\/\/.*/g, ""), /\b(Calendar|Empty|Confirmation)\b/);
  assert.match(dart, /final NinefoldTheme theme;/);
  assert.doesNotMatch(dart.replaceAll(/\/\/.*/g, ""), /\b(Theme|Badge|Feedback)\b/);
});

test("a schema with no model is refused by name", () => {
  assert.throws(() => generateWith("extra", { type: "object" }), /Seat\.extra has a schema/);
});

test("a key that an older server lacks is optional", () => {
  const [, , dart] = Object.values(generate(read));
  assert.match(dart, /final bool\? solverTools;/);
  assert.match(dart, /final bool timerShown;/);
});
