/** Each kind of link, by the first part of its path. @type {Record<string, string>} */
const KINDS = {
  i: "invite",
  g: "game",
  c: "club_invite",
  f: "friend",
  clubs: "club",
  ghosts: "ghost",
  arenas: "arena",
  players: "player",
  join: "access_code",
  learn: "lesson",
};

/**
 * Takes off the full stop, bracket or quote that a chat app has stuck to a link's end.
 * @param {string} link
 */
export const trimLink = (link) => link.replace(/(?:%[\dA-F]{2}|[^\w/=-])+$/i, "");

/**
 * What a link that opened the app is for. The value is a code or an id.
 * @param {string} link
 */
export function readLink(link) {
  const [, first, value] = /^\w+:\/\/[^/]+\/(\w+)\/(?!new\b)([\w-]+)/.exec(link.trim()) ?? [];
  return Object.keys(KINDS).includes(first) ? { kind: KINDS[first], value } : undefined;
}
