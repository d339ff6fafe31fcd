import { linksStayHere, linkTo } from "../site.js";
import { openDialog } from "../ui/dialog.js";
import { h, setText, svg } from "../ui/dom.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { copyLink, shareLink } from "../ui/share.js";

/** Light modules around a QR code, without which a camera does not find it. */
const QUIET_ZONE = 4;

/**
 * Every way to pass a link on: share sheet, copy, QR and, for a game, its code.
 * @param {{path: string, pitch: string, code?: string}} invite The pitch goes before the link.
 * @param {AbortSignal} signal
 */
export function invitationCard({ path, pitch, code }, signal) {
  const url = linkTo(path);
  const link = h("input", { readonly: true, value: url, "aria-label": "Invite link" });
  link.addEventListener("click", () => link.select());
  const outcome = h("p", { class: "good", role: "status" });
  const canShare = "share" in navigator;
  const share = async () => setText(outcome, await shareLink(link, pitch));
  const copy = button(
    [icon("copy"), canShare ? "Copy" : "Copy link"],
    async () => setText(outcome, await copyLink(link)),
    canShare ? "" : "primary",
  );
  const codeLine = () =>
    code && h("p", { class: "code muted" }, "Or give them the code ", h("b", {}, code));
  const showQr = () =>
    qrCode(url).then(
      (image) => openDialog("Scan to join", () => [image, codeLine()], signal),
      () => setText(outcome, "The QR code needs a connection."),
    );
  const qr = button(icon("qr"), showQr, "square");
  qr.title = qr.ariaLabel = "Show QR code";
  const flag = h("code", {}, "--listen 0.0.0.0:8080");
  return h(
    "section",
    { class: "card stack invitation" },
    h(
      "div",
      { class: "inline" },
      canShare ? button([icon("share"), "Share link"], share, "primary") : copy,
      qr,
    ),
    outcome,
    h("div", { class: "inline" }, link, canShare && copy),
    codeLine(),
    linksStayHere() &&
      h(
        "p",
        { class: "aside" },
        "This link works only on this computer. To play across your network, start the server with ",
        flag,
        ".",
      ),
  );
}

/** @param {string} url */
export async function qrCode(url) {
  const { correction, generate } = await import("../../vendor/lean-qr/nano.js");
  const code = generate(url, { minCorrectionLevel: correction.M });
  let d = "";
  for (let y = 0; y < code.size; y++) {
    for (let x = 0; x < code.size; x++) if (code.get(x, y)) d += `M${x} ${y}h1v1h-1z`;
  }
  const side = code.size + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${side} ${side}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": `QR code for ${url}` };
  return svg("svg", attributes, svg("path", { d }));
}
