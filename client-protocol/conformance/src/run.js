import assert from "node:assert/strict";
import { seeded } from "../../js/tests/support/random.js";
import { minutesAgo, Server } from "../../js/tests/support/server.js";
import { Device } from "./device.js";
import { Driver } from "./driver.js";
import { DEVICE_STEPS, SERVER_STEPS } from "./steps.js";
import { evaluate, mismatch } from "./values.js";

/** The orders whose reply is the game that later steps are about. */
const GIVE_GAME = ["create", "accept", "rematch", "play_on"];
const TAKE_GAME_ID = ["join", "rematch", "play_on"];
const TAKE_CODE = ["accept", "invite"];

/** One play of a scenario. */
export class Run {
  #scenario;
  #shared;
  #server;
  #devices = new Map();
  #ownDrivers = [];

  constructor(scenario, shared) {
    this.#scenario = scenario;
    this.#shared = shared;
    this.#server = scenario.server ? new Server(...(scenario.server.flags ?? [])) : shared.server;
    this.values = { it: scenario.value };
    this.pick = seeded(Number(process.env.SEED ?? 0) + (scenario.value?.seed ?? 1));
  }

  async play() {
    const { server, steps } = this.#scenario;
    if (server?.provider) {
      // Loading it takes a while, and few scenarios need it.
      const { Provider } = await import("../../js/tests/support/provider.js");
      this.provider = new Provider("school", "School");
      await this.#server.start(...(await Provider.startAll(this.provider)));
    } else if (server?.minutes_ago) await this.#server.start(...minutesAgo(server.minutes_ago));
    else if (server) await SERVER_STEPS.start(this.#server, server.clock);
    await this.#playAll(steps);
  }

  async dispose() {
    await Promise.allSettled([...this.#devices.values()].map((device) => device.dispose()));
    for (const driver of this.#ownDrivers) await driver.kill();
    if (this.#scenario.server) await this.#server.dispose();
    this.provider?.dispose();
  }

  async #playAll(steps) {
    for (const [index, step] of steps.entries()) {
      try {
        await this.#playOne(typeof step === "string" ? { [step]: undefined } : step);
      } catch (error) {
        const failure = new Error(`Step ${index + 1}, ${JSON.stringify(step)}\n${error.message}`);
        throw Object.assign(failure, { stack: failure.message });
      }
    }
  }

  async #playOne(step) {
    if (step.use) {
      this.values.with = evaluate(step.with ?? {}, this);
      return this.#playAll(this.#shared.setups[step.use]);
    }
    if (step.steps) {
      for (const item of evaluate(step.for, this) ?? Array(step.repeat)) {
        this.values.item = item;
        await this.#playAll(step.steps);
      }
      return;
    }
    const { as, fails, returns, ...action } = step;
    const [[words, written]] = Object.entries(action);
    const [who, verb] = words.split(" ");
    for (const name of who.split("+")) {
      const acting = this.#act(name, verb, evaluate(written, this));
      const reply = await (fails
        ? assert.rejects(acting, { code: evaluate(fails, this) })
        : acting);
      if (GIVE_GAME.includes(verb) && !fails) this.values.game = reply;
      if (as) this.values[as] = reply;
      const problem = returns && mismatch(reply, evaluate(returns, this));
      if (problem) throw new Error(problem);
    }
  }

  async #act(name, verb, details) {
    if (name === "server") return SERVER_STEPS[verb](this.#server, details, this);
    const isNew = !this.#devices.has(name);
    if (isNew) await this.#addDevice(name, verb === "open" ? details : undefined);
    const device = this.#devices.get(name);
    if (isNew || verb === "open") await device.open(this.#driverFor(name, isNew));
    if (verb === "open") return undefined;
    if (verb in DEVICE_STEPS) return DEVICE_STEPS[verb](device, details, this);
    const { game } = this.values;
    return device.order(verb, {
      ...(TAKE_GAME_ID.includes(verb) && { game_id: game?.id }),
      ...(TAKE_CODE.includes(verb) && { code: game?.invite_code }),
      ...details,
    });
  }

  async #addDevice(name, { copy_of, ...settings } = {}) {
    const device = new Device();
    this.#devices.set(name, device);
    await device.setUp(this.#server, { ...settings, copyOf: this.#devices.get(copy_of) });
  }

  /** An app that will be killed starts in a process of its own. */
  #driverFor(name, isNew) {
    if (!isNew || !this.#scenario.steps.includes(`${name} kill`)) return this.#shared.driver;
    this.#ownDrivers.push(new Driver(this.#shared.command));
    return this.#ownDrivers.at(-1);
  }
}
