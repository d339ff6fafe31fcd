import { addDays, dateText } from "../dates.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

/** @typedef {(date: string) => string} Address */

/** @type {(date: string, today: string, address: Address) => HTMLElement} */
export const dayStepper = (date, today, address) =>
  stepper(
    date === today ? "Today" : dateText(date),
    "day",
    address(addDays(date, -1)),
    date < today && address(addDays(date, 1)),
  );

/** @type {(date: string, today: string, address: Address) => HTMLElement} */
export function weekStepper(date, today, address) {
  const monday = addDays(date, -((new Date(date).getUTCDay() + 6) % 7));
  const next = addDays(monday, 7);
  const title = next > today && monday <= today ? "This week" : weekName(monday);
  return stepper(title, "week", address(addDays(monday, -7)), next <= today && address(next));
}

/** @param {string} monday */
export const weekName = (monday) =>
  `Week of ${dateText(monday, { day: "numeric", month: "short" })}`;

/** @type {(title: string, unit: string, earlier: string, later: string | false) => HTMLElement} */
function stepper(title, unit, earlier, later) {
  return h(
    "div",
    { class: "stepper" },
    h("a", { href: earlier, class: "round", "aria-label": `Previous ${unit}` }, icon("back")),
    h("h2", {}, title),
    later
      ? h("a", { href: later, class: "round", "aria-label": `Next ${unit}` }, icon("next"))
      : h("span", { class: "round-gap" }),
  );
}
