// What a player does on the site. Each is run with its host there, and again with it gone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Visitor } from "./visitor.js";

/** Whoever removes b2 cuts off the white marble, and wins. */
const TRAP = "W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/2 2/3/3 3/0/0 1";
const MARKUP = "<img src=x onerror=alert(1)>";

async function linkFrom(visitor, label) {
  await visitor.press("Share");
  const field = await visitor.page.waitForSelector(`input[aria-label="${label}"]`);
  const link = await field.evaluate(({ value }) => value);
  await visitor.press("Close");
  return link;
}

/** Waits for the player's turn, or the game's end. */
async function goesOn(visitor) {
  const state = await visitor.until(
    () =>
      (document.querySelector(".outcome") && "over") ||
      (document.querySelector("#table [data-target], .pool [data-colour]:enabled") &&
        !document.querySelector(".thinking") &&
        "turn"),
  );
  return (await state.jsonValue()) === "turn";
}

/** `native` is `zertz gui`, which referees. */
export const JOURNEYS = {
  async "a whole game is played against the engine"(visitor, native) {
    await visitor.click("nav a", "Play");
    await visitor.press("New game");
    await visitor.click("dialog label", "3");
    await visitor.press("Start");
    await visitor.sees("Your move.");
    while (await goesOn(visitor)) {
      const before = (await visitor.texts(".moves .main")).length;
      const { legal } = await native.describe({ position: await visitor.position() });
      await visitor.move(legal[0]);
      await visitor.until(
        (count) =>
          document.querySelector(".outcome") ||
          document.querySelectorAll(".moves .main").length >= count + 2,
        before,
      );
    }
    const moves = await visitor.texts(".moves .main");
    const { result, position } = await native.describe({ moves });
    assert.match(result, /^p[12]win$/);
    await visitor.reaches(position);
  },

  async "a review finds the blunder"(visitor) {
    await visitor.open(`[ZIP "${TRAP}"]\n[Event "${Math.random()}"]\n1. Bf3-f5 Bd7-b3 0-1`);
    await visitor.press("Review");
    await visitor.page.waitForSelector(".graph");
    assert.deepEqual(await visitor.texts(".moves [data-grade=blunder]"), ["Bf2,f4??"]);
  },

  async "a puzzle is solved"(visitor, native) {
    await visitor.click("nav a", "Puzzles");
    await visitor.sees("Win in");
    const rows = readFileSync("src/web/puzzles.tsv", "utf8").split("\n");
    const position = await visitor.position();
    const [, board] = rows.find((row) => row.includes(position)).split("\t");
    while (!(await visitor.texts("#panel")).join().includes("Solved!")) {
      const game = { board, position: await visitor.position() };
      const events = await native.call("search", { ...game, mate: 99 });
      await visitor.move(JSON.parse(events.text.trim().split("\n").at(-1)).best);
      await visitor.until(
        (turn) =>
          document.body.innerText.includes("Solved!") ||
          (document.querySelector("#table .board").dataset.position.endsWith(turn) &&
            document.querySelector("#table [data-target], .pool [data-colour]:enabled")),
        position.at(-1),
      );
    }
    assert.equal((await visitor.texts(".feedback.right")).length, 1);
    await visitor.press("Next puzzle");
  },

  async "a link carries a game, its variations and its text, or one position"(visitor) {
    await visitor.open(
      `[Player1 "${MARKUP}"]\n[Board "37"]\n1. Wd4-a1 {È ${MARKUP}} Bd6-g4 (1... Gb2-a4) *`,
    );
    await visitor.sees("Gb2,a4");
    await visitor.page.keyboard.press("End");
    await visitor.page.waitForSelector("[data-cell=d6][data-content=B]");
    const [lines, position] = [await visitor.texts(".moves"), await visitor.position()];
    const game = await linkFrom(visitor, "The game, with its variations");
    const place = await linkFrom(visitor, "This position");

    // So that only the link can bring it back.
    await visitor.click("nav a", "Games");
    await visitor.sees(MARKUP);
    await visitor.click(".entries li:first-child button", "Delete");
    await visitor.click("dialog button", "Delete");
    await visitor.until(
      (name) => !document.querySelector("#sheet").innerText.includes(name),
      MARKUP,
    );

    await visitor.page.evaluate((link) => (location.href = link), place);
    await visitor.page.waitForSelector(".moves .empty");
    await visitor.reaches(position);

    const friend = await Visitor.arrive(visitor.page.browser(), game);
    await friend.sees(`È ${MARKUP}`);
    assert.deepEqual(await friend.texts(".moves"), lines);
    assert.deepEqual([await friend.texts("main img, .failure"), friend.faults], [[], []]);
    await friend.page.close();
    await visitor.page.bringToFront();
  },
};
