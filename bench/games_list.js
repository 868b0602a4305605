// Times the section Games of `zertz gui` with many games stored.
// Usage: node bench/games_list.js [GAMES]     It needs `npm ci`, chromium and build/zertz.
import { launchBrowser, Player } from "../tests/web/browser.js";
import { startServer } from "../tests/web/server.js";

const ROUNDS = 7;
const PLIES = 27;

/** A record of the usual length, under names that make each copy another game. */
async function recordsOf(server, count) {
  const moves = [];
  for (let state; moves.length < PLIES && (state = await server.describe({ moves })).legal.length;)
    moves.push(state.legal[(moves.length * 7919) % state.legal.length]);
  const record = (index) => ({
    board: "37",
    tags: { Player1: `Host ${index % 97}`, Player2: `Guest ${index}`, Date: "2024.03.09" },
    moves: moves.map((move) => ({ move })),
  });
  const { position, variant, isolation } = await server.describe({});
  const games = Array.from({ length: count }, (_, index) => ({
    ...record(index),
    start: position,
    variant,
    isolation,
  }));
  return JSON.stringify({ games });
}

/** Runs in the page, and gives the milliseconds that storing took. */
async function store(json) {
  const { gameStore } = await import("./storage/game-store.js");
  const games = (await import("./library/record.js")).gamesFrom(json);
  const start = performance.now();
  await gameStore.import(games);
  return performance.now() - start;
}

/** Runs in the page. Gives the milliseconds from each step until the frame that answers it. */
async function timeSteps(count) {
  const find = (selector) => document.querySelector(selector);
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const time = async (act, isDone) => {
    const start = performance.now();
    act();
    do await frame();
    while (!isDone());
    return performance.now() - start;
  };
  const search = () => {
    find("[type=search]").value = `guest ${count - 1}`;
    find("[type=search]").dispatchEvent(new Event("input"));
  };
  return {
    "show the list": await time(
      () => find('[href="#games"]').click(),
      () => find(".entry"),
    ),
    "search it": await time(search, () => find(".entry").textContent.includes(count - 1)),
    "open a game": await time(
      () => find(".entry").click(),
      () => find(".moves .main"),
    ),
  };
}

const count = Number(process.argv[2] ?? 5000);
if (!Number.isInteger(count) || count < 2) {
  console.error("Usage: node bench/games_list.js [GAMES]");
  process.exit(2);
}
const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const player = await Player.arrive(browser, server);
  const { page } = player;
  await player.visit("Analyse");
  await player.stopEngine();
  const times = { "store them all": [await page.evaluate(store, await recordsOf(server, count))] };
  for (let round = 0; round < ROUNDS; round++) {
    await page.reload();
    await player.sees("Safety map");
    for (const [step, time] of Object.entries(await page.evaluate(timeSteps, count)))
      (times[step] ??= []).push(time);
  }
  const rows = Object.entries(times).map(([step, all]) => {
    const sorted = all.map(Math.round).sort((a, b) => a - b);
    return [step, { "median ms": sorted[sorted.length >> 1], "worst ms": sorted.at(-1) }];
  });
  console.table(Object.fromEntries(rows));
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
