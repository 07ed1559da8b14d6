// The peer: Connect Four on boardgame.io, with every move stored in PostgreSQL.
const { PostgresStore } = require("bgio-postgres");
const { INVALID_MOVE } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");
const { drop, emptyBoard } = require("./four.cjs");

const game = {
  name: "four",
  setup: () => ({ board: emptyBoard(), winner: null }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop: ({ G, playerID }, column) => {
      const outcome = drop(G.board, column, playerID);
      if (outcome === "refused") return INVALID_MOVE;
      if (outcome !== "on") G.winner = outcome === "won" ? playerID : "draw";
    },
  },
  endIf: ({ G }) => G.winner && { winner: G.winner },
  disableUndo: true,
};

const [port, database] = process.argv.slice(2);
const db = new PostgresStore(database, { logging: false, pool: { max: 10 } });
Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run(Number(port), () => console.log("ready"));
