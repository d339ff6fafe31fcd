// The server's side of OpenID Connect, against a real provider.

import assert from "node:assert/strict";
import { createHmac, createPublicKey } from "node:crypto";
import { after, before, test } from "node:test";
import { device, ownServer } from "./support/players.js";
import { Provider } from "./support/provider.js";
import { Server } from "./support/server.js";

const password = "plum kettle orbit 42";
const school = new Provider("school", "School");
const pear = new Provider("pear", "Pear", { likeApple: true });
const server = new Server();
let flags;

before(async () => {
  flags = await Provider.startAll(school, pear);
  await server.start(...flags);
  for (const provider of [school, pear]) provider.trust(server.url);
});
after(() => Promise.all([server, school, pear].map((it) => it.dispose())));

/** Not behind a proxy, since a provider sends browsers back to the server's own address. */
const visitor = async (t, on = server) => (await device(t, on, { url: on.url })).client;

async function proof(client, provider, account, { clientId, raw } = {}) {
  const { nonce, hashed_nonce } = await client.nonce();
  const id_token = await provider.idToken(account, raw ? nonce : hashed_nonce, clientId);
  return { provider: provider.id, id_token, nonce };
}

const signIn = async (client, provider, account, more) =>
  client.signInWith({ ...(await proof(client, provider, account)), ...more });

const link = async (client, provider, account, more) =>
  client.post("/v1/me/providers/link", { ...(await proof(client, provider, account)), ...more });

const unlink = (client, { id }, more) =>
  client.post("/v1/me/providers/unlink", { provider: id, ...more });

test("the server lists its providers and features", async (t) => {
  const { providers, features } = await (await visitor(t)).browse("/v1/server");
  assert.deepEqual(providers, [
    { id: "school", name: "School", web: true },
    { id: "pear", name: "Pear", web: true },
  ]);
  assert.ok(features.includes("oidc"));
});

test("an account goes by issuer and subject, and never by the address that they share", async (t) => {
  const ids = [];
  for (const [provider, account] of [
    [school, "one"],
    [school, "two"],
    [pear, "one"],
    [school, "one"],
  ])
    ids.push((await signIn(await visitor(t), provider, account)).id);
  assert.deepEqual([new Set(ids).size, ids[3]], [3, ids[0]]);
});

test("the nonce may be raw or hashed, and the issuer may lack its scheme", async (t) => {
  const client = await visitor(t);
  const { id } = await client.signInWith(await proof(client, school, "google", { raw: true }));
  const again = await proof(client, school, "google");
  const iss = school.issuer.replace("http://", "");
  const id_token = school.resign(again.id_token, { iss, azp: "an Android app" });
  assert.equal((await (await visitor(t)).signInWith({ ...again, id_token })).id, id);
});

test("a token that is wrong in any way is refused, with the reason", async (t) => {
  const client = await visitor(t);
  const good = await proof(client, school, "careful");
  const other = await proof(client, school, "careful");
  const changed = (...changes) => ({ id_token: school.resign(good.id_token, ...changes) });
  const withHeader = (header) =>
    `${Buffer.from(JSON.stringify(header)).toString("base64url")}.${good.id_token.split(".")[1]}`;
  const [{ privateKey, kid }] = school.keys;
  const publicKey = createPublicKey(privateKey).export({ type: "spki", format: "pem" });
  const confused = withHeader({ alg: "HS256", kid });
  const mac = createHmac("sha256", publicKey).update(confused).digest("base64url");
  const now = Math.floor(Date.now() / 1000);
  for (const [reason, changes] of [
    [/audience/, await proof(client, school, "careful", { clientId: "stranger" })],
    [/audience/, changed({ aud: ["app", "stranger"] })],
    [/another issuer/, changed({ iss: pear.issuer })],
    [/did not sign/, { provider: "pear" }],
    [/did not sign/, changed({}, {}, pear.keys[0].privateKey)],
    [/another nonce/, { nonce: other.nonce }],
    [/another nonce/, changed({ nonce: undefined })],
    [/not from this server/, { nonce: "made up", ...changed({ nonce: "made up" }) }],
    [/algorithm/, { id_token: `${withHeader({ alg: "none" })}.` }],
    [/algorithm/, { id_token: `${confused}.${mac}` }],
    [/algorithm/, changed({}, { alg: "RS512" })],
    [/expired/, changed({ exp: now - 120 })],
    [/not valid yet/, changed({ nbf: now + 600 })],
    [/lacks a claim/, changed({ exp: undefined })],
    [/lacks a claim/, changed({ sub: undefined })],
    [/subject/, changed({ sub: "x".repeat(256) })],
    [/no JWT/, { id_token: "" }],
  ]) {
    const refusal = { code: "bad_id_token", message: reason };
    await assert.rejects(client.signInWith({ ...good, ...changes }), refusal);
  }
  await assert.rejects(client.signInWith({ ...good, provider: "no" }), { code: "invalid_value" });
  assert.equal(client.player, undefined);
  await client.signInWith(good);
});

test("a nonce is taken once, also by many at the same moment", async (t) => {
  for (const round of ["to register", "to log in"]) {
    const clients = await Promise.all([0, 1, 2, 3].map(() => visitor(t)));
    const once = await proof(clients[0], school, "hasty");
    const all = await Promise.allSettled(clients.map((client) => client.signInWith(once)));
    const codes = all.map(({ reason }) => reason?.code).sort();
    assert.deepEqual(codes, [...Array(3).fill("bad_id_token"), undefined], round);
  }
});

test("a taken name can be changed without a new sign-in, and none is needed", async (t) => {
  const [first, second] = [await visitor(t), await visitor(t)];
  const guest = await second.signIn("Namesake");
  await first.register({ name: "Namesake", password });
  const chosen = await proof(first, school, "chooser");
  const chooser = await visitor(t);
  await assert.rejects(chooser.signInWith({ ...chosen, name: "Namesake" }), { code: "name_taken" });
  assert.equal((await chooser.signInWith({ ...chosen, name: "Chooser" })).name, "Chooser");
  const upgraded = await signIn(second, school, "namesake");
  assert.equal(upgraded.id, guest.id);
  assert.doesNotMatch(upgraded.name, /Namesake/);
});

test("a player links and unlinks, but keeps their last way in", async (t) => {
  const [client, other] = [await visitor(t), await visitor(t)];
  await other.signIn();
  await assert.rejects(link(other, pear, "guest"), { code: "not_registered" });
  await signIn(other, pear, "somebody else");
  const { id, name } = await signIn(client, school, "linker");
  await assert.rejects(signIn(client, pear, "linker"), { code: "already_registered" });
  await assert.rejects(link(client, pear, "somebody else"), { code: "identity_taken" });
  await assert.rejects(link(client, school, "a second one"), { code: "already_linked" });
  await assert.rejects(unlink(client, school), { code: "last_way_in" });
  const both = { has_password: false, providers: ["school", "pear"] };
  assert.deepEqual(await link(client, pear, "linker"), both);
  assert.equal((await signIn(await visitor(t), pear, "linker")).id, id);

  const tries = await Promise.allSettled([unlink(client, school), unlink(client, pear)]);
  assert.deepEqual(tries.map(({ reason }) => reason?.code).sort(), ["last_way_in", undefined]);
  const left = { id: (await client.get("/v1/me/providers")).providers[0] };
  assert.ok((await client.register({ name, password })).recovery_code);
  await assert.rejects(unlink(client, left), { code: "wrong_password" });
  assert.deepEqual(await unlink(client, left, { password }), { has_password: true, providers: [] });
  await assert.rejects(link(client, pear, "linker"), { code: "wrong_password" });
  await link(client, pear, "linker", { password });
  assert.equal((await other.login({ name, password })).id, id);
});

test("an account without a password is exported, banned, reset and deleted like any other", async (t) => {
  const client = await visitor(t);
  const { id, name } = await signIn(client, school, "leaver");
  const [{ issuer, subject }] = (await client.get("/v1/me/export")).identities;
  assert.deepEqual([issuer, subject], [school.issuer, "leaver"]);
  await assert.rejects((await visitor(t)).login({ name, password: "" }), {
    code: "wrong_password",
  });
  server.admin("ban", id);
  await assert.rejects(signIn(await visitor(t), school, "leaver"), { code: "banned" });
  server.admin("unban", id);
  await client.deleteAccount();
  const next = await signIn(client, school, "leaver");
  assert.notEqual(next.id, id);

  server.admin("reset-password", next.id);
  assert.notEqual((await signIn(await visitor(t), school, "leaver")).id, next.id);
});

test("a thief's provider is shut out by unlinking it, and by the recovery code", async (t) => {
  const [owner, name] = [await visitor(t), "Robbed"];
  const { id } = await owner.signIn();
  const { recovery_code } = await owner.register({ name, password });
  await link(owner, pear, "thief", { password });
  const thief = await visitor(t);
  assert.equal((await signIn(thief, pear, "thief")).id, id);
  await unlink(owner, pear, { password });
  await assert.rejects(thief.me(), { code: "signed_out" });

  await link(owner, pear, "thief", { password });
  await (await visitor(t)).recover({ name, recovery_code, password: `new ${password}` });
  assert.notEqual((await signIn(await visitor(t), pear, "thief")).id, id);
});

for (const provider of [school, pear]) {
  test(`the code flow of ${provider.name} gives a token only for its own nonce, and once`, async (t) => {
    const client = await visitor(t);
    const begin = async () => {
      const { url, state, nonce } = await client.startCodeFlow(provider.id);
      assert.ok(!url.includes(nonce));
      assert.equal(url.includes("response_mode=form_post"), provider.likeApple);
      const back = await provider.visit(url, "browser");
      assert.equal(back.state, state);
      return { provider: provider.id, code: back.code, nonce };
    };
    const [own, stolen] = [await begin(), await begin()];
    const refusal = { code: "bad_id_token" };
    await assert.rejects(client.exchangeCode({ ...own, code: stolen.code }), refusal);
    const id_token = await client.exchangeCode(own);
    await assert.rejects(client.exchangeCode(own), refusal);
    await client.signInWith({ provider: provider.id, id_token, nonce: own.nonce });
    assert.ok((await client.me()).registered);
  });
}

test("new keys are fetched, withdrawn ones are dropped, and a provider may be down", async (t) => {
  const flaky = new Provider("flaky", "Flaky");
  t.after(() => flaky.dispose());
  const itsFlags = await Provider.startAll(flaky);
  const own = await ownServer(t, ...itsFlags);
  const client = await visitor(t, own);
  const proofs = [];
  for (let count = 0; count < 3; count++) proofs.push(await proof(client, flaky, "patient"));

  flaky.goDown();
  const down = { code: "provider_unavailable", status: 503, message: /Flaky/ };
  await Promise.all(
    [client.signInWith(proofs[0]), client.startCodeFlow("flaky")].map((it) =>
      assert.rejects(it, down),
    ),
  );
  await flaky.comeUp();
  const { id } = await client.signInWith(proofs[0]);
  flaky.goDown();
  assert.equal((await client.signInWith(proofs[1])).id, id);

  await flaky.comeUp();
  flaky.rotateKeys();
  assert.equal((await signIn(client, flaky, "patient")).id, id);
  const before = flaky.fetches;
  const withdrawn = () => assert.rejects(client.signInWith(proofs[2]), { message: /did not sign/ });
  await Promise.all(Array.from({ length: 20 }, withdrawn));
  assert.ok(flaky.fetches - before < 10, "Those who wait share a fetch.");
});

test("closed registration and a private server let no newcomer in by a provider", async (t) => {
  const own = await ownServer(t, ...flags);
  const { id } = await signIn(await visitor(t, own), school, "member");
  const [guest, insider] = [await visitor(t, own), await visitor(t, own)];
  await guest.signIn();

  await own.kill();
  await own.start(...flags, "--close-registration");
  assert.equal((await signIn(insider, school, "member")).id, id);
  await link(insider, pear, "member");
  for (const client of [guest, await visitor(t, own)])
    await assert.rejects(signIn(client, school, "newcomer"), { code: "registration_closed" });

  await own.kill();
  await own.start(...flags, "--private");
  assert.equal((await signIn(await visitor(t, own), pear, "member")).id, id);
  await signIn(guest, school, "a guest who is in");
  const newcomer = await visitor(t, own);
  const knock = await proof(newcomer, school, "newcomer");
  await assert.rejects(newcomer.signInWith(knock), { code: "private_server" });
  await newcomer.signInWith({ ...knock, access_code: own.admin("invite").trim() });
});
