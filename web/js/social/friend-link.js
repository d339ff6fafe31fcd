import { confirmFirst } from "../ui/dialog.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { actionButton, showError } from "../ui/parts.js";
import { openLinkDialog } from "./hub.js";

/** @import { Visit } from "../router.js" */

const REPLACE = {
  title: "Replace your link?",
  text: "The old link stops working. Your friends stay.",
  yes: "Replace",
  no: "Keep it",
};

/** @param {Visit} visit */
export const friendLinkButton = (visit) =>
  actionButton([icon("share"), "Share your friend link"], () => showLink(visit, {}), "tinted");

/**
 * @param {Visit} visit
 * @param {{replace?: true}} request
 */
async function showLink(visit, request) {
  const { friend_code } = await visit.client.post("/v1/me/friend-link", request);
  if (visit.signal.aborted) return;
  const link = {
    title: "Your friend link",
    about: "Whoever opens it becomes your friend in one tap. They need no account.",
    path: `/f/${friend_code}`,
    pitch: "Be my friend on Ninefold",
  };
  openLinkDialog(visit, link, (close) => {
    const replace = () => showLink(visit, { replace: true }).then(close, showError);
    return [
      button("Replace the link", () => confirmFirst(REPLACE, visit.signal, replace), "quiet"),
    ];
  });
}
