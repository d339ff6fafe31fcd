// Builds the client's jar, and puts it with its POM into a Maven repository in `target/maven`.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { basename, delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const locate = (path) => fileURLToPath(new URL(path, import.meta.url));
export const TARGET = locate("../../target");
export const REPOSITORY = join(TARGET, "maven");
const DEBIAN_JARS = ["okhttp", "okio", "com.android.json"].map((it) => `/usr/share/java/${it}.jar`);
/** Each program here is over before the optimising compiler would pay off. */
export const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

const { compiler, library } = findKotlin();
export const dependencies = [
  ...["kotlin-stdlib.jar", "kotlinx-coroutines-core-jvm.jar"].map((it) => join(library, it)),
  ...(process.env.NINEFOLD_JARS?.split(delimiter) ?? DEBIAN_JARS),
];
export { compiler };
export const jar = publish();

function publish() {
  const pom = fs.readFileSync(locate("pom.xml"), "utf8");
  const [, version] = /<version>(.*?)</.exec(pom);
  const stem = join(REPOSITORY, "ninefold/ninefold-client", version, `ninefold-client-${version}`);
  const sources = fs.readdirSync(locate("src/ninefold")).map((it) => locate(`src/ninefold/${it}`));
  // An app's compiler may then be older than this one.
  const flags = ["-module-name", "ninefold-client", "-language-version", "2.1"];
  compile(sources, `${stem}.jar`, dependencies, flags);
  fs.writeFileSync(`${stem}.pom`, pom);
  return `${stem}.jar`;
}

/** Compiles with warnings as errors, unless nothing has changed. */
export function compile(sources, output, jars, flags) {
  const missing = jars.find((it) => !fs.existsSync(it));
  if (missing) throw new Error(`No ${missing}: run bash scripts/setup.`);
  const all = [
    "-Werror",
    "-jvm-target",
    "1.8",
    "-no-reflect",
    "-cp",
    jars.join(delimiter),
    ...flags,
  ];
  const hash = createHash("sha256").update(all.join());
  for (const path of [...sources, ...jars]) hash.update(fs.readFileSync(path));
  const [stamp, inputs] = [join(TARGET, "kotlin", `${basename(output)}.stamp`), hash.digest("hex")];
  if ([output, stamp].every(fs.existsSync) && fs.readFileSync(stamp, "utf8") === inputs) return;

  fs.rmSync(stamp, { force: true });
  for (const path of [stamp, output]) fs.mkdirSync(dirname(path), { recursive: true });
  const env = { ...process.env, JAVA_OPTS: ["-Xmx1g", ...QUICK_JVM].join(" ") };
  execFileSync(compiler, [...all, "-d", output, ...sources], { env, stdio: ["ignore", 2, 2] });
  fs.writeFileSync(stamp, inputs);
}

/** On the `PATH`, or where `scripts/setup` has put it. */
export function findProgram(name, toolsFolder) {
  const places = [...process.env.PATH.split(delimiter), join(TARGET, "tools", toolsFolder)];
  const program = places.map((place) => join(place, name)).findLast(fs.existsSync);
  if (!program) throw new Error(`No ${name}: run bash scripts/setup.`);
  return program;
}

function findKotlin() {
  const compiler = findProgram("kotlinc", "kotlin/libexec/kotlin/bin");
  // JetBrains, Homebrew and conda-forge each have their own layout.
  const library = ["lib", "libexec/lib", "libexec/kotlin/lib"]
    .map((path) => join(dirname(fs.realpathSync(compiler)), "..", path))
    .find((path) => fs.existsSync(join(path, "kotlin-stdlib.jar")));
  if (!library) throw new Error(`No kotlin-stdlib.jar near ${compiler}.`);
  return { compiler, library };
}
