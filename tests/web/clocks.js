// The clocks. The page's time is simulated, so that a slow machine changes no figure.
import assert from "node:assert/strict";
import { PERSON } from "./browser.js";
import { until } from "./server.js";
import { OWN_WINDOW, scenario } from "./session.js";

async function seconds({ page }, side) {
  const [minutes, rest] = (await page.locator(`.side-${side} .clock`).textContent()).split(":");
  return 60 * Number(minutes) + Number(rest);
}

async function shows(player, ...times) {
  const read = async () => [await seconds(player, 0), await seconds(player, 1)];
  await until("the clocks agree", async () => String(await read()) === String(times)).catch(
    async () => assert.deepEqual(await read(), times),
  );
}

/** Begins a game of 1+2, and leaves Player 2 to move with time standing still. */
async function begin(player) {
  const { clock } = player.page;
  await clock.install({ time: 0 });
  await clock.pauseAt(3_600_000);
  await player.newGame(PERSON, "1+2");
  await player.move("Wd4,a1");
  await shows(player, 60, 60);
  return clock;
}

scenario(
  "a clock earns its increment, gives it back on Undo, and runs out",
  async (player) => {
    const clock = await begin(player);
    await clock.fastForward(10_000);
    await player.move("Bd6,g4");
    await shows(player, 60, 52);
    await player.move("Gb2,g1");
    await shows(player, 62, 52);
    await player.press("Undo");
    await shows(player, 60, 52);
    await player.sees("Player 1:");
    await clock.fastForward(61_000);
    await player.sees("Player 2 wins on time");
  },
  OWN_WINDOW,
);

scenario(
  "a clock stands while the server is away on a person's turn",
  async (player, page) => {
    const clock = await begin(player);
    await page.route("**/api/**", (route) => route.abort());
    await clock.fastForward(120_000);
    await player.sees("The server has stopped");
    await clock.fastForward(120_000);
    await shows(player, 60, 60);
    await page.unrouteAll();
    await until("the server is back", async () => {
      await clock.runFor(500);
      return !(await page.locator(".connection").count());
    });
    await player.move("Bd6,g4");
    assert.ok((await seconds(player, 1)) > 40);
  },
  OWN_WINDOW,
);

scenario(
  "neither a reload from another section nor a second tab gives time back",
  async (player, page) => {
    const clock = await begin(player);
    await clock.fastForward(10_000);
    await player.visit("Learn");
    await player.sees("Rare cases");
    await clock.fastForward(30_000);
    await page.reload();
    await player.visit("Play");
    await player.sees("Player 2:");
    await shows(player, 60, 50);
    await clock.fastForward(15_000);
    const second = await player.secondTab("#play");
    await second.sees("Player 2:");
    await shows(second, 60, 35);
  },
  OWN_WINDOW,
);

scenario(
  "before the clocks start, the engine thinks for a second at most",
  async (player, page) => {
    // Left unanswered, or the engine may have moved before the test sees it think.
    await page.route("**/search", () => {});
    const search = page.waitForRequest("**/search");
    await player.newGame("Second", "30+20");
    const { movetime, p1time } = (await search).postDataJSON();
    assert.deepEqual([movetime, p1time], [1000, undefined]);
  },
);
