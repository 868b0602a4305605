// Nothing loses a game: a reload, a restart, a dead engine.
import assert from "node:assert/strict";
import { test } from "node:test";
import { Player } from "./browser.js";
import { startServer, until } from "./server.js";
import { browser, OWN_WINDOW, scenario, server } from "./session.js";

const searching = () => server.engines().filter((engine) => engine.searching);

async function twoMoves(player, move = "Wd4,a1") {
  await player.move(move);
  await player.sees("Your move.");
  return { moves: await player.moves(), position: await player.position() };
}

scenario("a reload in mid-game, and a new game, keep the old one", async (player, page) => {
  const { moves, position } = await twoMoves(player);
  await page.reload();
  await player.reaches(position);
  assert.deepEqual(await player.moves(), moves);
  await player.press("New game");
  await player.start("48 rings");
  await player.visit("Games");
  await page.getByRole("button", { name: /2 moves/ }).click();
  await player.sees("Your move.");
  await player.reaches(position);
});

scenario("an engine that is killed in mid-search is replaced, and moves", async (player) => {
  await player.press("New game");
  await player.start("10", "30+20");
  await player.move("Wd4,a1");
  // On this clock it thinks for many seconds.
  const [victim] = await until("the engine searches", () => searching().length && searching());
  process.kill(victim.pid, "SIGKILL");
  await until("another has taken over", () => searching().some(({ pid }) => pid !== victim.pid));
  assert.deepEqual(await player.moves(), ["Wd4,a1"]);
  await player.press("New game");
  await player.start("10", "None");
  await player.move("Wd4,a1");
  for (const { pid } of server.engines()) process.kill(pid, "SIGKILL");
  await player.sees("Your move.");
  assert.equal((await player.moves()).length, 2);
});

scenario(
  "an engine that keeps failing is reported, and can be asked again",
  async (player, page) => {
    const body = '{"error":"the engine has stopped"}\n';
    await page.route("**/api/v1/search", (route) => route.fulfill({ body }), { times: 3 });
    await player.move("Wd4,a1");
    await player.sees("The engine has stopped.");
    await player.press("Ask again");
    await player.sees("Your move.");
    assert.equal((await player.moves()).length, 2);
  },
);

scenario(
  "a closed tab stops its search",
  async (player, page) => {
    await player.visit("Analyse");
    await player.sees("Depth");
    assert.notEqual(searching().length, 0);
    const closed = Date.now();
    await page.close();
    await until("the engines rest", () => !searching().length);
    assert.ok(Date.now() - closed < 10_000, "it would have ended by itself after 15 s");
  },
  OWN_WINDOW,
);

test("a move made while the server is down is played on after its restart", async () => {
  const first = await startServer();
  const player = await Player.arrive(browser, first).finally(() => first.stop("SIGKILL"));
  for (const step of ["W", "d4", "a1"]) await player.step(step);
  await player.sees("The server has stopped");
  const second = await startServer({ port: first.port });
  try {
    await player.sees("Open the address");
    await player.page.goto(second.address);
    await player.page.locator(".moves .side-1").waitFor();
    assert.equal((await player.moves())[0], "Wd4,a1");
    assert.equal(player.page.url(), `${second.origin}/#play`);
    assert.deepEqual(player.faults, []);
  } finally {
    await Promise.all([player.leave(), second.stop()]);
  }
});
