/** Someone who has touched nothing for this long may have walked away from a visible page. */
const IDLE_AFTER_MS = 90_000;

let lastActiveAt = Date.now();
for (const type of ["pointerdown", "pointermove", "keydown"]) {
  addEventListener(type, () => (lastActiveAt = Date.now()), { passive: true });
}

/** Whether the player is, as far as a page can tell, looking at it. */
export function isPresent() {
  return !document.hidden && document.hasFocus() && Date.now() - lastActiveAt < IDLE_AFTER_MS;
}
