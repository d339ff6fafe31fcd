/**
 * Opens the device's share sheet, or else copies the link.
 * @param {HTMLInputElement} link Shows the link.
 * @returns {Promise<string>} What to tell the player.
 */
export async function shareLink(link) {
  if (!navigator.share) return copyLink(link);
  try {
    await navigator.share({ text: "Race me at Sudoku", url: link.value });
    return "";
  } catch (error) {
    return Object(error).name === "AbortError" ? "" : copyLink(link);
  }
}

/**
 * @param {HTMLInputElement} link
 * @returns {Promise<string>} What to tell the player.
 */
export async function copyLink(link) {
  try {
    await navigator.clipboard.writeText(link.value);
  } catch {
    // Plain http on a home network has no Clipboard API.
    link.focus();
    link.setSelectionRange(0, link.value.length);
    if (!document.execCommand("copy")) return "The link is selected: copy it from there.";
  }
  return "Link copied. Send it to your friend.";
}

/** Whether this page's address means "this computer" to whoever opens it. */
export function isLoopback() {
  return /^(localhost|.+\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(location.hostname);
}
