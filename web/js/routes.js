/**
 * The first match wins. The server must know each address too: see src/api/web_client.rs.
 * @type {import("./router.js").Route[]}
 */
export const ROUTES = [
  { path: /^\/$/, load: async () => (await import("./pages/home.js")).homePage },
  { path: /^\/practice$/, load: async () => (await import("./pages/practice.js")).practicePage },
  { path: /^\/i\/([^/]+)$/, load: async () => (await import("./pages/invite.js")).invitePage },
  {
    path: /^\/g\/([^/]+)$/,
    load: async () => (await import("./pages/game.js")).gamePage,
    styles: ["board", "play", "progress", "keypad", "lobby", "result"],
  },
  {
    path: /^\/g\/([^/]+)\/replay$/,
    load: async () => (await import("./pages/replay.js")).replayPage,
    styles: ["board", "progress", "replay"],
  },
  {
    path: /^\/new$/,
    load: async () => (await import("./pages/new-game.js")).newGamePage,
    styles: ["lobby"],
  },
];
