import { h, svg } from "./dom.js";

/** @typedef {[x: number, y: number]} Point */
/** @typedef {{name: string, points: Point[], colour?: number}} Series Points go from left to right. */

/**
 * A small line chart. Lines differ in dash as well as colour, and labels are HTML, so that they
 * keep their size at any width.
 * @param {object} chart
 * @param {string} chart.label A summary for a screen reader.
 * @param {Series[]} chart.series With one point or more in all.
 * @param {(x: number) => string} chart.xText
 * @param {(y: number) => string} [chart.yText]
 * @param {[number, number]} [chart.yRange] By default, round numbers about the points.
 * @param {boolean} [chart.stepped] A value holds until the next point.
 */
export function lineChart({ label, series, xText, yText = String, yRange, stepped }) {
  const points = series.flatMap((each) => each.points);
  const [left, right] = extent(points.map(([x]) => x));
  const [low, high] = yRange ?? roundRange(extent(points.map(([, y]) => y)));
  /** @param {Point} point */
  const place = ([x, y]) => [
    (right > left ? (100 * (x - left)) / (right - left) : 50).toFixed(2),
    (100 - (100 * (y - low)) / (high - low)).toFixed(2),
  ];
  const lines = series.map(({ points, colour }, index) => {
    const path = points.map(place).map(([x, y], n) => {
      if (n === 0) return `M${x} ${y}h0`;
      return stepped ? `H${x}V${y}` : `L${x} ${y}`;
    });
    const kind = points.length === 1 ? "dot" : "line";
    return svg("path", { class: `${kind} series-${(colour ?? index) % 8}`, d: path.join("") });
  });
  const plot = svg(
    "svg",
    { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
    svg("path", { class: "rules", d: "M0 0H100M0 50H100M0 100H100" }),
    ...lines.reverse(),
  );
  /** @type {(name: string, texts: string[]) => HTMLElement} */
  const axis = (name, texts) =>
    h("div", { class: name, "aria-hidden": "true" }, ...texts.map((text) => h("span", {}, text)));
  const keys = series.map(({ name, colour }, index) => {
    const sample = svg("path", { class: `line series-${(colour ?? index) % 8}`, d: "M1 4H23" });
    const swatch = svg("svg", { viewBox: "0 0 24 8", "aria-hidden": "true" }, sample);
    return h("li", {}, swatch, h("bdi", {}, name));
  });
  return h(
    "figure",
    { class: "chart" },
    axis("y-axis", [high, (low + high) / 2, low].map(yText)),
    h("div", { class: "plot" }, plot),
    axis("x-axis", [...new Set([left, right].map(xText))]),
    series.length > 1 && h("ul", { class: "keys" }, ...keys),
  );
}

/** @param {number[]} values */
const extent = (values) => [
  values.reduce((a, b) => Math.min(a, b)),
  values.reduce((a, b) => Math.max(a, b)),
];

/**
 * Widens a range so that its ends and its middle are round.
 * @param {number[]} range
 */
function roundRange([low, high]) {
  const unit = 10 ** Math.max(0, Math.floor(Math.log10((high - low) / 2)));
  const bottom = Math.floor(low / unit) * unit;
  return [bottom, bottom + Math.max(1, Math.ceil((high - bottom) / unit / 2)) * unit * 2];
}
