// A Colyseus room that acknowledges each move and forwards the public ones. It checks and stores
// nothing. Usage: node server.js PORT

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** @typedef {import("@colyseus/core").Client} Client */
/** @typedef {{ game_id: string, n: number }} Command */

// A `patchRate` of 0 or null swaps the patch timer for a 60 Hz clock. This one never fires.
const NEVER_MS = 2 ** 31 - 1;

class Duel extends Room {
  seq = 0;

  onCreate() {
    this.patchRate = NEVER_MS;
    this.onMessage("ready", (client, command) => {
      client.userData = { filled: 0 };
      this.relay(client, command, 0);
    });
    this.onMessage("note", (client, command) => this.relay(client, command, 0));
    this.onMessage("place", (client, command) => this.relay(client, command, 1));
    // The reference duel undoes only placements.
    this.onMessage("undo", (client, command) => this.relay(client, command, -1));
  }

  /**
   * @param {Client} client
   * @param {Command} command
   * @param {number} change in the count of filled cells
   */
  relay(client, { game_id, n }, change) {
    const seq = ++this.seq;
    client.send("ack", { game_id, n, seq });
    if (change === 0) return;
    const filled = (client.userData.filled += change);
    const seat = this.clients.indexOf(client);
    this.broadcast("progress", { game_id, seq, seat, filled }, { except: client });
  }
}

const server = new Server({ transport: new WebSocketTransport({ pingInterval: 0 }), greet: false });
server.define("duel", Duel);
await server.listen(Number(process.argv[2]), "127.0.0.1", 4096);
console.log("ready");
