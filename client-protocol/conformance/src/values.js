// The values and patterns that scenarios are written in.

import { inspect, isDeepStrictEqual } from "node:util";
import { randomCommand, randomMark } from "../../js/tests/support/random.js";

const isObject = (value) => value && typeof value === "object" && !Array.isArray(value);
export const listOf = (value) => [value].flat(Infinity);

/** Follows a path such as `view.seats.0.filled`. */
export function lookUp(value, path) {
  const [key, ...rest] = typeof path === "string" ? path.split(".") : path;
  if (key === undefined || value === undefined || value === null) return value ?? undefined;
  if (!Array.isArray(value)) return lookUp(value[key], rest);
  if (key === "*") {
    // What follows `distinct` is about the list again.
    const end = rest.includes("distinct") ? rest.indexOf("distinct") : rest.length;
    const picked = value.map((item) => lookUp(item, rest.slice(0, end)) ?? null);
    return lookUp(picked, rest.slice(end));
  }
  if (key === "distinct") return lookUp([...new Set(value)], rest);
  const slice = /^(-?\d+):(-?\d+)?$/.exec(key);
  if (slice) return lookUp(value.slice(slice[1], slice[2]), rest);
  return lookUp(key === "length" ? value.length : value.at(Number(key)), rest);
}

const FUNCTIONS = {
  $after: (moves, { values }) => values.after(listOf(moves)),
  $sum: (numbers) => numbers.reduce((a, b) => a + b),
  $text: (parts) => parts.join(""),
  $merge: (objects) => Object.assign({}, ...objects),
  $random: ({ most, cells }, { pick }) => {
    const length = pick(Array.from({ length: most }, (_, index) => index + 1));
    return Array.from({ length }, () =>
      pick([randomCommand, randomCommand, randomMark])(pick, listOf(cells)),
    );
  },
};

/** Replaces each `$name.path` and each function with its value. */
export function evaluate(value, run) {
  if (typeof value === "string" && value.startsWith("$")) {
    const [name] = value.slice(1).split(".");
    if (!(name in run.values)) throw new Error(`Nothing has been saved as ${name}.`);
    return lookUp(run.values, value.slice(1));
  }
  if (Array.isArray(value)) return value.map((item) => evaluate(item, run));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, evaluate(item, run)]);
  const [name, argument] = entries[0] ?? [];
  return name in FUNCTIONS ? FUNCTIONS[name](argument, run) : Object.fromEntries(entries);
}

const TESTS = {
  $min: (found, least) => found >= least,
  $max: (found, most) => found <= most,
  $not: (found, pattern) => !matches(found, pattern),
  $has: (found, pattern) => found?.some((item) => matches(item, pattern)),
  $each: (found, pattern) => found?.every((item) => matches(item, pattern)),
  $ascending: (found) => found?.every((item, index) => index === 0 || item >= found[index - 1]),
};

function matches(found, pattern) {
  const tests = isObject(pattern) ? Object.keys(pattern).filter((key) => key in TESTS) : [];
  if (tests.length > 0) return tests.every((name) => TESTS[name](found, pattern[name]));
  return isDeepStrictEqual(found ?? null, pattern ?? null);
}

/** Says which of a pattern's paths do not match, or gives "" if all do. */
export function mismatch(value, pattern) {
  const show = (it) => inspect(it, { depth: 6, breakLength: 100 });
  return Object.entries(pattern)
    .filter(([path, wanted]) => !matches(lookUp(value, path), wanted))
    .map(([path, wanted]) => `${path} is ${show(lookUp(value, path))}, and not ${show(wanted)}`)
    .join("\n");
}
