// Several tabs share one store of games.
import assert from "node:assert/strict";
import { PERSON } from "./browser.js";
import { scenario } from "./session.js";

scenario("Games in a second tab follows moves, additions and deletions", async (player, page) => {
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  const second = await player.secondTab("#games");
  await second.lists(/1 move/);
  await player.move("Bd6,g4");
  await second.lists(/2 moves/);
  assert.match(await second.download(), /Wd4-a1 Bd6-g4/);

  await player.open('[Event "Added"]\n1. Gb2-g4 *');
  await second.lists(/^Added/, /2 moves/);
  await second.row(/^Added/, "Delete");
  await second.press("Delete");
  await player.sees("“Added” was deleted in another tab");
  await second.lists(/2 moves/);
  await player.press("Restore it");
  await second.lists(/^Added/, /2 moves/);

  await second.row(/2 moves/);
  await second.sees("Bd6,g4");
  await player.visit("Play");
  await page.reload();
  await player.sees("Bd6,g4");
});

scenario("a second tab takes over the play, and the first follows it", async (player) => {
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  const second = await player.secondTab("#play");
  await player.sees("being played in another tab");
  await second.move("Bd6,g4");
  await player.sees("Bd6,g4");
  assert.deepEqual(await player.cells("[data-target]"), []);
  await player.press("Continue here");
  await second.sees("being played in another tab");
  await player.move("Gb2,g1");
  await second.sees("Gb2,g1");
});

scenario("one tab analyses a game while another plays on in it", async (player) => {
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  const second = await player.secondTab("#analyse");
  await second.stopEngine();
  await second.move("Gf2,a4");
  await second.lines(["Wd4,a1"], ["1.Wd4,a1Gf2,a4"]);
  await second.visit("Games");
  await second.stored();
  await player.move("Bd6,g4");
  await second.visit("Analyse");
  await second.lines(["Wd4,a1", "Bd6,g4"], ["1…Gf2,a4"]);
});

scenario("a change that crosses another tab's is kept as a copy", async (player, page) => {
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  await player.stored();
  const second = await player.secondTab("#analyse");
  await second.stopEngine();
  // As if the second tab moved before the news of the first one's move had reached it.
  await page.evaluate(() => (BroadcastChannel.prototype.postMessage = () => undefined));
  await player.move("Bd6,g4");
  await player.stored();
  for (const step of ["G", "f2", "a4"]) await second.step(step);
  await second.sees("Two tabs changed one game at once");
  await second.lines(["Wd4,a1", "Bd6,g4"], []);
  await second.visit("Games");
  await second.lists(/\(copy\).*1 move/, /2 moves/);
  await second.row(/\(copy\)/);
  await second.sees("Player 2:");
  await second.press("Analyse");
  await second.sees("Gf2,a4");
});
