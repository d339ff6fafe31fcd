export { Client } from "./client.js";
export { sees } from "./grid.js";
export { ApiError } from "./http.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */
/** @typedef {import("./live-game.js").Refusal} Refusal */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").HintKind} HintKind */
/** @typedef {import("./types.js").Invite} Invite */
/** @typedef {import("./types.js").NewGame} NewGame */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("./types.js").SeatResult} SeatResult */
