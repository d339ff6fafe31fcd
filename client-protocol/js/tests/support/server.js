import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

const BINARY =
  process.env.NINEFOLD_BIN ??
  fileURLToPath(new URL("../../../../target/debug/ninefold", import.meta.url));

/** The example in Wikipedia's article on Sudoku. */
export const EXAMPLE_PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

/** Starts a server in the past. Started again without it, the server finds that it was down till now. */
export const minutesAgo = (minutes) => [
  "--clock-start",
  new Date(Date.now() - minutes * 60_000).toISOString(),
];

/** The real server, on a free port and a fresh database. */
export class Server {
  url = "http://127.0.0.1:0";
  #dataDir = mkdtempSync(join(tmpdir(), "ninefold-"));
  #process;
  #lastingFlags;

  constructor(...lastingFlags) {
    this.#lastingFlags = lastingFlags;
  }

  /** Starting again keeps the port and the data. */
  async start(...flags) {
    if (!existsSync(BINARY)) throw new Error(`No ${BINARY}: run cargo build, or set NINEFOLD_BIN.`);
    const place = ["--listen", new URL(this.url).host, "--data-dir", this.#dataDir];
    flags.push(...this.#lastingFlags);
    const countdown = flags.includes("--countdown-ms") ? [] : ["--countdown-ms", "100"];
    const all = [...place, "--bank-depth", "0", "--no-rate-limits", ...countdown, ...flags];
    this.#process = spawn(BINARY, ["serve", ...all], { stdio: ["ignore", "pipe", "pipe"] });
    let log = "";
    this.#process.stderr.on("data", (chunk) => (log += chunk));
    const firstLine = await new Promise((resolve, reject) => {
      createInterface(this.#process.stdout).once("line", resolve);
      this.#process.once("close", () => reject(new Error(`The server did not start:\n${log}`)));
    });
    this.url = /https?:\S+/.exec(firstLine)[0];
    return this;
  }

  async kill(signal = "SIGKILL") {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
  }

  async dispose() {
    await this.kill();
    rmSync(this.#dataDir, { recursive: true });
  }

  /** Takes a backup, and gives a function that starts the server again from it. */
  backUp() {
    const file = join(this.#dataDir, "backup");
    execFileSync(BINARY, ["backup", file, "--data-dir", this.#dataDir]);
    return async () => {
      await this.kill();
      const old = this.#dataDir;
      this.#dataDir = mkdtempSync(join(tmpdir(), "ninefold-"));
      execFileSync(BINARY, ["restore", file, "--data-dir", this.#dataDir]);
      rmSync(old, { recursive: true });
      await this.start();
    };
  }

  /** Runs `ninefold admin`, and gives what it printed. */
  admin(...words) {
    const all = ["admin", ...words, "--data-dir", this.#dataDir];
    return execFileSync(BINARY, all, { encoding: "utf8", stdio: "pipe" }).trim();
  }

  audit() {
    return spawnSync(BINARY, ["audit", "--data-dir", this.#dataDir], { encoding: "utf8" });
  }
}

const puzzleFile = (givens, rules) =>
  JSON.stringify({
    format: "pencilmark-puzzle",
    format_version: 1,
    board: { rows: 9, cols: 9 },
    digits: 9,
    givens: [...givens].map((digit) => Number(digit) || 0),
    rules,
  });

/** A served puzzle, with its solution and some moves to make in it. */
export function study(givens, rules) {
  const input = rules ? puzzleFile(givens, rules) : givens;
  const solution = execFileSync(BINARY, ["solve", "-"], { input, encoding: "utf8" }).trim();
  const houses = (cell) => [
    cell % 9,
    (cell / 9) | 0,
    ((cell / 27) | 0) * 3 + (((cell % 9) / 3) | 0),
  ];
  const share = (a, b) => houses(a).some((house, kind) => house === houses(b)[kind]);
  const holders = ({ cell, digit }) =>
    [...givens].flatMap((held, other) =>
      held === `${digit}` && share(cell, other) ? [other] : [],
    );
  const right = [...givens].flatMap((held, cell) =>
    held === "." ? [{ cell, digit: Number(solution[cell]) }] : [],
  );
  const others = right.flatMap(({ cell, digit }) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 9].filter((d) => d !== digit).map((d) => ({ cell, digit: d })),
  );
  const duplicate = others.find((move) => holders(move).length > 0);
  return {
    givens,
    solution,
    right,
    /** Legal on the fresh board, but not the solution's digit. */
    wrong: others.find((move) => holders(move).length === 0),
    duplicate,
    duplicated: duplicate && holders(duplicate),
    /** An empty cell that shares a house with that of the first right move. */
    peer: right.slice(1).find(({ cell }) => share(cell, right[0].cell)).cell,
    after: (moves) =>
      [...givens]
        .map((held, at) => moves.findLast(({ cell }) => cell === at)?.digit ?? held)
        .join(""),
  };
}
