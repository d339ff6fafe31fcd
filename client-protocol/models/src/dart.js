import { avoidNames, BANNER, camelCase, KINDS, kindOf, SECRET } from "./shapes.js";

/** @import { Enum, Field, Shape, Struct, Type, Union } from "./shapes.js" */

const SCALARS = {
  string: "String",
  boolean: "bool",
  int32: "int",
  int64: "int",
  number: "double",
  booleanOrString: "Object",
};
const KEYWORDS = new Set(
  `assert break case catch class const continue default do else enum extends false final finally for
  if in is new null rethrow return super switch this throw true try var void while with`.split(
    /\s+/,
  ),
);
/** What every enum has already. */
const ENUM_MEMBERS = ["index", "name", "values", "wire"];
/** Types of the SDK and of Flutter that a protocol might also name. An app could not import both. */
const TAKEN = `Action Badge Banner Card Color Colors Cookie Dialog Duration Element Error Feedback File
  Form Icon Image Intent Key Link List Locale Map Match Notification Page Path Pattern Provider Record
  Route Row Set Size State Step Stream Tab Table Text Theme Timer Title Type View`;
/** The models that the client makes changed copies of. */
const COPIED = ["Change", "Dial", "Game", "NewGame", "Seat", "SignedIn", "You"];

const SERVER_KINDS = `/// What the server keeps for a player until they have read it.
sealed class Notice extends ServerMessage {
  const Notice();

  String get id;
}

/// A message about a joined game.
sealed class GameMessage extends ServerMessage {
  const GameMessage();

  String get gameId;
}

/// A change to a game.
sealed class GameEvent extends GameMessage {
  const GameEvent();

  int get seq;
}`;

/** @param {Shape[]} all */
export function writeDart(all) {
  const shapes = avoidNames(all, TAKEN);
  const unions = shapes.filter((shape) => shape.kind === "union");
  const declarations = shapes.map((shape) => {
    if (shape.kind === "enum") return writeEnum(shape);
    if (shape.kind === "union") return writeUnion(shape);
    const union = unions.find(({ variants }) => variants.some(({ name }) => name === shape.name));
    return writeStruct(shape, union?.name);
  });
  // The formatter is off so that generating needs no SDK.
  const head = [`${BANNER}\n// dart format off`, "import 'wire.dart';", SERVER_KINDS];
  return [...head, ...declarations.map((lines) => lines.join("\n"))].join("\n\n") + "\n";
}

/** @param {Enum} shape */
function writeEnum({ name, doc, values }) {
  return [
    ...comment(doc),
    `enum ${name} implements WireEnum {`,
    ...values.map((value) => `  ${identifier(value, ENUM_MEMBERS)}('${value}'),`),
    "",
    "  /// A value from a newer server.",
    "  unknown('unknown');",
    "",
    `  const ${name}(this.wire);`,
    "",
    "  @override",
    "  final String wire;",
    "}",
  ];
}

/** @param {Union} shape */
function writeUnion({ name, doc, variants }) {
  return [
    ...comment(doc),
    `sealed class ${name} extends Model {`,
    `  const ${name}();`,
    "",
    `  factory ${name}.fromJson(Json json) => switch (json['type']) {`,
    ...variants.map(({ name, tag }) => `    '${tag}' => ${name}.fromJson(json),`),
    `    _ => Unknown${name}(json),`,
    "  };",
    "}",
    "",
    "/// A type from a newer server.",
    `final class Unknown${name} extends ${name} {`,
    `  const Unknown${name}(this._json);`,
    "",
    "  final Json _json;",
    "",
    "  @override",
    "  Json toJson() => _json;",
    "}",
  ];
}

/**
 * @param {Struct} shape
 * @param {string} [union]
 */
function writeStruct(shape, union = "Model") {
  const { name, doc, tag } = shape;
  const fields = shape.fields.map((field) => ({ ...field, name: identifier(field.key) }));
  const kind = union === "ServerMessage" ? kindOf(shape) : undefined;
  const parameters = fields.map((it) => `    ${it.required ? "required " : ""}this.${it.name},`);
  const hasSecret = fields.some(({ key }) => SECRET.test(key));
  return [
    ...comment(doc),
    `final class ${name} extends ${kind ?? union} {`,
    ...(fields.length > 0 ? [`  const ${name}({`, ...parameters, "  });"] : [`  const ${name}();`]),
    "",
    `  factory ${name}.fromJson(Json json) => ${name}(`,
    ...fields.map((field) => `    ${field.name}: ${readField(field)},`),
    "  );",
    "",
    ...fields.flatMap((field) => [
      ...comment(field.doc, "  "),
      ...(kind && KINDS[kind].includes(field.key) ? ["  @override"] : []),
      `  final ${typeName(field.type)}${field.required ? "" : "?"} ${field.name};`,
    ]),
    ...(COPIED.includes(name) ? writeCopiers(name, fields) : []),
    ...(fields.length > 0 ? [""] : []),
    "  @override",
    "  Json toJson() => jsonOf({",
    ...(tag ? [`    'type': '${tag}',`] : []),
    ...fields.map((field) => `    '${field.key}': ${field.name},`),
    "  });",
    ...(hasSecret ? ["", "  @override", `  String toString() => '${name}(secret)';`] : []),
    "}",
  ];
}

/**
 * @param {string} type
 * @param {Field[]} fields
 */
function writeCopiers(type, fields) {
  return [
    "",
    "  /// A null leaves its field as it is.",
    `  ${type} copyWith({`,
    ...fields.map((field) => `    ${typeName(field.type)}? ${field.name},`),
    `  }) => ${type}(`,
    ...fields.map(({ name }) => `    ${name}: ${name} ?? this.${name},`),
    "  );",
    "",
    "  /// A copy in which the chosen fields are null.",
    `  ${type} without({`,
    ...fields.filter((it) => !it.required).map(({ name }) => `    bool ${name} = false,`),
    `  }) => ${type}(`,
    ...fields.map(
      ({ name, required }) => `    ${name}: ${name}${required ? "" : ` ? null : this.${name}`},`,
    ),
    "  );",
  ];
}

/** @param {Field} field */
function readField({ key, type, required }) {
  const value = `json['${key}']`;
  return required ? read(type, value) : `ifPresent(${value}, (it) => ${read(type, "it")})`;
}

/**
 * @param {Type} type
 * @param {string} value
 * @returns {string}
 */
function read(type, value) {
  if ("items" in type) return `asList(${value}, (it) => ${read(type.items, "it")})`;
  if ("name" in type) {
    const { name, isEnum } = type;
    return isEnum ? `asEnum(${value}, ${name}.values)` : `${name}.fromJson(cast(${value}))`;
  }
  if (type.scalar === "number") return `cast<num>(${value}).toDouble()`;
  return `cast<${SCALARS[type.scalar]}>(${value})`;
}

/**
 * @param {Type} type
 * @returns {string}
 */
function typeName(type) {
  if ("scalar" in type) return SCALARS[type.scalar];
  return "items" in type ? `List<${typeName(type.items)}>` : type.name;
}

/**
 * @param {string} snakeCase
 * @param {string[]} [taken]
 */
function identifier(snakeCase, taken = []) {
  const name = camelCase(snakeCase);
  return KEYWORDS.has(name) || taken.includes(name) ? `${name}_` : name;
}

/** @param {string | undefined} doc */
function comment(doc, indent = "") {
  return doc?.split("\n").map((line) => `${indent}/// ${line}`.trimEnd()) ?? [];
}
