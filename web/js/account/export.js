import { h } from "../ui/dom.js";
import { toast } from "../ui/toast.js";
import { errorText } from "../words.js";

/** Long enough for a browser that first asks where to save. */
const KEEP_MS = 60_000;

/**
 * Saves the export only once all of it has come. A plain link would fail in silence, and the
 * library's calls give up too soon for a large one.
 * @param {import("../../../client-protocol/js/src/index.js").Client} client
 */
export async function saveExport(client) {
  toast("Preparing your export…");
  try {
    // This fails if the sign-in has ended, or is now another player's.
    await client.me();
    const href = URL.createObjectURL(await download());
    h("a", { href, download: "ninefold-export.json" }).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    toast("Your export is ready.");
  } catch (error) {
    const cause = error instanceof TypeError ? { code: "network" } : error;
    toast(`The export failed. ${errorText(cause)}`);
  }
}

async function download() {
  const response = await fetch("/v1/me/export");
  if (response.ok) return response.blob();
  const problem = await response.json().catch(() => undefined);
  throw new Error(problem?.detail ?? "Try again later.");
}
