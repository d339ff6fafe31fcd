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
    styles: ["board", "play", "keypad"],
  },
];
