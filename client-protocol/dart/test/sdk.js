import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const TARGET = join(PACKAGE, "../../target");

const DART = [join(TARGET, "tools/dart-sdk/bin"), ...process.env.PATH.split(delimiter)]
  .map((folder) => join(folder, "dart"))
  .find(existsSync);
if (!DART) throw new Error("No dart: run bash scripts/setup.");

export const dart = (args, cwd = PACKAGE) =>
  execFileSync(DART, ["--suppress-analytics", ...args], { cwd, stdio: ["ignore", 2, 2] });

/** Compiles a program once, so that it starts quickly, and gives the command that runs it. */
export function compile(source, cwd = PACKAGE) {
  const output = join(TARGET, "dart", basename(source, ".dart") + ".dill");
  mkdirSync(join(TARGET, "dart"), { recursive: true });
  dart(["pub", "get", "--offline"], cwd);
  dart(["compile", "kernel", "--verbosity", "error", "--output", output, source], cwd);
  return [DART, output];
}
