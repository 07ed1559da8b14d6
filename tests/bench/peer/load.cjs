// Plays the same random games on either server, and prints what it measured as JSON.
// A move counts once the opponent has seen it. Opening rooms and sockets is not timed.
const fs = require("node:fs");
const http = require("node:http");
const { once } = require("node:events");
const { setTimeout: sleep } = require("node:timers/promises");
const { io } = require("socket.io-client");
const WebSocket = require("ws");
const { drop, emptyBoard } = require("./four.cjs");

const { driver, url, tables, games, round, pid, pause = 0 } = JSON.parse(process.argv[2]);

let seed = 1 + round;
const random = (bound) => (seed = (seed * 48271) % 2147483647) % bound;

function randomGame() {
  const board = emptyBoard();
  const columns = [];
  for (let outcome = "on"; outcome === "on" || outcome === "refused"; ) {
    const column = random(7);
    outcome = drop(board, column, String(columns.length % 2));
    if (outcome !== "refused") columns.push(column);
  }
  return columns;
}

function call(agent, path, token, body) {
  const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
  return new Promise((resolve, reject) => {
    const request = http.request(url + path, { method: body ? "POST" : "GET", agent, headers }, (response) => {
      let text = "";
      response.on("data", (chunk) => (text += chunk));
      response.on("end", () => (response.statusCode < 300 ? resolve(JSON.parse(text)) : reject(new Error(text))));
    });
    request.on("error", reject).end(body && JSON.stringify(body));
  });
}

async function arcadeRoom(localAddress) {
  const agent = new http.Agent({ keepAlive: true, localAddress });
  const plan = { game: "connect-four", opponent: "open", config: { first: 0, turnSeconds: 300 } };
  const { code, hostToken } = await call(agent, "/api/rooms", null, plan);
  const room = `/api/rooms/${code}`;
  const tokens = [];
  for (const name of ["Ada", "Boris"]) {
    tokens.push((await call(agent, `${room}/claim`, null, { kind: "agent", name })).token);
    await call(agent, `${room}/ready`, tokens.at(-1), {});
  }
  await call(agent, `${room}/start`, hostToken, {});
  return { agent, room, tokens };
}

const move = (seq, column) => ({ actionId: `a${seq}`, expectedSeq: seq, action: { type: "drop", column } });

// Each driver opens a game, and gives a function that resolves once the opponent has seen a move.
const drivers = {
  async socket(localAddress) {
    const { room, tokens } = await arcadeRoom(localAddress);
    const seen = [];
    const sockets = [];
    for (const [seat, token] of tokens.entries()) {
      const options = { localAddress, headers: { Authorization: `Bearer ${token}` } };
      sockets.push(new WebSocket(`${url.replace("http", "ws")}${room}/socket`, options));
      await once(sockets[seat], "message");
      sockets[seat].on("message", (text) => {
        const frame = JSON.parse(text);
        if (frame.ok === false) throw new Error(text);
        if (frame.type === "view" && frame.events.length) seen[seat]?.();
      });
    }
    return (seq, column) =>
      new Promise((resolve) => {
        seen[1 - (seq % 2)] = resolve;
        sockets[seq % 2].send(JSON.stringify({ type: "action", ...move(seq, column) }));
      });
  },

  async http(localAddress) {
    const { agent, room, tokens } = await arcadeRoom(localAddress);
    let held;
    return async (seq, column) => {
      const opponent = held ?? call(agent, `${room}/wait?after=0&timeout=60`, tokens[1]);
      held = call(agent, `${room}/actions?wait=60`, tokens[seq % 2], move(seq, column));
      if ((await opponent).view.state.seq !== seq + 1) throw new Error("The opponent did not see the move");
    };
  },

  async peer() {
    const agent = new http.Agent();
    const { matchID } = await call(agent, "/games/four/create", null, { numPlayers: 2 });
    const credentials = [];
    for (const playerID of ["0", "1"]) {
      const joined = await call(agent, `/games/four/${matchID}/join`, null, { playerID, playerName: "Ada" });
      credentials.push(joined.playerCredentials);
    }
    const seen = [];
    const sockets = [];
    for (const seat of [0, 1]) {
      sockets.push(io(`${url}/four`, { transports: ["websocket"], forceNew: true }));
      sockets[seat].emit("sync", matchID, String(seat), credentials[seat], 2);
      await new Promise((resolve) => sockets[seat].once("sync", resolve));
      sockets[seat].on("update", (_, state) => seen[seat]?.(state._stateID));
    }
    return (seq, column) =>
      new Promise((resolve) => {
        const seat = seq % 2;
        seen[1 - seat] = (stateID) => stateID === seq + 1 && resolve();
        const payload = { type: "drop", args: [column], playerID: String(seat), credentials: credentials[seat] };
        sockets[seat].emit("update", { type: "MAKE_MOVE", payload }, seq, matchID, String(seat));
      });
  },
};

// The CPU time of all the server's threads, from the scheduler, which counts more finely than the process table.
function serverCpuMs() {
  const threads = pid ? fs.readdirSync(`/proc/${pid}/task`) : [];
  const nanoseconds = (thread) => parseInt(fs.readFileSync(`/proc/${pid}/task/${thread}/schedstat`, "utf8"));
  return threads.reduce((sum, thread) => sum + nanoseconds(thread), 0) / 1e6;
}

async function main() {
  const plans = Array.from({ length: tables }, () => Array.from({ length: games }, randomGame));
  const opened = await Promise.all(
    plans.map(async (plan, table) => {
      const plays = [];
      for (const _ of plan) plays.push(await drivers[driver](`127.2.${round % 250}.${table + 1}`));
      return plays;
    }),
  );
  await sleep(500);
  const waits = [];
  const cpuBefore = serverCpuMs();
  const start = performance.now();
  await Promise.all(
    plans.map(async (plan, table) => {
      for (const [game, columns] of plan.entries()) {
        for (const [seq, column] of columns.entries()) {
          const sent = performance.now();
          await opened[table][game](seq, column);
          waits.push(performance.now() - sent);
          if (pause) await sleep(pause);
        }
      }
    }),
  );
  const perSecond = (1000 * waits.length) / (performance.now() - start);
  const cpuMs = (serverCpuMs() - cpuBefore) / waits.length;
  console.log(JSON.stringify({ perSecond, cpuMs, medianMs: waits.sort((a, b) => a - b)[waits.length >> 1] }));
  process.exit(0);
}

setTimeout(() => {
  throw new Error("The run took more than five minutes");
}, 300_000);
main();
