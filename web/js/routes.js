/**
 * The first match wins. The server must know each address too: see src/api/web_client.rs.
 * @type {import("./router.js").Route[]}
 */
export const ROUTES = [
  {
    path: /^\/$/,
    load: async () => (await import("./pages/home.js")).homePage,
    styles: ["parts", "home", "twist-row"],
  },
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
  {
    path: /^\/daily$/,
    load: async () => (await import("./pages/daily.js")).dailyPage,
    styles: ["parts", "home", "twist-row", "daily"],
  },
  {
    path: /^\/queue$/,
    load: async () => (await import("./pages/queue.js")).queuePage,
    styles: ["parts", "queue"],
  },
  {
    path: /^\/leaderboards(?:\/([^/]+))?$/,
    load: async () => (await import("./pages/leaderboards.js")).leaderboardsPage,
    styles: ["parts", "leaderboards"],
  },
  {
    path: /^\/friends$/,
    load: async () => (await import("./pages/friends.js")).friendsPage,
    styles: ["parts", "friends"],
  },
  {
    path: /^\/me$/,
    load: async () => (await import("./pages/profile.js")).ownProfilePage,
    styles: ["parts", "profile"],
  },
  {
    path: /^\/players\/([^/]+)$/,
    load: async () => (await import("./pages/profile.js")).playerPage,
    styles: ["parts", "profile", "friends"],
  },
  {
    path: /^\/history$/,
    load: async () => (await import("./pages/history.js")).historyPage,
    styles: ["parts", "profile"],
  },
  {
    path: /^\/settings$/,
    load: async () => (await import("./pages/settings.js")).settingsPage,
    styles: ["parts", "account"],
  },
  {
    path: /^\/login$/,
    load: async () => (await import("./pages/sign-in.js")).loginPage,
    styles: ["account"],
  },
  {
    path: /^\/register$/,
    load: async () => (await import("./pages/sign-in.js")).registerPage,
    styles: ["account"],
  },
  {
    path: /^\/recover$/,
    load: async () => (await import("./pages/sign-in.js")).recoverPage,
    styles: ["account"],
  },
];
