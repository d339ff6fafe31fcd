import { writeDart } from "./dart.js";
import { writeKotlin } from "./kotlin.js";
import { readShapes } from "./shapes.js";
import { writeSwift } from "./swift.js";

/**
 * The text of each generated file. Paths are within `client-protocol/`.
 * @param {(path: string) => string} read
 */
export function generate(read) {
  const [openapi, asyncapi] = ["openapi", "asyncapi"].map((name) =>
    JSON.parse(read(`schemas/${name}.json`)),
  );
  const shapes = readShapes(openapi, asyncapi);
  return {
    "kotlin/src/ninefold/Models.kt": writeKotlin(shapes),
    "swift/Models.swift": writeSwift(shapes),
    "dart/lib/src/models.dart": writeDart(shapes),
  };
}
