// Every page's address. The server reads this file too, to know where to serve the page, and takes
// each `path` from the line that it is on. So write a path as a plain string in double quotes.

const leaderboards = {
  tab: "/leaderboards",
  load: async () => (await import("./pages/leaderboards.js")).leaderboardsPage,
  styles: ["parts", "leaderboards"],
};

const join = {
  signsIn: true,
  tab: "/",
  load: async () => (await import("./pages/join.js")).joinPage,
  styles: ["account"],
};

const adminConsole = {
  tab: "/me",
  load: async () => (await import("./pages/admin.js")).adminPage,
  styles: ["parts", "lobby", "admin"],
};

const TOGETHER = ["parts", "leaderboards", "lobby", "together"];

/** @type {import("./router.js").Route[]} */
export const ROUTES = [
  {
    path: "/",
    tab: "/",
    load: async () => (await import("./pages/home.js")).homePage,
    styles: ["parts", "home", "twist-row"],
  },
  {
    path: "/practice",
    tab: "/",
    load: async () => (await import("./pages/practice.js")).practicePage,
  },
  {
    path: "/i/:code",
    tab: "/",
    load: async () => (await import("./pages/invite.js")).invitePage,
  },
  {
    path: "/g/:id",
    tab: "/",
    load: async () => (await import("./pages/game.js")).gamePage,
    styles: ["board", "marks", "play", "progress", "keypad", "lobby"],
  },
  {
    path: "/g/:id/replay",
    tab: "/",
    load: async () => (await import("./pages/replay.js")).replayPage,
    styles: ["board", "marks", "progress", "replay", "steps"],
  },
  {
    path: "/new",
    tab: "/",
    load: async () => (await import("./pages/new-game.js")).newGamePage,
    styles: ["parts", "lobby"],
  },
  {
    path: "/daily",
    tab: "/daily",
    load: async () => (await import("./pages/daily.js")).dailyPage,
    styles: ["parts", "home", "twist-row", "daily"],
  },
  {
    path: "/queue",
    tab: "/",
    load: async () => (await import("./pages/queue.js")).queuePage,
    styles: ["parts", "queue"],
  },
  {
    path: "/learn",
    tab: "/learn",
    load: async () => (await import("./pages/learn.js")).learnPage,
    styles: ["parts", "learn"],
  },
  {
    path: "/learn/:code",
    tab: "/learn",
    load: async () => (await import("./pages/lesson.js")).lessonPage,
    styles: ["parts", "board", "steps", "learn"],
  },
  {
    path: "/drill/:technique",
    tab: "/learn",
    load: async () => (await import("./pages/drill.js")).drillPage,
    styles: ["parts", "board", "marks", "steps", "learn"],
  },
  { path: "/leaderboards", ...leaderboards },
  { path: "/leaderboards/:name", ...leaderboards },
  {
    path: "/friends",
    tab: "/friends",
    load: async () => (await import("./pages/friends.js")).friendsPage,
    styles: ["parts", "friends", "lobby", "together"],
  },
  {
    path: "/f/:code",
    tab: "/friends",
    load: async () => (await import("./pages/friend-link.js")).friendLinkPage,
    styles: TOGETHER,
  },
  {
    path: "/clubs",
    tab: "/friends",
    load: async () => (await import("./pages/clubs.js")).clubsPage,
    styles: TOGETHER,
  },
  {
    path: "/clubs/:id",
    tab: "/friends",
    load: async () => (await import("./pages/club.js")).clubPage,
    styles: TOGETHER,
  },
  {
    path: "/c/:code",
    tab: "/friends",
    load: async () => (await import("./pages/club-link.js")).clubLinkPage,
    styles: TOGETHER,
  },
  {
    path: "/ghosts",
    tab: "/friends",
    load: async () => (await import("./pages/ghosts.js")).ghostsPage,
    styles: TOGETHER,
  },
  {
    path: "/ghosts/new",
    tab: "/friends",
    load: async () => (await import("./pages/new-ghost.js")).newGhostPage,
    styles: TOGETHER,
  },
  {
    path: "/ghosts/:code",
    tab: "/friends",
    load: async () => (await import("./pages/ghost.js")).ghostPage,
    styles: TOGETHER,
  },
  {
    path: "/arenas",
    tab: "/friends",
    load: async () => (await import("./pages/arenas.js")).arenasPage,
    styles: TOGETHER,
  },
  {
    path: "/arenas/new",
    tab: "/friends",
    load: async () => (await import("./pages/new-arena.js")).newArenaPage,
    styles: TOGETHER,
  },
  {
    path: "/arenas/:id",
    tab: "/friends",
    load: async () => (await import("./pages/arena.js")).arenaPage,
    styles: TOGETHER,
  },
  {
    path: "/me",
    tab: "/me",
    load: async () => (await import("./pages/profile.js")).ownProfilePage,
    styles: ["parts", "profile", "learn"],
  },
  {
    path: "/players/:id",
    tab: "/leaderboards",
    load: async () => (await import("./pages/profile.js")).playerPage,
    styles: ["parts", "profile", "friends"],
  },
  {
    path: "/history",
    tab: "/me",
    load: async () => (await import("./pages/history.js")).historyPage,
    styles: ["parts", "profile"],
  },
  {
    path: "/settings",
    tab: "/me",
    load: async () => (await import("./pages/settings.js")).settingsPage,
    styles: ["parts", "account"],
  },
  { path: "/admin", ...adminConsole },
  { path: "/admin/:part", ...adminConsole },
  {
    path: "/about",
    signsIn: true,
    tab: "/me",
    load: async () => (await import("./pages/about.js")).aboutPage,
    styles: ["parts", "account"],
  },
  { path: "/join", ...join },
  { path: "/join/:code", ...join },
  {
    path: "/login",
    signsIn: true,
    tab: "/me",
    load: async () => (await import("./pages/sign-in.js")).loginPage,
    styles: ["account"],
  },
  {
    path: "/register",
    signsIn: true,
    tab: "/me",
    load: async () => (await import("./pages/sign-in.js")).registerPage,
    styles: ["account"],
  },
  {
    path: "/oidc/:provider",
    signsIn: true,
    tab: "/me",
    load: async () => (await import("./pages/provider.js")).providerPage,
    styles: ["account"],
  },
  {
    path: "/recover",
    signsIn: true,
    tab: "/me",
    load: async () => (await import("./pages/sign-in.js")).recoverPage,
    styles: ["account"],
  },
];
