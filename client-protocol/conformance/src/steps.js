// What a step can do, beyond giving the driver an order. README.md lists them.

import assert from "node:assert/strict";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { sees } from "../../js/src/index.js";
import { study } from "../../js/tests/support/server.js";
import { eventually } from "./device.js";
import { listOf, lookUp } from "./values.js";

const commandsOf = (value) => listOf(value).map((it) => (it.type ? it : { type: it }));

/** What a prediction must get right. */
const visible = ({ you, seats }) => ({ ...you, n: 0, seats });

export const SERVER_STEPS = {
  stop: (server) => server.kill("SIGTERM"),
  crash: (server) => server.kill(),
  start: (server, clock) => server.start(...(clock ? ["--clock-start", clock] : [])),
  back_up: (server, _, run) => (run.restore = server.backUp()),
  restore: (_, __, run) => run.restore(),
  invite: (server) => server.admin("invite"),
  vouch: async (_, { account, nonce: { nonce, hashed_nonce } }, { provider }) => ({
    provider: provider.id,
    id_token: await provider.idToken(account, hashed_nonce),
    nonce,
  }),
  audit: (server) => assert.equal(server.audit().status, 0),
};

export const DEVICE_STEPS = {
  close: (device) => device.close(),
  async kill(device) {
    await device.driver.kill();
    device.driver = undefined;
  },
  damage_storage({ directory }, text) {
    for (const file of readdirSync(directory)) writeFileSync(join(directory, file), text);
  },
  break_storage({ directory }) {
    rmSync(directory, { recursive: true });
    writeFileSync(directory, "");
  },
  mend_storage({ directory }) {
    rmSync(directory);
    mkdirSync(directory);
  },
  send: (device, commands) => device.order("send", { commands: commandsOf(commands) }),

  see: (device, pattern) => device.see(pattern),
  settle: (device) => device.settle(),
  async agree(device) {
    const { id } = (await device.settle()).view;
    let fresh, seen;
    const compare = async () => {
      [fresh, seen] = [await device.askServer(`/v1/games/${id}`), await device.settle()];
      return { lag: fresh.seq - seen.confirmed.seq };
    };
    await eventually(compare, { lag: 0 });
    assert.deepEqual(seen.confirmed, fresh);
    assert.deepEqual(seen.view, fresh);
  },
  async foresee(device, commands) {
    const release = device.proxy.hold();
    await DEVICE_STEPS.send(device, commands);
    const { view } = await device.look();
    release();
    assert.deepEqual(visible(view), visible((await device.settle()).confirmed));
  },
  see_on_server: (device, pattern, { values }) =>
    eventually(() => device.askServer(`/v1/games/${values.game.id}`), pattern),
  async save(device, paths, { values }) {
    const seen = await device.look();
    for (const [name, path] of Object.entries(paths)) {
      values[name] = lookUp(seen, path);
      assert.notEqual(values[name], undefined, `There is no ${path}.`);
    }
  },
  forget: (device) => (device.heard = []),
  pass: (_, ms) => eventually(() => ({ now: Date.now() }), { now: { $min: Date.now() + ms } }),
  async study(device, _, { values }) {
    const { givens, rules } = (await device.see({ "view.givens": { $not: null } })).view;
    const puzzle = study(givens, rules);
    const place = (move) => move && { type: "place", ...move };
    const [right, wrong] = [puzzle.right.map(place), place(puzzle.wrong)];
    const digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    Object.assign(values, puzzle, {
      right,
      wrong,
      duplicate: place(puzzle.duplicate),
      fix: right.find(({ cell }) => cell === wrong.cell),
      clash: right.find(({ cell, digit }) => digit === wrong.digit && sees(cell, wrong.cell)),
      free: right.filter(({ cell, digit }) => cell !== wrong.cell && digit !== wrong.digit),
      all_notes: right.map(({ cell }) => ({ type: "note", cell, digits })),
    });
  },

  down: ({ proxy }) => proxy.goDown(),
  up: ({ proxy }) => proxy.comeUp(),
  offline(device) {
    device.proxy.goDown();
    return device.see({ connection: "offline" });
  },
  silence: ({ proxy }) => proxy.silence(),
  reset: ({ proxy }) => proxy.reset(),
  cut: ({ network }) => network.cut(),
  lose: ({ proxy }, type) => void proxy.loseNext(type),
  lose_all({ proxy }, types) {
    proxy.tamper = (message) => (listOf(types).includes(message.type) ? undefined : message);
  },
  alter({ proxy }, { type, set }) {
    proxy.tamper = (message) => (message.type === type ? { ...message, ...set } : message);
  },
  inject: ({ proxy }, { close, ...message }) => proxy.inject(message, close),
  refuse({ proxy }, code) {
    proxy.loseNext("place").then(({ game_id, n }) => {
      proxy.inject({ type: "refused", game_id, n, code, message: code, next_n: n });
    });
  },
  spoil: ({ proxy }, { path, faults }) => proxy.spoilNext(path, ...faults),
  spoil_all({ proxy }, { path, fault }) {
    const { spoil } = proxy;
    proxy.spoil = (called) => (called === path ? fault : spoil(called));
  },
  mend({ proxy }) {
    proxy.tamper = (message) => message;
    proxy.spoil = () => undefined;
  },
};
