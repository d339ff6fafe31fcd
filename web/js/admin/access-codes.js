import { DAY_MS } from "../dates.js";
import { qrCode } from "../game/invitation.js";
import { linkTo, site } from "../site.js";
import { confirmFirst, openDialog } from "../ui/dialog.js";
import { h, setText } from "../ui/dom.js";
import { choice, form, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { pagedList } from "../ui/list.js";
import { actionButton, section, showError } from "../ui/parts.js";
import { shareLink } from "../ui/share.js";
import { instantText } from "./pieces.js";

/** @import { Visit } from "../router.js" */

/** @typedef {{access_code: string, expires_at?: number, used: number, uses?: number}} AccessCode */

const PATH = "/v1/admin/access-codes";

/** @param {Visit} visit */
export function accessCodes(visit) {
  const { client } = visit;
  /** @type {import("../ui/list.js").Remote} */
  const codes = pagedList({
    load: () => client.get(PATH),
    row: (/** @type {AccessCode} */ code) =>
      codeRow(visit, code, () => codes.reload({ quietly: true })),
    empty: () => ["No code is open."],
  });
  const fields = form(
    async (value) => {
      const [uses, days] = ["uses", "days"].map((name) => Number(value(name)) || undefined);
      await client.post(PATH, { uses, life_ms: days && days * DAY_MS });
      await codes.reload({ quietly: true });
      codes.element.querySelector("input")?.focus();
    },
    (error) => [
      choice("Lets in", "uses", { 1: "One", 5: "Five", 30: "Thirty", any: "Anyone" }, "any"),
      choice("Expires in", "days", { 1: "A day", 7: "A week", 30: "30 days", never: "Never" }, "7"),
      error,
      submitButton("Make a link"),
    ],
  );
  const note = !site.info.private
    ? "Anyone can join this server. Codes matter once it runs with --private."
    : site.info.member_invites
      ? "Newcomers need one of these links, or a member’s link to a game or a club."
      : "Newcomers need one of these links.";
  const maker = section(
    "New code",
    h("div", { class: "card stack" }, h("p", { class: "note" }, note), fields),
  );
  return h(
    "div",
    { class: "halves" },
    h("div", {}, maker),
    h("div", {}, section("Open codes", codes.element)),
  );
}

/**
 * @param {Visit} visit
 * @param {AccessCode} code
 * @param {() => unknown} changed
 */
function codeRow({ client, signal }, { access_code, expires_at, used, uses }, changed) {
  const url = linkTo(`/join/${access_code}`);
  const link = h("input", {
    readonly: true,
    value: url,
    "aria-label": "Access link",
    onclick: ({ target }) => target.select(),
  });
  const outcome = h("p", { class: "good", role: "status" });
  const share = async () =>
    setText(outcome, await shareLink(link, "Come and play Sudoku with us."));
  const showQr = () =>
    qrCode(url).then((image) => openDialog("Scan to join", () => [image], signal));
  function withdraw() {
    const words = {
      title: "Withdraw this code?",
      text: "Those whom it let in stay in.",
      yes: "Withdraw",
      no: "Cancel",
    };
    confirmFirst(words, signal, () =>
      client.post(`${PATH}/revoke`, { access_code }).then(changed, showError),
    );
  }
  const terms = `Let in ${used}${uses ? ` of ${uses}` : ""} · ${expires_at ? `until ${instantText(expires_at)}` : "never expires"}`;
  const actions = [
    button("share" in navigator ? "Share" : "Copy", share, "small tinted"),
    actionButton("QR code", showQr, "small"),
    button("Withdraw", withdraw, "small"),
  ];
  const heading = h("p", {}, h("b", { translate: "no" }, access_code), " ", h("small", {}, terms));
  return h(
    "li",
    { class: "stack" },
    heading,
    link,
    h("div", { class: "actions" }, ...actions),
    outcome,
  );
}
