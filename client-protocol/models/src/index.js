import { writeDart } from "./dart.js";
import { writeKotlin } from "./kotlin.js";
import { readShapes } from "./shapes.js";
import { writeSwift } from "./swift.js";

/**
 * The text of each generated file. Paths are within `client-protocol/`.
 * @param {(path: string) => string} read
 */
export function generate(read) {
  const names = ["openapi", "asyncapi", "v1/openapi", "v1/asyncapi"];
  const [openapi, asyncapi, ...oldest] = names.map((it) => JSON.parse(read(`schemas/${it}.json`)));
  // An app may meet an older server, which sends no key that was added since.
  for (const [index, { components }] of [openapi, asyncapi].entries()) {
    for (const [name, { required = [] }] of Object.entries(oldest[index].components.schemas)) {
      const schema = components.schemas[name];
      if (schema?.required)
        schema.required = required.filter((/** @type {string} */ key) =>
          schema.required.includes(key),
        );
    }
  }
  const shapes = readShapes(openapi, asyncapi);
  return {
    "kotlin/src/ninefold/Models.kt": writeKotlin(shapes),
    "swift/Models.swift": writeSwift(shapes),
    "dart/lib/src/models.dart": writeDart(shapes),
  };
}
