import { openLinkDialog } from "../social/hub.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { field, form, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { showError } from "../ui/parts.js";
import { isolated } from "../words.js";

/** @import { ClubContext } from "../pages/club.js" */

const REPLACE = {
  title: "Replace the club’s link?",
  text: "The old link stops working, and the members stay. Anyone whom you removed can join by the new one.",
  yes: "Replace",
  no: "Keep it",
};

/** @param {string} value */
export const clubNameField = (value) =>
  field(
    "The club’s name",
    h("input", { name: "club", value, required: true, dir: "auto", autocomplete: "off" }),
  );

/** @param {ClubContext} context */
export const isOwner = ({ visit, club }) => club().owner_id === visit.client.player?.id;

/**
 * One of the owner's acts.
 * @type {(context: ClubContext, verb: string, body?: object) => Promise<void>}
 */
export const act = ({ visit, club, changed }, verb, body) =>
  visit.client.post(`/v1/clubs/${club().id}/${verb}`, body).then(changed);

/** @param {ClubContext} context */
export function showClubLink({ visit, club }) {
  const { name, invite_code } = club();
  openLinkDialog(visit, {
    title: "Invite to the club",
    about: "Anyone who has this link can join. They need no account.",
    path: `/c/${invite_code}`,
    pitch: `Join ${isolated(name)}, our Sudoku club`,
  });
}

/** @param {ClubContext} context */
export function openOptions(context) {
  const { visit, club } = context;
  const { client, go, signal } = visit;
  /** @param {() => void} close */
  const content = (close) => {
    const rename = form(
      (value) => act(context, "rename", { name: value("club") ?? "" }).then(close),
      (error) => [clubNameField(club().name), error, submitButton("Rename")],
    );
    const replace = () =>
      act(context, "replace-link").then(() => {
        close();
        showClubLink(context);
      }, showError);
    const leave = () =>
      client
        .post(`/v1/clubs/${club().id}/leave`)
        .then(() => go("/clubs", { replace: true }), showError);
    const leaving = {
      title: "Leave this club?",
      text: leavingText(context),
      yes: "Leave",
      no: "Stay",
    };
    return [
      isOwner(context) && rename,
      isOwner(context) && button("Replace the link", () => confirmFirst(REPLACE, signal, replace)),
      button("Leave the club", () => confirmFirst(leaving, signal, leave)),
    ];
  };
  // The field would take the focus, and a phone's keyboard would cover the rest.
  Object(openDialog("Club options", content, signal).querySelector(".round")).focus();
}

/** @param {ClubContext} context */
function leavingText(context) {
  if (context.club().members.length === 1) return "You are its last member, so the club ends.";
  const heir = isOwner(context) ? "The member who has been in it longest becomes its owner. " : "";
  return `${heir}You need its link to come back.`;
}
