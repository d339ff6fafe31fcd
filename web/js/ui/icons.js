const SVG = "http://www.w3.org/2000/svg";

/** Strokes on a 24×24 grid. */
const PATHS = {
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  check: "M5 13l4.5 4.5L19 7",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  hint: "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
  pause: "M8.5 5v14M15.5 5v14",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("class", "icon");
  svg.setAttribute("aria-hidden", "true");
  svg.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return svg;
}
