// The least that Colyseus needs for a four-player dice game. It keeps rooms in memory only.
// By default each room looks for changes every 50 ms. With `eager`, it sends a patch after each move.
import { Room, Server } from "@colyseus/core";
import { ArraySchema, schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const SEATS = 4;
const DAY_MS = 86_400_000;
const eager = process.argv.includes("eager");

const State = schema({ key: "string", turn: "uint8", dice: ["uint8"], scores: ["uint16"] });

class Dice extends Room {
  maxClients = SEATS;

  onCreate() {
    this.state = new State({ key: "", turn: 0, dice: new ArraySchema(), scores: new ArraySchema(0, 0, 0, 0) });
    if (eager) {
      // With no patch rate and no simulation, each room would start a timer at 60 Hz.
      this.setSimulationInterval(() => {}, DAY_MS);
      this.patchRate = null;
    }
    this.onMove("roll", ({ dice }) => {
      for (let die = 0; die < 5; die++) dice.push(1 + Math.floor(6 * Math.random()));
    });
    this.onMove("place", (state) => {
      state.scores[state.turn] += state.dice[0];
      state.dice.clear();
      state.turn = (state.turn + 1) % SEATS;
    });
  }

  onMove(name, play) {
    this.onMessage(name, (client, key) => {
      if (client !== this.clients[this.state.turn]) return;
      play(this.state);
      this.state.key = key;
      if (eager) this.broadcastPatch();
    });
  }
}

const transport = new WebSocketTransport();
const server = new Server({ transport, greet: false });
server.define("dice", Dice);
await server.listen(0, "127.0.0.1");
console.log(transport.server.address().port);
