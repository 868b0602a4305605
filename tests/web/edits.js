// Undo, edits in Analyse, and the way between sections lose nothing that a player made.
import assert from "node:assert/strict";
import { PERSON } from "./browser.js";
import { scenario } from "./session.js";

async function playTwoMoves(player) {
  await player.newGame(PERSON);
  for (const move of ["Wd4,a1", "Bd6,g4"]) await player.move(move);
}

async function resignTo(player, winner) {
  await player.press("Resign");
  await player.press("Resign");
  await player.sees(`${winner} wins by resignation`);
}

async function addVariation(player, after, move) {
  await player.visit("Analyse");
  await player.stopEngine();
  await player.press(after);
  await player.sees("Player 2:");
  await player.move(move);
}

scenario("Undo on a finished game goes on in a copy", async (player) => {
  await player.playFrom(
    "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1",
    PERSON,
  );
  await player.move("Bg1,b2");
  await player.sees("Player 1 wins");
  await player.press("Undo");
  await player.sees("The finished game stays under Games");
  await player.move("Bg1,g4");
  await resignTo(player, "Player 1");
  await player.press("Undo");
  await player.sees("Player 2:");
  await player.visit("Games");
  await player.lists(
    /In progress · 1 move/,
    /Player 1 wins by resignation · 1 move/,
    /Player 1 wins · 1 move/,
    /^Analysis/,
  );
});

scenario("Undo keeps the move, and what was analysed after it, as a variation", async (player) => {
  await playTwoMoves(player);
  await player.press("Analyse");
  await player.stopEngine();
  await player.move("Gb2,g1");
  await player.visit("Play");
  await player.press("Undo");
  await player.sees("Player 2:");
  await player.move("Gf2,a4");
  await player.press("Analyse");
  await player.lines(["Wd4,a1", "Gf2,a4"], ["1…Bd6,g4", "1…Bd6,g42.Gb2,g1"]);
});

scenario("a resignation stays with its line when a variation is promoted", async (player, page) => {
  await playTwoMoves(player);
  await resignTo(player, "Player 2");
  await addVariation(player, "Wd4,a1", "Gf2,a4");
  await player.press("Make this the main line");
  await page.reload();
  await player.lines(["Wd4,a1", "Gf2,a4"], ["1…Bd6,g4Player 2 wins by resignation."]);
  await player.press("Save");
  assert.match(await player.downloadZen(), /Bd6-g4 {The game ended here: 0-1, resignation.}/);
  await page.locator(".aside .move").click();
  await player.press("Make this the main line");
  await player.visit("Games");
  await player.lists(/Player 2 wins by resignation · 2 moves/);
});

scenario("edits in Analyse hold when the game goes on in Play", async (player, page) => {
  await playTwoMoves(player);
  await addVariation(player, "Wd4,a1", "Gf2,a4");
  await player.press("Make this the main line");
  await player.visit("Games");
  await page.reload();
  await player.row(/2 moves/);
  await player.sees("Player 1:");
  await player.lines(["Wd4,a1", "Gf2,a4"], []);
  await player.press("Analyse");
  await player.press("Delete from this move on");
  await player.sees("In Play, the game goes back");
  await player.press("Delete");
  await player.visit("Play");
  await player.lines(["Wd4,a1"], []);
  await player.press("Analyse");
  await player.lines(["Wd4,a1"], ["1.Wd4,a1Bd6,g4"]);
});

scenario("an overlooked jump leaves the earlier moves and variations", async (player, page) => {
  await player.newGame(PERSON, "Table rules");
  for (const move of ["Wd1,a1", "Gd2,a4"]) await player.move(move);
  await addVariation(player, "Wd1,a1", "Bf2,g4");
  await player.visit("Play");
  await player.sees("Player 1:");
  await player.move("Bg1,g4");
  await player.press("Let it stand");
  await player.sees("Player 2:");
  await player.move("xd1Gd3");
  await player.press("Analyse");
  const main = ["Wd1,a1", "Gd2,a4", "Bg1,g4", "xd1Gd3"];
  await player.lines(main, ["1…Bf2,g4", "Overlooks a jump."]);
  await page.keyboard.press("ArrowLeft");
  await player.sees("You must jump");
  await player.visit("Games");
  await player.lists(/4 moves/);
  const saved = await player.download();
  assert.match(saved, /TableMoves "Wd1,a1 Gd2,a4 Bg1,g4"/);
  assert.match(saved, /Gd2-a4 \( 1... Bf2-g4 \)/);
});

scenario("a game from a set-up is kept before its first move", async (player) => {
  await player.visit("Set up");
  await player.step("c3");
  await player.press("Play");
  await player.start(PERSON);
  await player.newGame("48 rings");
  await player.visit("Games");
  await player.lists(/In progress · 0 moves · 37 rings/);
  await player.row(/0 moves/);
  await player.sees("Player 1:");
  assert.deepEqual(await player.cells("[data-content=W]"), ["c3"]);
});

scenario("a set-up outlasts a step in Analyse, and another board size", async (player, page) => {
  await player.open("1. Wd4,a1 Bd6,g4 2. Gb2,g1");
  await player.stopEngine();
  await player.visit("Set up");
  for (const cell of ["c3", "f2"]) await player.step(cell);
  await player.visit("Analyse");
  await player.press("Bd6,g4");
  await player.visit("Set up");
  await page.getByLabel("61 rings").check();
  await player.cell("i5").waitFor();
  assert.deepEqual(await player.cells("[data-content=W]"), ["c3", "f3"]);
  await player.step("i5");
  await page.getByLabel("37 rings").check();
  await player.reaches("oooo/ooooo/ooWooo/ooooooo/1oooooo/2oWooo/3oooo 4/8/10 0/0/0 0/0/0 1");
  await page.reload();
  await player.press("Undo");
  assert.deepEqual(await player.cells("[data-content=W]"), ["c3", "f3", "i5"]);
  await player.press("From game");
  await page.locator("[data-cell=d6][data-content=B]").waitFor();
});

scenario("a look at Play leaves Analyse its game", async (player, page) => {
  await playTwoMoves(player);
  await player.open("1. Gb2-g4 Bf2-a1 *");
  await player.press("Gb2,g4");
  await player.visit("Play");
  await player.sees("Bd6,g4");
  await page.reload();
  await player.visit("Analyse");
  await player.lines(["Gb2,g4", "Bf2,a1"], []);
  assert.equal(await page.locator(".moves [aria-current]").textContent(), "Gb2,g4");
});

/** Runs in the page. The tree knows no rules, so two letters serve as moves, and often repeat. */
async function editAtRandom() {
  const { Game } = await import("./core/game.js");
  const { recordEvents, takeBack } = await import("./play/match.js");
  let seed = 1;
  const roll = (sides) => (seed = (seed * 48271) % 2147483647) % sides;
  const pick = (list) => list[roll(list.length)];
  const linesOf = (game) => game.root.all().map((node) => node.moves().join(""));
  const endingsOf = (game) =>
    game.root.all().filter(({ ending }) => ending).length + Number(game.result !== "none");
  const isOn = (game) => game.result === "none";
  const edits = {
    play: (game) => isOn(game) && game.match.events.push(pick("ab")) && recordEvents(game),
    undo: (game) => isOn(game) && takeBack(game, Math.max(game.match.events.length - 2, 1)),
    resign: (game) => (game.ending = { result: "p1win", termination: "resignation" }),
    explore: (game) => game.goTo(game.explore(pick(game.root.all()), [pick("ab"), pick("ab")])[1]),
    promote: (game) => game.isPlayed && game.promote(pick(game.root.all())),
    reload: (game) => game.replace(game.content()),
  };
  for (let round = 0; round < 100; round++) {
    const game = new Game({ match: { terms: {}, events: ["a"], remaining: [0, 0], history: [] } });
    recordEvents(game);
    for (let step = 0; step < 30; step++) {
      const [name, lines, endings] = [pick(Object.keys(edits)), linesOf(game), endingsOf(game)];
      edits[name](game);
      const kept = new Set(linesOf(game));
      if (!lines.every((line) => kept.has(line))) return `${name} lost a line`;
      if (endingsOf(game) < endings) return `${name} lost a result`;
      if (String(game.end.moves()) !== String(game.match.events)) return `${name} left the game`;
      if (!game.root.all().includes(game.cursor)) return `${name} lost the cursor`;
    }
  }
  return "nothing lost";
}

scenario("no mix of moves, undos and promotions loses a line or a result", async (_, page) => {
  assert.equal(await page.evaluate(editAtRandom), "nothing lost");
});
