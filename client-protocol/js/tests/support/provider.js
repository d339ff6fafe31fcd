import { createHash, generateKeyPairSync, randomUUID, sign, verify } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import OidcProvider from "oidc-provider";

const SECRET = "a secret with spaces, a % and a +, of over 32 bytes";
const APP_ADDRESS = "com.example.ninefold:/done";
const LOGIN_PAGE = `<!doctype html><html lang="en"><title>Provider</title><link rel="icon" href="data:,">
  <form><label>Account <input name="account"></label>
  <button>Allow</button><button name="deny" value="yes">Deny</button></form>`;

const encode = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const decode = (text) => JSON.parse(Buffer.from(text, "base64url"));

function newKey() {
  const { privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 });
  return { privateKey, kid: randomUUID() };
}

/**
 * A real OpenID Connect provider on loopback. As `localhost`, it is another site than the server.
 *
 * `likeApple` takes the secret only as a signed JWT in the form, and answers by `form_post`. The
 * other kind takes a fixed secret by Basic authentication, and answers in the query.
 */
export class Provider {
  keys = [newKey()];
  /** How often its keys have been fetched. */
  fetches = 0;
  #folder = mkdtempSync(join(tmpdir(), "ninefold-provider-"));
  #http = createServer((request, response) => this.#answer(request, response));
  #teamKey = generateKeyPairSync("ec", { namedCurve: "P-256" });
  #serverUrl = "http://127.0.0.1";
  #oidc;

  constructor(id, name, { likeApple = false } = {}) {
    Object.assign(this, { id, name, likeApple });
  }

  /** Starts providers, and gives the flags of a server that uses them. */
  static async startAll(...providers) {
    for (const provider of providers) await provider.comeUp();
    const file = join(providers[0].#folder, "providers.json");
    writeFileSync(file, JSON.stringify(providers.map((it) => it.#settings())));
    return ["--oidc-providers", file];
  }

  /** Registers the server's address as the one that browsers come back to. */
  trust(serverUrl) {
    this.#serverUrl = serverUrl;
    this.#configure();
  }

  /** Signs with a new key from now on, and withdraws the old. */
  rotateKeys() {
    this.keys = [newKey()];
    this.#configure();
  }

  async comeUp() {
    await once(
      this.#http.listen(this.issuer ? new URL(this.issuer).port : 0, "127.0.0.1"),
      "listening",
    );
    this.issuer = `http://localhost:${this.#http.address().port}`;
    this.#configure();
  }

  goDown() {
    this.#http.close();
    this.#http.closeAllConnections();
  }

  dispose() {
    this.goDown();
    rmSync(this.#folder, { recursive: true });
  }

  /** What the provider's kit gives an app: an ID token, by a code flow of the app's own. */
  async idToken(account, nonce, client_id = "app") {
    const code_verifier = randomUUID().repeat(2);
    const shared = { client_id, redirect_uri: APP_ADDRESS };
    const query = new URLSearchParams({
      ...shared,
      nonce,
      response_type: "code",
      scope: "openid email",
      code_challenge: createHash("sha256").update(code_verifier).digest("base64url"),
      code_challenge_method: "S256",
    });
    const { code } = await this.visit(`${this.issuer}/auth?${query}`, account);
    const fields = { ...shared, code, code_verifier, grant_type: "authorization_code" };
    const body = new URLSearchParams(fields);
    return (await (await fetch(`${this.issuer}/token`, { method: "POST", body })).json()).id_token;
  }

  /** Logs in as a browser would, and gives the fields that it is sent back with. */
  async visit(address, account) {
    const cookies = [];
    let url = new URL(address);
    while (url.origin === this.issuer) {
      if (url.pathname.startsWith("/interaction/")) url.searchParams.set("account", account);
      const headers = { cookie: cookies.join("; ") };
      const reply = await fetch(url, { headers, redirect: "manual" });
      cookies.unshift(...reply.headers.getSetCookie().map((it) => it.split(";")[0]));
      if (!reply.headers.has("location")) {
        const inputs = (await reply.text()).matchAll(/name="(\w+)" value="(.*?)"/g);
        return Object.fromEntries([...inputs].map(([, name, value]) => [name, value]));
      }
      url = new URL(reply.headers.get("location"), url);
    }
    return Object.fromEntries(url.searchParams);
  }

  /** A token of the provider's with other claims or another header, signed again. */
  resign(idToken, claims, header = {}, key = this.keys[0].privateKey) {
    const [head, body] = idToken.split(".", 2).map(decode);
    const text = `${encode({ ...head, ...header })}.${encode({ ...body, ...claims })}`;
    const hash = `sha${(header.alg ?? head.alg).slice(2)}`;
    return `${text}.${sign(hash, Buffer.from(text), key).toString("base64url")}`;
  }

  #settings() {
    const file = join(this.#folder, "AuthKey.p8");
    writeFileSync(file, this.#teamKey.privateKey.export({ type: "pkcs8", format: "pem" }));
    const proof = this.likeApple
      ? { signing_key: { team_id: "TEAM", key_id: "KEY", file } }
      : { client_secret: SECRET };
    const { id, name, issuer } = this;
    return { id, name, issuer, client_ids: ["app"], web: { client_id: "web", ...proof } };
  }

  #configure() {
    const method = this.likeApple ? "client_secret_post" : "client_secret_basic";
    const app = { application_type: "native", redirect_uris: [APP_ADDRESS] };
    this.#oidc = new OidcProvider(this.issuer, {
      clients: [
        ...["app", "stranger"].map((client_id) => ({
          ...app,
          client_id,
          token_endpoint_auth_method: "none",
        })),
        {
          client_id: "web",
          client_secret: SECRET,
          token_endpoint_auth_method: method,
          redirect_uris: [`${this.#serverUrl}/oidc/${this.id}`],
        },
      ],
      clientAuthMethods: ["none", method],
      jwks: {
        keys: this.keys.map(({ privateKey, kid }) => ({
          ...privateKey.export({ format: "jwk" }),
          kid,
        })),
      },
      // Everyone has the same address, which must not make them one player.
      findAccount: (_, sub) => ({
        accountId: sub,
        claims: () => ({ sub, email: "a@example.org" }),
      }),
      claims: { email: ["email"] },
      conformIdTokenClaims: false,
      pkce: { required: () => true },
      // Cookies ignore ports, and so would be shared between two providers.
      cookies: { keys: [SECRET], names: { session: this.id } },
      features: { devInteractions: { enabled: false } },
      ttl: { AccessToken: 600, Grant: 600, IdToken: 600, Interaction: 600, Session: 600 },
    });
    if (this.likeApple) this.#oidc.Client.prototype.compareClientSecret = (it) => this.#isTeams(it);
    this.#oidc.use(async (context, next) => {
      await next();
      if (context.oidc?.route === "jwks") this.fetches++;
      if (context.oidc?.route === "discovery" && !this.likeApple)
        context.body.response_modes_supported = ["query"];
    });
  }

  /** What Apple asks of a client secret. */
  #isTeams(secret) {
    const [head, body, signature] = secret.split(".");
    const [{ alg, kid }, { iss, sub, aud, iat, exp }] = [decode(head), decode(body)];
    const key = { key: this.#teamKey.publicKey, dsaEncoding: "ieee-p1363" };
    return (
      [alg, kid, iss, sub, aud].join() === `ES256,KEY,TEAM,web,${this.issuer}` &&
      exp > Date.now() / 1000 &&
      exp - iat <= 15_777_000 &&
      verify("sha256", Buffer.from(`${head}.${body}`), key, Buffer.from(signature, "base64url"))
    );
  }

  async #answer(request, response) {
    const { pathname, searchParams: query } = new URL(request.url, this.issuer);
    if (!pathname.startsWith("/interaction/")) return this.#oidc.callback()(request, response);
    if (!query.has("account"))
      return response.writeHead(200, { "content-type": "text/html" }).end(LOGIN_PAGE);
    const { params } = await this.#oidc.interactionDetails(request, response);
    const accountId = query.get("account");
    const grant = new this.#oidc.Grant({ accountId, clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    const allowed = { login: { accountId }, consent: { grantId: await grant.save() } };
    const result = query.has("deny") ? { error: "access_denied" } : allowed;
    await this.#oidc.interactionFinished(request, response, result);
  }
}
