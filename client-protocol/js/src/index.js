export { candidates } from "./candidates.js";
export { Client } from "./client.js";
export { toggleMark } from "./edits.js";
export { conflicts, isOpen, readCell, sees } from "./grid.js";
export { ApiError } from "./http.js";
export { readLink } from "./links.js";
export { preloadStorage } from "./preloaded.js";

/** @typedef {import("./live-game.js").LiveGame} LiveGame */
/** @typedef {import("./live-game.js").Refusal} Refusal */
/** @typedef {import("./types.js").Game} Game */
/** @typedef {import("./types.js").Hint} Hint */
/** @typedef {import("./types.js").HintKind} HintKind */
/** @typedef {import("./types.js").Invite} Invite */
/** @typedef {import("./types.js").NewGame} NewGame */
/** @typedef {import("./types.js").Player} Player */
/** @typedef {import("./types.js").SeatResult} SeatResult */
/** @typedef {import("./types.js").Briefing} Briefing */
/** @typedef {import("./types.js").Dial} Dial */
/** @typedef {import("./types.js").Level} Level */
/** @typedef {import("./types.js").Me} Me */
/** @typedef {import("./types.js").Mode} Mode */
/** @typedef {import("./types.js").Notice} Notice */
/** @typedef {import("./types.js").Preferences} Preferences */
/** @typedef {import("./types.js").RatingChange} RatingChange */
/** @typedef {import("./types.js").Replay} Replay */
/** @typedef {import("./types.js").Standing} Standing */
/** @typedef {import("./types.js").Standings} Standings */
/** @typedef {import("./types.js").Tier} Tier */
/** @typedef {import("./types.js").Emote} Emote */
/** @typedef {import("./types.js").HintStep} HintStep */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("./types.js").Review} Review */
/** @typedef {import("./types.js").Rule} Rule */
/** @typedef {import("./types.js").Twist} Twist */
/** @typedef {import("./types.js").Seat} Seat */
/** @typedef {import("./types.js").AbortReason} AbortReason */
/** @typedef {import("./types.js").UnratedReason} UnratedReason */
/** @typedef {import("./types.js").Change} Change */
/** @typedef {import("./types.js").Command} Command */
/** @typedef {import("./types.js").Layer} Layer */
/** @typedef {import("./types.js").MarkChange} MarkChange */
/** @typedef {import("./types.js").Marks} Marks */
/** @typedef {import("./types.js").Note} Note */
/** @typedef {import("./types.js").Claim} Claim */
/** @typedef {import("./types.js").Club} Club */
/** @typedef {import("./types.js").ClubDaily} ClubDaily */
/** @typedef {import("./types.js").Arena} Arena */
/** @typedef {import("./types.js").ArenaInfo} ArenaInfo */
/** @typedef {import("./types.js").ArenaRow} ArenaRow */
/** @typedef {import("./types.js").Coach} Coach */
/** @typedef {import("./types.js").Drill} Drill */
/** @typedef {import("./types.js").DrillAdvice} DrillAdvice */
/** @typedef {import("./types.js").Lesson} Lesson */
/** @typedef {import("./types.js").OfferedTwist} OfferedTwist */
/** @typedef {import("./types.js").Technique} Technique */
/** @typedef {import("./types.js").TechniqueFigures} TechniqueFigures */
