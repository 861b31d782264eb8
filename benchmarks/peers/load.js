// The load for both servers: four bare sockets a table, and a move as soon as one is due.
// It reads {kind, port, tables, moves, rate} as JSON, and prints the moves a second and the p99.
const WebSocket = require("ws");

const { kind, port, tables, moves, rate } = JSON.parse(require("fs").readFileSync(0, "utf8"));
const latencies = [];
const turns = []; // of those who were due before the start
let started = 0;

// Each protocol calls `due` with a function that sends a move, and `saved` when one is acknowledged.
const PROTOCOLS = {
  gurka({ id, tokens }, seat, due, saved, ready) {
    const headers = { Authorization: `Bearer ${tokens[seat]}` };
    const socket = new WebSocket(`ws://127.0.0.1:${port}/api/matches/${id}/live`, { headers });
    let waiting = false;
    socket.on("message", (data) => {
      const told = JSON.parse(data);
      if (told.type === "refused") throw new Error(told.message);
      if (told.type === "saved") (waiting = false), saved();
      if (!waiting && told.ask) {
        waiting = true;
        const move = { id: String(told.version), version: told.version, play: told.ask.options.at(-1) };
        due(() => socket.send(JSON.stringify(move)));
      }
      if (told.type === "hello") ready();
    });
  },
  boardgame({ id }, seat, due, saved, ready) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`);
    const emit = (...event) => socket.send(`42/cucumber,${JSON.stringify(event)}`);
    const playerID = String(seat);
    let sentAt = null;
    socket.on("message", (data) => {
      const text = data.toString();
      if (text === "2") return socket.send("3");
      if (text[0] === "0") return socket.send("40/cucumber,");
      if (text.startsWith("40")) return emit("sync", id, playerID, null, 4);
      const [name, , body] = JSON.parse(text.slice(text.indexOf(",") + 1));
      const state = name === "sync" ? body.state : name === "update" && body;
      if (!state) return;
      if (sentAt !== null && state._stateID > sentAt) (sentAt = null), saved();
      if (sentAt === null && state.G.options && !state.ctx.gameover) {
        sentAt = state._stateID;
        const payload = { type: "play", args: [state.G.options.at(-1)], playerID };
        due(() => emit("update", { type: "MAKE_MOVE", payload }, state._stateID, id, playerID));
      }
      if (name === "sync") ready();
    });
  },
};

function finish() {
  const seconds = (performance.now() - started) / 1000;
  latencies.sort((a, b) => a - b);
  const p99 = latencies[Math.floor(latencies.length * 0.99)];
  console.log(JSON.stringify({ rate: latencies.length / seconds, p99 }));
  process.exit();
}

function join(table, number, seat, ready) {
  let sentAt = 0;
  const due = (send) => {
    if (!table.seated) return (table.lead = () => due(send));
    if (table.made < 0) return table.made++, send();
    if (!started) return turns.push(() => due(send));
    if (table.made === moves) return;
    // At a set rate each move has its time. If it is late, the wait counts as latency.
    const planned = rate ? started + ((table.made * tables.length + number) * 1000) / rate : 0;
    const wait = planned - performance.now();
    const go = () => ((sentAt = rate && wait <= 0 ? planned : performance.now()), send());
    table.made++;
    wait > 0 ? setTimeout(go, wait) : go();
  };
  const saved = () => sentAt && latencies.push(performance.now() - sentAt) === moves * tables.length && finish();
  PROTOCOLS[kind](table, seat, due, saved, ready);
}

(async () => {
  setTimeout(() => {
    throw new Error(`${kind} stalled: ${turns.length} tables ready, ${latencies.length} moves saved`);
  }, 300_000);
  for (const [number, table] of tables.entries()) {
    // Unmeasured moves warm the server up, and spread the tables over their rounds.
    table.made = -20 - ((number * 7) % 20);
    for (const seat of [0, 1, 2, 3]) await new Promise((ready) => join(table, number, seat, ready));
    // On files, boardgame.io never tells a seat of a move made while that seat was joining.
    table.seated = true;
    table.lead();
  }
  do await new Promise((settled) => setTimeout(settled, 500));
  while (turns.length < tables.length);
  started = performance.now();
  turns.forEach((turn) => turn());
})();
