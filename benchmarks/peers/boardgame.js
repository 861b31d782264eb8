// Four-player Cucumber on boardgame.io. Usage: node boardgame.js ROUNDS [FOLDER]
const { Server, FlatFile, Origins } = require("boardgame.io/server");
const { INVALID_MOVE } = require("boardgame.io/core");

const [rounds, folder] = process.argv.slice(2);
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];
const DECK = [..."CDHS"].flatMap((suit) => RANKS.map((rank) => rank + suit));
const VALUE = Object.fromEntries(DECK.map((card, n) => [card, n % 13]));

function deal(G, random) {
  const cards = random.Shuffle(DECK);
  G.hands = [0, 1, 2, 3].map((seat) => cards.slice(6 * seat, 6 * seat + 6));
  G.turn = G.round++ % 4;
  return G;
}

function legal(G, seat) {
  const lowest = Math.min(...G.hands[seat].map((card) => VALUE[card]));
  return G.hands[seat].filter((card) => VALUE[card] >= G.best || VALUE[card] === lowest);
}

function play({ G, playerID, random }, card) {
  const seat = Number(playerID);
  if (!legal(G, seat).includes(card)) return INVALID_MOVE;
  G.hands[seat].splice(G.hands[seat].indexOf(card), 1);
  G.trick.push(card);
  if (VALUE[card] >= G.best) [G.best, G.taker] = [VALUE[card], seat];
  G.turn = (seat + 1) % 4;
  if (G.trick.length < 4) return;
  [G.trick, G.best, G.turn] = [[], -1, G.taker];
  if (G.hands[0].length > 1) return;
  const last = G.hands.map(([kept]) => VALUE[kept]);
  last.forEach((value, n) => (G.totals[n] += value - Math.min(...last)));
  deal(G, random);
}

const cucumber = {
  name: "cucumber",
  disableUndo: true,
  setup: ({ random }) => deal({ round: 0, trick: [], best: -1, totals: [0, 0, 0, 0] }, random),
  moves: { play: { move: play, client: false } },
  turn: { maxMoves: 1, order: { first: ({ G }) => G.turn, next: ({ G }) => G.turn } },
  endIf: ({ G }) => G.round > Number(rounds),
  playerView: ({ G, playerID }) => {
    const options = G.turn === Number(playerID) ? legal(G, G.turn) : null;
    return { ...G, hands: G.hands[playerID], options };
  },
};

const db = folder ? new FlatFile({ dir: folder, logging: false }) : undefined;
Server({ games: [cucumber], origins: [Origins.LOCALHOST], db })
  .run({ port: { port: 0, host: "127.0.0.1" } })
  .then(({ appServer }) => console.log(`listening ${appServer.address().port}`));
