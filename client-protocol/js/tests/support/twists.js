import { until } from "./players.js";

/** Between them they have every kind of rule that forbids a repeat. */
export const TWISTS = ["jigsaw+anti_knight", "window+anti_king", "diagonal+thermo", "killer"];

/**
 * For a server at `AT_NOON`: the request that practises a past twist daily with this twist, commands
 * that note every digit everywhere, and some right moves.
 */
export async function archived(client, server, code) {
  const days = [];
  for (const month of ["2030-12", "2031-01", "2031-02"])
    days.push(
      ...(await (await fetch(`${server.url}/v1/daily/calendar?month=${month}`)).json()).days,
    );
  const request = {
    mode: "practice",
    twist: true,
    date: days.find((it) => it.twist.code === code).date,
  };
  // The day's puzzle is pinned, so giving up one game shows the solution of the next.
  const game = client.join((await client.createGame(request)).id);
  await until(() => game.state === "live");
  game.send({ type: "resign" });
  await until(() => game.view.solution);
  const { givens, solution } = game.view;
  const empty = [...givens].flatMap((held, cell) => (held === "." ? [cell] : []));
  return {
    request,
    notes: empty.map((cell) => ({ type: "note", cell, digits: [1, 2, 3, 4, 5, 6, 7, 8, 9] })),
    moves: empty
      .filter((_, index) => index % 3 === 0)
      .map((cell) => ({ type: "place", cell, digit: Number(solution[cell]) })),
  };
}
