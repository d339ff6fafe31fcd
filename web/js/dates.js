export const DAY_MS = 86_400_000;

/**
 * The daily's date at an instant: `YYYY-MM-DD` in UTC.
 * @param {number} at
 */
export const dateAt = (at) => new Date(at).toISOString().slice(0, 10);

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY_MS);

/** @param {string} text */
export function isDate(text) {
  const at = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  // A browser reads 30 February as 2 March.
  return !isNaN(at) && dateAt(at) === text;
}

/**
 * A daily's date, which is the same in every time zone.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} [parts]
 */
export function dateText(date, parts = { weekday: "short", day: "numeric", month: "short" }) {
  return new Date(date).toLocaleDateString("en-GB", { ...parts, timeZone: "UTC" });
}

/** @param {string} date */
export const longDateText = (date) =>
  dateText(date, { weekday: "long", day: "numeric", month: "long" });

/**
 * The day of an instant, where the player is.
 * @param {number} at
 */
export function dayText(at) {
  const then = new Date(at);
  const year = then.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return then.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

/**
 * A length of time, to the minute.
 * @param {number} ms
 */
export function minutesText(ms) {
  const minutes = Math.max(1, Math.round(ms / 60_000));
  const parts = [
    minutes >= 60 && `${Math.floor(minutes / 60)} h`,
    minutes % 60 && `${minutes % 60} min`,
  ];
  return parts.filter(Boolean).join(" ");
}

/**
 * The time of an instant, where the player is and as their device writes it.
 * @param {number} at
 */
export const timeText = (at) =>
  new Date(at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
