// All that a twist's game needs beyond a classic one's. `game/layout.js` fetches it.

export { cageHelp } from "./cages.js";
export { twistLayout } from "./layout.js";
export { rulesPanel } from "./panel.js";
export { ruleList } from "./rule-list.js";
