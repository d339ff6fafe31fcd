import { svg } from "./dom.js";

/** Strokes on a 24×24 grid. */
const PATHS = {
  back: "M14 5l-7 7 7 7",
  next: "M10 5l7 7-7 7",
  check: "M5 13l4.5 4.5L19 7",
  undo: "M8 5L4 9l4 4M4 9h10.5a5 5 0 010 10H10",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 000 10H14",
  erase: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  notes: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  corners: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  colours: "M12 3.5c3 4 6 6.8 6 10.5a6 6 0 01-12 0c0-3.7 3-6.5 6-10.5z",
  digit: "M8.5 8L13 4.5v15M8.5 19.5h8.5",
  many: "M4 4h8v8h8v8H4zM4 12h8v8",
  fill: "M6 6v.1M12 6v.1M18 6v.1M6 12v.1M12 12v.1M18 12v.1M6 18v.1M12 18v.1M18 18v.1M2.5 2.5h19v19h-19z",
  pin: "M9 4h6l-.5 6 3.5 4H6l3.5-4zM12 14v7",
  book: "M12 6c-2-1.5-5-2-8.5-1.5v14C7 18 10 18.5 12 20c2-1.5 5-2 8.5-1.5v-14C17 4 14 4.5 12 6zM12 6v14",
  hint: "M9 17v-2a6.5 6.5 0 116 0v2zM10 21h4",
  help: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM9.6 9.8A2.4 2.4 0 1113 12c-.7.4-1 .8-1 1.4M12 16.4v.1",
  twist:
    "M3 7h2c7 0 6 10 13 10h3M3 17h2c7 0 6-10 13-10h3M18.5 4.5L21 7l-2.5 2.5M18.5 14.5L21 17l-2.5 2.5",
  pause: "M8.5 5v14M15.5 5v14",
  flag: "M6 21V4h13l-3 4.5 3 4.5H6",
  share: "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  more: "M12 5a.6.6 0 100 1.2.6.6 0 000-1.2zM12 11.4a.6.6 0 100 1.2.6.6 0 000-1.2zM12 17.8a.6.6 0 100 1.2.6.6 0 000-1.2z",
  grid: "M4 4h16v16H4zM9.3 4v16M14.7 4v16M4 9.3h16M4 14.7h16",
  calendar: "M4 6h16v14H4zM4 10.5h16M8.5 3.5v4M15.5 3.5v4",
  trophy: "M7 4h10v6a5 5 0 01-10 0zM7 6H4v2a3 3 0 003 3M17 6h3v2a3 3 0 01-3 3M12 15v5M8 20h8",
  person: "M12 4a4 4 0 100 8 4 4 0 000-8zM4.5 20.5a7.5 5.5 0 0115 0",
  friends:
    "M9 5a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2.5 20a6.5 5 0 0113 0M16 5.2a3.5 3.5 0 010 6.6M18 15.5c2 .8 3.5 2.4 3.5 4.5",
  bolt: "M13 3L5 13.5h6L10 21l9-11h-6z",
  bot: "M5 8h14v11H5zM12 8V4M9.5 12v2M14.5 12v2M2.5 12v3M21.5 12v3",
  flame:
    "M12 3c1 4 6 6 6 11.5a6 6 0 01-12 0c0-2 1-3.5 2.5-5 .3 1.5 1 2.3 1.8 2.5C10 9 10.5 5.5 12 3z",
  settings:
    "M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 100 4 2 2 0 000-4zM9 15a2 2 0 100 4 2 2 0 000-4z",
  clock: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM12 7.5V12l3 2",
  play: "M8 5l11 7-11 7z",
  smile: "M12 3.5a8.5 8.5 0 100 17 8.5 8.5 0 000-17zM9 9.5v1M15 9.5v1M8.5 14a4 4 0 007 0",
  ghost: "M5 21V10.5a7 7 0 0114 0V21l-3.5-2.5L12 21l-3.5-2.5zM9.5 10v1.5M14.5 10v1.5",
  bell: "M6 17v-6.5a6 6 0 0112 0V17l1.5 1.5h-15zM10.5 21.5h3",
  qr: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2.5v2.5M20 14v6h-6",
};

/** @param {keyof typeof PATHS} name */
export function icon(name) {
  const attributes = { viewBox: "0 0 24 24", class: "icon", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: PATHS[name] }));
}
