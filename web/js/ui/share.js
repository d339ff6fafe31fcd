/** @typedef {HTMLInputElement | HTMLTextAreaElement} Shown Holds what is passed on. */

const LINK_COPIED = "Link copied. Send it to your friend.";

// These open the device's share sheet or else copy, and give what to tell the player.

/**
 * @param {Shown} link
 * @param {string} text
 */
export const shareLink = (link, text) => share({ text, url: link.value }, link, LINK_COPIED);

/** @param {Shown} text */
export const shareText = (text) => share({ text: text.value }, text, "Copied. Paste it anywhere.");

/** @param {Shown} link */
export const copyLink = (link) => copy(link, LINK_COPIED);

/**
 * @param {ShareData} data
 * @param {Shown} shown
 * @param {string} copied
 */
async function share(data, shown, copied) {
  if (!navigator.share) return copy(shown, copied);
  try {
    await navigator.share(data);
    return "";
  } catch (error) {
    return Object(error).name === "AbortError" ? "" : copy(shown, copied);
  }
}

/**
 * @param {Shown} shown
 * @param {string} copied
 */
async function copy(shown, copied) {
  try {
    await navigator.clipboard.writeText(shown.value);
  } catch {
    // Plain http on a home network has no Clipboard API.
    shown.focus();
    shown.setSelectionRange(0, shown.value.length);
    if (!document.execCommand("copy")) return "It is selected: copy it from there.";
  }
  return copied;
}
