import { BANNER, KINDS, kindOf, SECRET } from "./shapes.js";

/** @import { Enum, Field, Shape, Struct, Type, Union } from "./shapes.js" */

const SCALARS = {
  string: "String",
  boolean: "Boolean",
  int32: "Int",
  int64: "Long",
  number: "Double",
  booleanOrString: "Any",
};
const KEYWORDS = /^(as|class|do|else|for|fun|if|in|interface|is|object|val|var|when|while)$/;

/** @param {Shape[]} shapes */
export function writeKotlin(shapes) {
  const unions = shapes.filter((shape) => shape.kind === "union");
  const declarations = shapes.map((shape) => {
    if (shape.kind === "enum") return writeEnum(shape);
    if (shape.kind === "union") return writeUnion(shape);
    const union = unions.find(({ variants }) => variants.some(({ name }) => name === shape.name));
    return writeStruct(shape, union?.name);
  });
  const head = [BANNER, "package ninefold", "import org.json.JSONObject"];
  return [...head, ...declarations.map((lines) => lines.join("\n"))].join("\n\n") + "\n";
}

/** @param {Enum} shape */
function writeEnum({ name, doc, values }) {
  return [
    ...comment(doc),
    `enum class ${name}(override val wire: String) : WireEnum {`,
    ...values.map((value) => `    ${value.toUpperCase()}("${value}"),`),
    "",
    "    /** A value from a newer server. */",
    '    UNKNOWN("unknown"),',
    "}",
  ];
}

/** @param {Union} shape */
function writeUnion({ name, doc, variants }) {
  return [
    ...comment(doc),
    `sealed interface ${name} : Model {`,
    "    /** A type from a newer server. */",
    `    class Unknown(val json: JSONObject) : ${name} {`,
    "        override fun toJson(): JSONObject = json",
    "    }",
    "",
    "    companion object {",
    `        fun fromJson(json: JSONObject): ${name} = when (json.getString("type")) {`,
    ...variants.map(({ name, tag }) => `            "${tag}" -> ${name}.fromJson(json)`),
    "            else -> Unknown(json)",
    "        }",
    "    }",
    "}",
  ];
}

/**
 * @param {Struct} shape
 * @param {string} [union]
 */
function writeStruct(shape, union = "Model") {
  const { name, doc, fields, tag } = shape;
  const kind = union === "ServerMessage" ? kindOf(shape) : undefined;
  const pairs = fields.map((field) => `"${field.key}" to ${identifier(field)}`);
  if (tag) pairs.unshift(`"type" to "${tag}"`);
  if (fields.length === 0) {
    return [
      ...comment(doc),
      `data object ${name} : ${union} {`,
      `    override fun toJson(): JSONObject = jsonOf(${pairs})`,
      "",
      '    fun fromJson(@Suppress("UNUSED_PARAMETER") json: JSONObject) = this',
      "}",
    ];
  }
  const hasSecret = fields.some(({ key }) => SECRET.test(key));
  return [
    ...comment(doc),
    `data class ${name}(`,
    ...fields.flatMap((field) => {
      const modifier = kind && KINDS[kind].includes(field.key) ? "override " : "";
      const type = typeName(field.type) + (field.required ? "" : "? = null");
      return [...comment(field.doc, "    "), `    ${modifier}val ${identifier(field)}: ${type},`];
    }),
    `) : ${kind ?? union} {`,
    "    override fun toJson(): JSONObject = jsonOf(",
    ...pairs.map((pair) => `        ${pair},`),
    "    )",
    "",
    ...(hasSecret ? [`    override fun toString(): String = "${name}(secret)"`, ""] : []),
    "    companion object {",
    `        fun fromJson(json: JSONObject): ${name} = ${name}(`,
    ...fields.map((field) => `            ${identifier(field)} = ${readField(field)},`),
    "        )",
    "    }",
    "}",
  ];
}

/** @param {Field} field */
function readField({ key, type, required }) {
  return required ? read(type, `json.get("${key}")`) : `json.find("${key}")?.let { ${read(type)} }`;
}

/**
 * @param {Type} type
 * @returns {string}
 */
function read(type, value = "it") {
  if ("scalar" in type && type.scalar === "booleanOrString") return value;
  if ("scalar" in type) return `as${SCALARS[type.scalar]}(${value})`;
  if ("items" in type) return `asList(${value}).map { item -> ${read(type.items, "item")} }`;
  if (type.isEnum) return `asEnum(${value}, ${type.name}.entries)`;
  return `${type.name}.fromJson(asObject(${value}))`;
}

/**
 * @param {Type} type
 * @returns {string}
 */
function typeName(type) {
  if ("scalar" in type) return SCALARS[type.scalar];
  return "items" in type ? `List<${typeName(type.items)}>` : type.name;
}

/** @param {Field} field */
function identifier({ name }) {
  return KEYWORDS.test(name) ? `\`${name}\`` : name;
}

/** @param {string | undefined} doc */
function comment(doc, indent = "") {
  // Kotlin's comments nest, so an opening mark would do as much harm as a closing one.
  const lines = doc?.replaceAll("/*", "/ *").replaceAll("*/", "* /").split("\n") ?? [];
  if (lines.length <= 1) return lines.map((line) => `${indent}/** ${line} */`);
  return ["/**", ...lines.map((line) => ` * ${line}`), " */"].map((it) => (indent + it).trimEnd());
}
