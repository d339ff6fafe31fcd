import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import * as fs from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const locate = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const TARGET = locate("../../target");
const DEBIAN_JARS = ["okhttp", "okio", "com.android.json"].map((it) => `/usr/share/java/${it}.jar`);
/** Both programs are over before the optimising compiler would pay off. */
export const QUICK_JVM = ["-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"];

/** `npm run test:kotlin` runs this file first, so that parallel test files do not all compile. */
export const { classes, classPath } = build();

/** Compiles the client, the README's example and the driver, unless nothing has changed. */
function build() {
  const { compiler, library } = findKotlin();
  const jars = [
    ...["kotlin-stdlib.jar", "kotlinx-coroutines-core-jvm.jar"].map((jar) => join(library, jar)),
    ...(process.env.NINEFOLD_JARS?.split(delimiter) ?? DEBIAN_JARS),
  ];
  for (const jar of jars)
    if (!fs.existsSync(jar)) throw new Error(`No ${jar}: run bash scripts/setup.`);

  const output = join(TARGET, "kotlin");
  const [classes, example, stamp] = ["classes", "Example.kt", "stamp"].map((it) =>
    join(output, it),
  );
  const readme = fs.readFileSync(locate("README.md"), "utf8");
  const exampleText = /```kotlin\n(.*?)```/s.exec(readme)[1];
  const client = fs.readdirSync(locate("src/ninefold")).map((it) => locate(`src/ninefold/${it}`));
  const sources = [...client, locate("tests/support/Driver.kt")];
  const flags = ["-Werror", "-jvm-target", "1.8", "-no-reflect", "-cp", jars.join(delimiter)];
  const texts = sources.map((path) => fs.readFileSync(path, "utf8"));
  const inputs = JSON.stringify([flags, exampleText, texts]);
  const hash = createHash("sha256").update(inputs).digest("hex");

  if (!fs.existsSync(stamp) || fs.readFileSync(stamp, "utf8") !== hash) {
    for (const old of [stamp, classes]) fs.rmSync(old, { recursive: true, force: true });
    fs.mkdirSync(output, { recursive: true });
    fs.writeFileSync(example, exampleText);
    const env = { ...process.env, JAVA_OPTS: ["-Xmx1g", ...QUICK_JVM].join(" ") };
    execFileSync(compiler, [...flags, "-d", classes, example, ...sources], {
      env,
      stdio: "inherit",
    });
    fs.writeFileSync(stamp, hash);
  }
  return { classes, classPath: [classes, ...jars].join(delimiter) };
}

function findKotlin() {
  const places = [
    ...process.env.PATH.split(delimiter),
    `${TARGET}/tools/kotlin/libexec/kotlin/bin`,
  ];
  const compiler = places.map((place) => join(place, "kotlinc")).find(fs.existsSync);
  if (!compiler) throw new Error("No kotlinc: run bash scripts/setup.");
  // JetBrains, Homebrew and conda-forge each have their own layout.
  const library = ["lib", "libexec/lib", "libexec/kotlin/lib"]
    .map((path) => join(dirname(fs.realpathSync(compiler)), "..", path))
    .find((path) => fs.existsSync(join(path, "kotlin-stdlib.jar")));
  if (!library) throw new Error(`No kotlin-stdlib.jar near ${compiler}.`);
  return { compiler, library };
}
