import assert from "node:assert/strict";
import { createECDH, createPublicKey, randomBytes, verify } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import ece from "http_ece";

/** A push service and its one browser, on loopback. The server needs `--push-hosts 127.0.0.1`. */
export class PushService {
  /** Each as `{message, headers, claims, key, recordSize}`, decrypted and with its signature checked. */
  received = [];
  #browser = createECDH("prime256v1");
  #secret = randomBytes(16);
  #server = createServer(async (request, response) => {
    const [body, { headers }] = [await buffer(request), request];
    const keys = { version: "aes128gcm", privateKey: this.#browser, authSecret: this.#secret };
    const message = JSON.parse(ece.decrypt(body, keys));
    const recordSize = body.readUInt32BE(16);
    this.received.push({ message, headers, recordSize, ...readVapid(headers.authorization) });
    response.writeHead(201).end();
  });

  async start() {
    this.#browser.generateKeys();
    await once(this.#server.listen(0, "127.0.0.1"), "listening");
    return this;
  }

  get subscription() {
    const p256dh = this.#browser.getPublicKey("base64url");
    const endpoint = `http://127.0.0.1:${this.#server.address().port}/push`;
    return { endpoint, keys: { p256dh, auth: this.#secret.toString("base64url") } };
  }

  dispose() {
    this.#server.close();
    this.#server.closeAllConnections();
  }
}

function readVapid(authorization) {
  const [, signed, signature, key] = /^vapid t=(.+)\.(.+), k=(.+)$/.exec(authorization);
  const point = Buffer.from(key, "base64url");
  const [x, y] = [1, 33].map((at) => point.subarray(at, at + 32).toString("base64url"));
  const signer = createPublicKey({ format: "jwk", key: { kty: "EC", crv: "P-256", x, y } });
  const options = { key: signer, dsaEncoding: "ieee-p1363" };
  assert.ok(verify("sha256", Buffer.from(signed), options, Buffer.from(signature, "base64url")));
  return { key, claims: JSON.parse(Buffer.from(signed.split(".")[1], "base64url")) };
}
