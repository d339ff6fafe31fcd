import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { test } from "node:test";
import { fromGuide, playGuideDuel, scratch } from "../../conformance/src/guide.js";
import { compiler, dependencies, findProgram, jar, QUICK_JVM, REPOSITORY } from "../build.js";

/**
 * Offline there is no Kotlin plugin and no Maven Central. So a task calls the compiler, and a folder
 * holds what the POM asks for. `others` are Okio and `org.json`.
 */
const buildScript = (others) => `
plugins { id "java" }
repositories {
    maven { url = uri(${JSON.stringify(REPOSITORY)}) }
    flatDir { dirs "central" }
}
dependencies {
    ${/implementation\("ninefold:.*/.exec(fromGuide("kts"))[0]}
    implementation files(${JSON.stringify(others)})
}
def resolved = configurations.compileClasspath.asPath
def kotlin = tasks.register("kotlin", Exec) {
    commandLine ${JSON.stringify(compiler)}, "-Werror", "-cp", resolved, "-d", "app.jar", "Duel.kt"
}
tasks.register("duel", JavaExec) {
    dependsOn kotlin
    classpath files("app.jar"), configurations.runtimeClasspath
    mainClass = "DuelKt"
    jvmArgs ${JSON.stringify(QUICK_JVM).slice(1, -1)}
    args project.url
    standardInput = System.in
}
`;

test("a Gradle project elsewhere resolves the jar, and plays the guide's duel", async (t) => {
  const cwd = scratch(t);
  const okhttp = dependencies.find((it) => basename(it).startsWith("okhttp"));
  const [stdlib, coroutines, ...others] = dependencies.filter((it) => it !== okhttp);
  mkdirSync(join(cwd, "central"));
  for (const it of [stdlib, coroutines]) symlinkSync(it, join(cwd, "central", basename(it)));
  symlinkSync(okhttp, join(cwd, "central/okhttp.jar"));
  writeFileSync(join(cwd, "settings.gradle"), "");
  writeFileSync(join(cwd, "build.gradle"), buildScript(others));
  writeFileSync(join(cwd, "Duel.kt"), fromGuide("kotlin"));

  const gradle = findProgram("gradle", "gradle/bin");
  const quick = ["-Xmx512m", ...QUICK_JVM].join(" ");
  const env = { ...process.env, GRADLE_USER_HOME: join(cwd, "home"), JAVA_OPTS: quick };
  const flags = ["--offline", "--no-daemon", "--quiet", `-Dorg.gradle.jvmargs=${quick}`];
  await playGuideDuel(t, (url) => [gradle, ...flags, "duel", `-Purl=${url}`], { cwd, env });
});

test("the client uses only classes that Android has at API 24", () => {
  const classes = execFileSync("unzip", ["-p", jar], { encoding: "latin1", maxBuffer: 1 << 26 });
  const used = classes.match(/java\/[a-z/]+\/[A-Z][a-z]\w*/g);
  assert.ok(used.includes("java/io/File"));
  const later = /^java\/(time|nio\/file|net\/http|util\/(Base64|concurrent\/Flow|Sequenced))/;
  assert.deepEqual(
    used.filter((name) => later.test(name)),
    [],
  );
});
