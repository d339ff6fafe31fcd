import { clubNameField } from "../clubs/options.js";
import { hubPage, linkRow } from "../social/hub.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { form, nameField, submitButton } from "../ui/forms.js";
import { button } from "../ui/frame.js";
import { icon } from "../ui/icons.js";
import { pagedList } from "../ui/list.js";
import { counted } from "../words.js";

/** @import { Visit } from "../router.js" */

const ABOUT =
  "A club gives a family, a class or an office its own daily table and weekly league. " +
  "Start one, or open a link that someone sent you.";

/** @param {Visit} visit */
export function clubsPage(visit) {
  const { client, show } = visit;
  const clubs = pagedList({
    load: async () => (client.player ? client.get("/v1/clubs") : { items: [] }),
    row: (/** @type {{id: string, name: string, member_count: number}} */ club) =>
      linkRow(
        `/clubs/${club.id}`,
        [h("bdi", {}, club.name)],
        [counted(club.member_count, "member")],
      ),
    empty: () => [h("p", {}, ABOUT)],
  });
  const start = button([icon("plus"), "Start a club"], () => askForName(visit), "tinted");
  show(hubPage("Clubs", start, clubs.element));
}

/** @param {Visit} visit */
function askForName({ client, go, signal }) {
  const create = form(
    async (value) => {
      await client.signIn(value("name"));
      go(`/clubs/${(await client.post("/v1/clubs", { name: value("club") ?? "" })).id}`);
    },
    (error) => [
      clubNameField(""),
      !client.player && nameField(client),
      error,
      submitButton("Start the club"),
    ],
  );
  openDialog("Start a club", () => [create], signal);
}
