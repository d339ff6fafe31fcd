import { avoidNames, BANNER, camelCase } from "./shapes.js";

/** @import { Enum, Shape, Struct, Type, Union } from "./shapes.js" */

const SCALARS = {
  string: "String",
  boolean: "Bool",
  int32: "Int",
  int64: "Int64",
  number: "Double",
  booleanOrString: "BoolOrString",
};
const KEYWORDS = new Set(
  `as break case catch class continue default defer do else enum extension false for func guard if
  import in init internal is let nil operator private protocol public repeat return self static
  struct subscript super switch throw true try var where while`.split(/\s+/),
);
/** Types of Swift, Foundation, Combine, SwiftUI and Swift Testing that a protocol might also name. */
const TAKEN = `Action Alert Animation Array Bundle Button Calendar Character Clock Collection Color
  Comment Confirmation Data Date Decoder Dictionary Duration Edge Empty Encoder Error Fail Font Form
  Future Gesture Grid Group Host Image Issue Just Label Link List Locale Measurement Menu Notification
  Operation Path Picker Port Progress Protocol Publisher Range Record Result Scene Section Sequence Set
  Settings Shape State Stream String Subject Subscriber Subscription Tab Table Tag Task Test Text
  Thread Timer Transaction Type Unit View Visibility Window`;
const CONFORMS = "Codable, Hashable, Sendable";
const BOOL_OR_STRING = `/// Write it as a literal: \`true\` or \`"killer"\`.
public enum BoolOrString: ${CONFORMS}, ExpressibleByBooleanLiteral, ExpressibleByStringLiteral {
    case bool(Bool)
    case string(String)

    public init(booleanLiteral value: Bool) {
        self = .bool(value)
    }

    public init(stringLiteral value: String) {
        self = .string(value)
    }

    public init(from decoder: Decoder) throws {
        let container = try decoder.singleValueContainer()
        if let value = try? container.decode(Bool.self) {
            self = .bool(value)
        } else {
            self = try .string(container.decode(String.self))
        }
    }

    public func encode(to encoder: Encoder) throws {
        var container = encoder.singleValueContainer()
        switch self {
        case .bool(let value): try container.encode(value)
        case .string(let value): try container.encode(value)
        }
    }
}`;

/** @param {Shape[]} shapes */
export function writeSwift(shapes) {
  const declarations = avoidNames(shapes, TAKEN).map((shape) => {
    if (shape.kind === "enum") return writeEnum(shape);
    return shape.kind === "union" ? writeUnion(shape) : writeStruct(shape);
  });
  return (
    [BANNER, BOOL_OR_STRING, ...declarations.map((lines) => lines.join("\n"))].join("\n\n") + "\n"
  );
}

/**
 * A struct around its string, which is how Swift writes an enum that may grow.
 * @param {Enum} shape
 */
function writeEnum({ name, doc, values }) {
  return [
    ...comment(doc),
    `public struct ${name}: RawRepresentable, ${CONFORMS} {`,
    "    public let rawValue: String",
    "",
    "    public init(rawValue: String) {",
    "        self.rawValue = rawValue",
    "    }",
    "",
    "    public init(from decoder: Decoder) throws {",
    "        self.rawValue = try decoder.singleValueContainer().decode(String.self)",
    "    }",
    "",
    "    public func encode(to encoder: Encoder) throws {",
    "        var container = encoder.singleValueContainer()",
    "        try container.encode(rawValue)",
    "    }",
    "",
    ...values.map((it) => `    public static let ${identifier(it)} = ${name}(rawValue: "${it}")`),
    "}",
  ];
}

/**
 * The union reads and writes `type`, so that its variants need no coding of their own.
 * @param {Union} shape
 */
function writeUnion({ name, doc, variants }) {
  const cases = variants.map(({ name, tag = "" }) => ({ name, tag, label: identifier(tag) }));
  return [
    ...comment(doc),
    `public enum ${name}: ${CONFORMS} {`,
    ...cases.map(({ name, label }) => `    case ${label}(${name})`),
    "    /// A type from a newer server.",
    "    case unknown(String)",
    "",
    "    private enum TagKey: String, CodingKey {",
    "        case type",
    "    }",
    "",
    "    public init(from decoder: Decoder) throws {",
    "        let container = try decoder.container(keyedBy: TagKey.self)",
    "        let tag = try container.decode(String.self, forKey: .type)",
    "        switch tag {",
    ...cases.map(
      ({ name, tag, label }) =>
        `        case "${tag}": self = try .${label}(${name}(from: decoder))`,
    ),
    "        default: self = .unknown(tag)",
    "        }",
    "    }",
    "",
    "    public func encode(to encoder: Encoder) throws {",
    "        let tag: String",
    "        switch self {",
    ...cases.flatMap(({ tag, label }) => [
      `        case .${label}(let value):`,
      `            tag = "${tag}"`,
      "            try value.encode(to: encoder)",
    ]),
    "        case .unknown(let value):",
    "            tag = value",
    "        }",
    "        var container = encoder.container(keyedBy: TagKey.self)",
    "        try container.encode(tag, forKey: .type)",
    "    }",
    "}",
  ];
}

/** @param {Struct} shape */
function writeStruct({ name, doc, fields }) {
  const head = [...comment(doc), `public struct ${name}: ${CONFORMS} {`];
  // An enum with no cases cannot have a raw type, so there are no `CodingKeys` to write.
  if (fields.length === 0) return [...head, "    public init() {}", "}"];
  const members = fields.map((field) => ({
    ...field,
    name: identifier(field.key),
    type: typeName(field.type) + (field.required ? "" : "?"),
  }));
  const parameters = members.map((it) => `${it.name}: ${it.type}${it.required ? "" : " = nil"}`);
  return [
    ...head,
    ...members.flatMap((it) => [
      ...comment(it.doc, "    "),
      `    public var ${it.name}: ${it.type}`,
    ]),
    "",
    "    public init(",
    parameters.map((parameter) => `        ${parameter}`).join(",\n"),
    "    ) {",
    ...members.map(({ name }) => `        self.${name} = ${name}`),
    "    }",
    "",
    "    private enum CodingKeys: String, CodingKey {",
    ...members.map(({ name, key }) => `        case ${name}${name === key ? "" : ` = "${key}"`}`),
    "    }",
    "}",
  ];
}

/**
 * @param {Type} type
 * @returns {string}
 */
function typeName(type) {
  if ("scalar" in type) return SCALARS[type.scalar];
  return "items" in type ? `[${typeName(type.items)}]` : type.name;
}

/** @param {string} snakeCase */
function identifier(snakeCase) {
  const name = camelCase(snakeCase);
  return KEYWORDS.has(name) ? `\`${name}\`` : name;
}

/** @param {string | undefined} doc */
function comment(doc, indent = "") {
  return doc?.split("\n").map((line) => `${indent}/// ${line}`.trimEnd()) ?? [];
}
