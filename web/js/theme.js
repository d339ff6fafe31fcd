// Runs before the first paint, so that a dark page never flashes white. preferences.js takes over.
{
  let theme;
  try {
    theme = JSON.parse(localStorage.getItem("ninefold.preferences") ?? "{}").theme;
  } catch {
    // Site data is blocked or damaged: follow the system.
  }
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  document.documentElement.dataset.theme = theme === "dark" || theme === "light" ? theme : system;
}
