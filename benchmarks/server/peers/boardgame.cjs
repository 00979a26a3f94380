// The least that boardgame.io needs for a four-player dice game. It keeps matches in memory only.
const { Server } = require("boardgame.io/server");

const game = {
  name: "dice",
  minPlayers: 4,
  maxPlayers: 4,
  setup: () => ({ dice: [], scores: [0, 0, 0, 0] }),
  moves: {
    roll: ({ G, random }) => {
      G.dice = random.D6(5);
    },
    place: ({ G, playerID, events }) => {
      G.scores[playerID] += G.dice[0];
      G.dice = [];
      events.endTurn();
    },
  },
};

Server({ games: [game], origins: [] })
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(appServer.address().port));
