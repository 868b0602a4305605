// Explanations on the board, Retry's judgement, and puzzles by theme and from one's own games.
import assert from "node:assert/strict";
import { scenario } from "./session.js";

const WIN_IN_TWO = "Wooo/1oooo/2oooo/1oooooo/1ooBooo/2ooooo/3oooo 0/0/2 3/0/0 0/0/0 1";
const TRAP = "W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/2 2/3/3 3/0/0 1";
const THROWN = `[ZIP "${TRAP}"]\n[Player1 "<b>Ann</b>"]\n\n1. Bf3-f5 Bd7-b3 0-1`;

const planned = (page, kind) =>
  page
    .locator(`.board .plan.${kind}`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.plan).sort());

/** Opens a game whose review is this verdict on its first move, with no search. */
async function openReviewed(player, page, record, verdict) {
  const score = { proven: false, cp: 0, chance: 0.5 };
  const moves = [{ ply: 1, player: 1, score, alternative: null, ...verdict }];
  const review = { headline: "", turning_point: 1, start_score: score, findings: [], moves };
  const body = `${JSON.stringify({ type: "done", review })}\n`;
  await page.route("**/review", (route) => route.fulfill({ body }), { times: 1 });
  await player.open(record);
  await player.press("Review");
  await page.locator(".graph").waitFor();
}

scenario(
  "a proven win is explained step by step, with its target and moat",
  async (player, page) => {
    await player.open(WIN_IN_TWO);
    await page.getByRole("switch", { name: "Engine" }).check();
    await player.sees("Player 1 wins in 2");
    await player.press("Step through");
    await player.sees(/The sacrifice .* Removing \w+ digs the moat/);
    await player.sees("The winner cuts off 1 white marble, which makes 4 white");
    assert.deepEqual(await planned(page, "target"), ["a1"]);
    assert.deepEqual(await planned(page, "moat"), ["a2", "b2"]);
    await page.keyboard.press("ArrowRight");
    await player.sees("It takes 1 black marble");
    await page.keyboard.press("Home");
    await player.reaches(WIN_IN_TWO);
    await player.move("Bg1,g4");
    await page.locator(".explanation").waitFor({ state: "hidden" });
    assert.deepEqual(await planned(page, "target"), []);
  },
);

scenario("a review gives accuracies, and its missed win becomes a puzzle", async (player, page) => {
  await player.visit("Puzzles");
  await page.getByLabel("Your games").check();
  await player.sees("There is no such puzzle. Review a game");
  await player.open(THROWN);
  await player.press("Review");
  await page.locator(".tally.side-1", { hasText: "100% accuracy" }).waitFor();
  await page.locator(".tally.side-0", { hasText: "2% accuracy" }).waitFor();
  await page.locator(".review summary").click();
  await page.getByRole("button", { name: "Step through" }).first().click();
  await page.locator(".explanation", { hasText: "It cuts off 1 white marble" }).waitFor();
  await player.visit("Puzzles");
  await player.press("Skip");
  await player.sees("<b>Ann</b> missed this win");
  await player.reaches(TRAP);
  await player.move("Bf2,b2");
  await player.sees("You have solved 1 of 1");
  await page.locator(".explanation .tag", { hasText: "isolation" }).waitFor();
});

scenario("a file of puzzles opens, and its puzzles are chosen by theme", async (player, page) => {
  const rows = [
    `g1p1\t37\t${TRAP}\t1\tBf2,b2\tforcing\tisolation\tAnn against Bob\tAnn\tyes`,
    `g2p1\t37\t${WIN_IN_TWO}\t2\tBe4,a2 xe3Be5 Bg1,b2\tforcing\tisolation,choice\tCy against Di\tCy\tno`,
  ];
  await player.visit("Games");
  await page.getByLabel("A record or a position").fill(rows.join("\n"));
  await player.press("Open the text");
  await player.press("Keep all");
  await player.sees("Added 2 games");
  await player.visit("Puzzles");
  await page.getByLabel("Your games").check();
  await player.sees("Ann missed this win in Ann against Bob. You have solved 0 of 2");
  await page.getByLabel("Theme").selectOption("choice");
  await player.sees("Cy had this win in Cy against Di. You have solved 0 of 1");
  await player.reaches(WIN_IN_TWO);
});

scenario("Retry offers any turning point, and heeds the opening table", async (player, page) => {
  const verdict = { move: "Wd4,a2", grade: "inaccuracy", uncertain: true, loses_by_table: true };
  await openReviewed(player, page, '[Board "37"]\n1. Wd4-a2 0-1', verdict);
  await page.locator(".tally.side-0").getByRole("button").click();
  await player.sees("The review found no move that holds");
  await player.move("Gg1,g2");
  await player.sees(/That loses.*Try again/);
  await player.move("Wd4,a1");
  await player.sees("Good: no refutation was found");
});

scenario("the safety map says what unmarked means, and goes deeper", async (player, page) => {
  await player.open(TRAP);
  await page.getByRole("switch", { name: "Safety map" }).check();
  await page.locator(".safety button").waitFor();
  const nodes = async () =>
    Number(
      /unrefuted in ([\d,]+) nodes each, not safe/
        .exec(await page.locator(".safety").textContent())[1]
        .replaceAll(",", ""),
    );
  const before = await nodes();
  const asked = page.waitForRequest((request) => request.postDataJSON()?.nodes === 4 * before);
  await player.press("Go deeper");
  await asked;
  await player.sees(`unrefuted in ${(4 * before).toLocaleString("en")} nodes`);
});
