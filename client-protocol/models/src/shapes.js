// Reads the schemas into the few shapes that every language is written from.

/**
 * @typedef {"string" | "boolean" | "int32" | "int64" | "number" | "booleanOrString"} Scalar
 * @typedef {{scalar: Scalar} | {name: string, isEnum: boolean} | {items: Type}} Type
 * @typedef {{key: string, name: string, type: Type, required: boolean, doc?: string}} Field
 * @typedef {{kind: "enum", name: string, doc?: string, values: string[]}} Enum
 * @typedef {{kind: "struct", name: string, doc?: string, fields: Field[], tag?: string}} Struct
 * @typedef {{kind: "union", name: string, doc?: string, variants: Struct[]}} Union
 * @typedef {Enum | Struct | Union} Shape
 */

/** An export is a file to save as it is, and has keys that no schema lists. The console is no app. */
const UNMODELLED_PATH = /^\/v1\/(me\/export|admin\/)/;
const PREFIX = "#/components/schemas/";

export const BANNER = "// Generated from the schemas by `npm run models`. Do not edit.";
/** A model with such a key is never printed. */
export const SECRET = /token|nonce|password|access_code|recovery_code/;
/** The keys that a server message of each kind has. */
export const KINDS = { Notice: ["id"], GameEvent: ["game_id", "seq"], GameMessage: ["game_id"] };

/**
 * What a client sends or receives, by name. Webhooks go to a host, and so are left out.
 * @param {any} openapi
 * @param {any} asyncapi
 * @returns {Shape[]}
 */
export function readShapes(openapi, asyncapi) {
  const schemas = { ...openapi.components.schemas, ...asyncapi.components.schemas };
  const paths = Object.entries(openapi.paths).filter(([path]) => !UNMODELLED_PATH.test(path));
  const roots = [paths, openapi.components.responses, asyncapi.components.schemas];
  const names = new Set([...Object.keys(asyncapi.components.schemas), ...namesIn(roots)]);
  for (const name of names) namesIn(schemas[name]).forEach((found) => names.add(found));
  return [...names]
    .filter((name) => !isBooleanOrString(schemas[name]))
    .sort()
    .map((name) => readShape(name, schemas));
}

/**
 * @param {Struct} message
 * @returns {keyof typeof KINDS | undefined}
 */
export function kindOf({ name, tag, fields }) {
  /** @param {string} key */
  const has = (key) => fields.some((field) => field.key === key && field.required);
  if (name.endsWith("Notice")) return "Notice";
  if (!has("game_id")) return undefined;
  return has("seq") && tag !== "ack" ? "GameEvent" : "GameMessage";
}

/**
 * Puts `Ninefold` in front of each name that would hide one of the platform's, or clash with it.
 * @param {Shape[]} shapes
 * @param {string} taken The platform's names, between spaces.
 * @returns {Shape[]}
 */
export function avoidNames(shapes, taken) {
  const names = new Set(taken.split(/\s+/));
  // A field's `name` starts with a small letter, and so is never one of them.
  return JSON.parse(JSON.stringify(shapes), (key, value) =>
    key === "name" && names.has(value) ? `Ninefold${value}` : value,
  );
}

/** @param {string} snakeCase */
export function camelCase(snakeCase) {
  return snakeCase.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
}

/**
 * @param {any} value
 * @returns {string[]}
 */
function namesIn(value) {
  if (typeof value === "string")
    return value.startsWith(PREFIX) ? [value.slice(PREFIX.length)] : [];
  return Object.values(value ?? {}).flatMap(namesIn);
}

/**
 * @param {string} name
 * @param {Record<string, any>} schemas
 * @returns {Shape}
 */
function readShape(name, schemas) {
  const { description: doc, enum: values, oneOf } = schemas[name];
  if (values) return { kind: "enum", name, doc, values };
  if (!oneOf) return readStruct(name, schemas);
  const variants = namesIn(oneOf).map((variant) => readStruct(variant, schemas));
  return { kind: "union", name, doc, variants };
}

/**
 * @param {string} name
 * @param {Record<string, any>} schemas
 * @returns {Struct}
 */
function readStruct(name, schemas) {
  const { type, description, properties, required = [] } = schemas[name];
  if (type !== "object") throw new Error(`${name} is no object, enum or tagged union.`);
  const tag = properties.type?.const;
  const fields = Object.entries(properties)
    .filter(([key]) => !(tag && key === "type"))
    .map(([key, property]) => ({
      key,
      name: camelCase(key),
      type: readType(property, schemas, `${name}.${key}`),
      required: required.includes(key),
      doc: property.description,
    }));
  return { kind: "struct", name, doc: description, fields, tag };
}

/**
 * @param {any} schema
 * @param {Record<string, any>} schemas
 * @param {string} place
 * @returns {Type}
 */
function readType(schema, schemas, place) {
  const { $ref, anyOf, type, format, items } = schema;
  const name = $ref?.slice(PREFIX.length);
  if (name && isBooleanOrString(schemas[name])) return { scalar: "booleanOrString" };
  if (name) return { name, isEnum: "enum" in schemas[name] };
  // An enum that a newer server may add to. Every generated enum allows for that.
  if (anyOf?.length === 2 && anyOf[1].type === "string") return readType(anyOf[0], schemas, place);
  if (type === "array") return { items: readType(items, schemas, place) };
  if (type === "integer") return { scalar: format === "int32" ? "int32" : "int64" };
  if (["string", "boolean", "number"].includes(type)) return { scalar: type };
  throw new Error(`${place} has a schema with no model: ${JSON.stringify(schema)}`);
}

/** @param {{anyOf?: {type?: string}[]}} schema */
function isBooleanOrString({ anyOf }) {
  return anyOf?.map(({ type }) => type).join() === "boolean,string";
}
