import { once } from "node:events";
import { createServer, request as forward } from "node:http";
import { WebSocket, WebSocketServer } from "ws";

/** A bad network between one client and the server. */
export class Proxy {
  /** Every message that either side sent, lost or not. */
  messages = [];
  /** How many sockets the client has asked for. */
  attempts = 0;
  /** `(message) => message | undefined`: changes or loses a frame, in either direction. */
  tamper = (message) => message;
  /** `(path) => "lose_reply" | status | {status, code, retryAfter?} | undefined`: spoils a call. */
  spoil = () => undefined;

  #calls = [];
  #down = false;
  #held;
  #links = new Set();
  #http = createServer();

  async start(target) {
    const sockets = new WebSocketServer({ noServer: true });
    this.#http.on("request", (request, response) => this.#relayCall(target, request, response));
    this.#http.on("upgrade", (request, socket, head) => {
      this.attempts++;
      socket.on("error", () => {});
      if (this.#down) return socket.destroy();
      const far = new WebSocket(target.replace("http", "ws") + request.url);
      far.on("error", () => socket.destroy());
      far.on("open", () =>
        sockets.handleUpgrade(request, socket, head, (near) => this.#link(near, far, socket)),
      );
    });
    await once(this.#http.listen(0, "127.0.0.1"), "listening");
    this.url = `http://127.0.0.1:${this.#http.address().port}`;
    return this;
  }

  sent(type) {
    return this.messages.filter((message) => message.type === type);
  }

  /** The `Idempotency-Key` of each call to a path. */
  keysFor(path) {
    return this.#calls.filter((call) => call.path === path).map(({ key }) => key);
  }

  /** Holds every frame back until the function that it returns is called. */
  hold() {
    this.#held = [];
    return () => {
      for (const deliver of this.#held.splice(0)) deliver();
      this.#held = undefined;
    };
  }

  spoilNext(path, ...faults) {
    this.spoil = (called) => (called === path ? faults.shift() : undefined);
  }

  /** Loses the next message of a type, and resolves when it has. */
  loseNext(type) {
    return new Promise((resolve) => {
      this.tamper = (message) => {
        if (message.type !== type) return message;
        this.tamper = (later) => later;
        resolve(message);
      };
    });
  }

  /** Speaks to the client as the server, for what a healthy server does not say. */
  inject(message, closeCode) {
    for (const { near } of this.#links) {
      near.send(JSON.stringify(message));
      if (closeCode) near.close(closeCode);
    }
  }

  /** Leaves the open sockets open, and carries nothing more over them. */
  silence() {
    for (const link of this.#links) link.silent = true;
  }

  /** Ends the open sockets with a TCP reset. */
  reset() {
    for (const { socket } of this.#links) socket.resetAndDestroy();
  }

  goDown() {
    this.#down = true;
    for (const { near, far } of this.#links) [near, far].forEach((end) => end.terminate());
  }

  comeUp() {
    this.#down = false;
  }

  dispose() {
    this.goDown();
    this.#http.close();
    this.#http.closeAllConnections();
  }

  #link(near, far, socket) {
    const link = { near, far, socket, silent: false };
    this.#links.add(link);
    const carry = (from, to) => {
      from.on("error", () => {});
      from.on("message", (data) => {
        if (link.silent) return;
        this.messages.push(JSON.parse(data));
        const message = this.tamper(JSON.parse(data));
        const deliver = () => message && to.send(JSON.stringify(message));
        if (this.#held) this.#held.push(deliver);
        else deliver();
      });
      from.on("close", (code) => {
        if (link.silent && !this.#down) return;
        this.#links.delete(link);
        if (code === 1005 || code === 1006) to.terminate();
        else to.close(code);
      });
    };
    carry(near, far);
    carry(far, near);
  }

  #relayCall(target, request, response) {
    const fault = this.spoil(request.url);
    this.#calls.push({ path: request.url, key: request.headers["idempotency-key"] });
    if (this.#down) return response.destroy();
    if (fault?.code) {
      response.writeHead(fault.status, fault.retryAfter && { "retry-after": fault.retryAfter });
      return response.end(JSON.stringify({ code: fault.code, detail: "Not now." }));
    }
    if (typeof fault === "number") return response.writeHead(fault).end("<h1>Not the server</h1>");
    const { method, headers } = request;
    const call = forward(target + request.url, { method, headers, agent: false }, (reply) => {
      if (fault === "lose_reply") return reply.destroy() && response.destroy();
      reply.pipe(response.writeHead(reply.statusCode, reply.headers));
    });
    request.pipe(call).on("error", () => response.destroy());
  }
}
