// Analysis, records, review, puzzles, set-up and the rules page.
import assert from "node:assert/strict";
import { scenario, server } from "./session.js";

/** Whoever removes b2 cuts off the white marble, and wins. */
const TRAP = "W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/2 2/3/3 3/0/0 1";
const WIN_IN_TWO = "Wooo/1oooo/2oooo/1oooooo/1ooBooo/2ooooo/3oooo 0/0/2 3/0/0 0/0/0 1";
const MARKUP = '<img src=x onerror="alert(1)">';

async function drop(page, name, text) {
  await page.evaluate(
    (file) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([file.text], file.name));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    },
    { name, text },
  );
}

scenario("a proven win is named, drawn, and can be stepped through", async (player, page) => {
  await player.open(WIN_IN_TWO);
  await page.getByRole("switch", { name: "Engine" }).check();
  await player.sees("Player 1 wins in 2");
  assert.equal(await page.getByRole("meter").getAttribute("aria-valuenow"), "1.00");
  await page.locator(".mark.best").waitFor();
  await player.press("Step through");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowRight");
  await page.locator(".outcome", { hasText: "Player 1 wins" }).waitFor();
  assert.equal((await player.moves()).length, 3);
});

scenario("the threat and the safety map show what loses by force", async (player, page) => {
  await player.open(TRAP);
  await page.getByRole("switch", { name: "Threat" }).check();
  await player.sees("Threat: Player 2 wins in 1");
  await page.getByRole("switch", { name: "Safety map" }).check();
  await player.sees(/proven to lose\./);
  await player.step("B");
  await player.step("f2");
  const red = await page
    .locator(".risk")
    .evaluateAll((all) => all.map(({ dataset }) => dataset.risk));
  const free = await player.cells("[data-target=remove]");
  assert.deepEqual(
    free.filter((cell) => !red.includes(cell)),
    ["b2"],
  );
});

scenario("variations are added, promoted, deleted and kept", async (player, page) => {
  await player.open("1. Wd4,a1 Bd6,g4 2. Gb2,g1");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
  await player.press("Wd4,a1");
  await player.sees("Player 2:");
  await player.move("Gf2,a4");
  await page.reload();
  await page.locator(".aside [aria-current]", { hasText: "Gf2,a4" }).waitFor();
  await page.keyboard.press("ArrowUp");
  await page.locator(".main[aria-current]", { hasText: "Bd6,g4" }).waitFor();
  await page.keyboard.press("ArrowDown");
  await player.press("Make this the main line");
  assert.deepEqual(await player.moves(), ["Wd4,a1", "Gf2,a4"]);
  await player.press("Delete from this move on");
  await player.press("Delete");
  assert.deepEqual(await player.moves(), ["Wd4,a1", "Bd6,g4", "Gb2,g1"]);
});

scenario(
  "a dropped record is reviewed, retried and saved, and its text stays text",
  async (player, page) => {
    const name = MARKUP.replaceAll('"', "'");
    await drop(
      page,
      "game.zen",
      `[ZIP "${TRAP}"]\n[Player1 "${name}"]\n\n1. Bf1-f3 {${MARKUP}} (1. Bf3-f1) Bd4-b1 0-1\n`,
    );
    await player.sees(MARKUP);
    await player.press("Review");
    await page.locator(".graph").waitFor();
    assert.equal(await page.locator(".moves [data-grade=blunder]").textContent(), "Bf2,f4??");
    assert.equal(await page.locator("main img").count(), 0);

    await page.locator(".tally.side-0").getByRole("button").click();
    await player.sees("Find a better move");
    await player.move("Bf4,f2");
    await player.sees(/That loses by force.*Try again/);
    await player.move("Bf2,b2");
    await page.locator(".feedback.right").waitFor();
    await player.press("Finish");

    await player.press("Save");
    const saved = await player.downloadZen();
    for (const part of [name, MARKUP, "Bf1-f3??", "loses by force", "Bf3-f1", "-b1", "0-1"])
      assert.ok(saved.includes(part), part);
  },
);

scenario(
  "a line from the end of a resigned game leaves the record as it was",
  async (player, page) => {
    await player.open('[Termination "resignation"]\n1. Wd4-a1 Bd6-g4 1-0');
    await player.sees("Player 1 wins by resignation");
    await page.getByRole("switch", { name: "Engine" }).uncheck();
    await page.keyboard.press("End");
    await page.locator("[data-cell=d6][data-content=B]").waitFor();
    await player.move("Gb2,g1");
    assert.deepEqual(await player.moves(), ["Wd4,a1", "Bd6,g4"]);
    assert.equal(await page.locator(".moves .aside").textContent(), "1…Bd6,g42.Gb2,g1");
  },
);

scenario("a pasted file of games offers a choice, and names the bad one", async (player, page) => {
  const games = [
    '[Event "A"]\n1. Wd4-a1 *',
    '[Event "B"]\n1. Wd4-d5 *',
    '[Event "C"]\n1. Bb2-g4 *',
  ];
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, games.join("\n\n"));
  await player.sees("d5 is not free");
  await page.getByRole("button", { name: /^C 1 move/ }).click();
  await player.sees("Bb2,g4");
  await drop(page, "notes.txt", "Dear diary");
  await player.sees("Cannot open notes.txt");
  await player.press("Dismiss");
  assert.deepEqual(await player.moves(), ["Bb2,g4"]);
  await drop(page, "short.txt", "Wd4,a1");
  await player.sees("fit more than one board");
  await player.press("61 rings");
  await player.cell("i5").waitFor();
});

scenario("a puzzle takes only winning moves, and outlasts a reload", async (player, page) => {
  const body = `t1\t37\t${WIN_IN_TWO}\t2\tBe4,a2 xe3Be5 Bg1,b2\n`;
  await page.route("**/puzzles.tsv", (route) => route.fulfill({ body }), { times: 3 });
  await player.visit("Puzzles");
  await player.sees("Win in 2 turns");
  await player.move("Bg1,g4");
  await player.sees("Try another move");
  await player.move("Be2,a2");
  await player.sees("keeps the win");
  const position = await player.position();
  await page.reload();
  await player.reaches(position);
  await player.move("Bd7,b2");
  await player.sees("Solved!");
  await page.reload();
  await player.sees("Solved!");
  await page.locator(".heading .tag", { hasText: "solved" }).waitFor();
  await player.sees("solved 1 of 1");
});

scenario("a solution that was shown, and then copied, does not count", async (player, page) => {
  await player.visit("Puzzles");
  await player.press("Solution");
  const [first, , last] = (await page.locator(".feedback").textContent()).split(" ").slice(2);
  await page.reload();
  await player.press("Again");
  await player.sees("Find the forced win");
  await player.move(first);
  await player.sees("keeps the win");
  await player.move(last);
  await player.sees("Won, with help");
  await player.sees("You have solved 0 of");
});

scenario(
  "the book has 200 puzzles from 2 turns to 10, and one is solved from its hints",
  async (player, page) => {
    await player.visit("Puzzles");
    await player.sees("Win in 2 turns");
    const lengths = await page.evaluate(async () =>
      (await (await import("./puzzles/book.js")).loadPuzzles()).map(({ turns }) => turns),
    );
    assert.ok(lengths.length >= 200);
    assert.deepEqual([...new Set(lengths)], [2, 3, 4, 5, 6, 7, 8, 9, 10]);
    for (const outcome of ["keeps the win", "Won, with help"]) {
      await player.press("Hint");
      await player.move(await page.locator(".mark.best").getAttribute("data-move"));
      await player.sees(outcome);
    }
  },
);

scenario("a position is composed on any board, and read from ZIP", async (player, page) => {
  await player.visit("Set up");
  await page.getByLabel("48 rings").check();
  await player.step("h1");
  await page.getByRole("radio", { name: "ring", exact: true }).check();
  for (const cell of ["a1", "e2", "h4"]) await player.step(cell);
  await page.getByLabel("Player 2, black").fill("2");
  await page.getByRole("radio", { name: "Player 2" }).check();
  const zip = page.getByLabel("Position in ZIP");
  const composed = "1oooo/oooooo/ooooooo/oooooooo/1o1ooooo/2oooooo/3ooooo/4Woo 5/8/8 0/0/0 0/0/2 2";
  await player.reaches(composed);
  assert.equal(
    (await server.describe({ board: "48", position: await zip.inputValue() })).position,
    composed,
  );
  await zip.fill(TRAP.replace("3/0/0", "9/0/0"));
  await player.sees("12 white marbles, but the standard game has only 6");
  assert.ok(await page.getByRole("button", { name: "Analyse" }).isDisabled());
  await zip.fill(TRAP);
  await player.press("Analyse");
  await player.sees("Player 1:");
  assert.deepEqual(await player.cells("[data-content=W]"), ["a1"]);
});

scenario(
  "a set-up keeps its variant, recovers, and refuses an empty board",
  async (player, page) => {
    const [zip, analyse] = [
      page.getByLabel("Position in ZIP"),
      page.getByRole("button", { name: "Analyse" }),
    ];
    await player.visit("Set up");
    await page.getByLabel("Blitz").check();
    await page.locator(".side-0").getByLabel("0 of 3 white").waitFor();
    await zip.fill("ooo/oooo/ooooo//// 1/2/2 0/0/0 0/0/0 1");
    await player.reaches("ooo/oooo/ooooo//// 1/2/2 0/0/0 0/0/0 1");
    assert.ok(await page.getByLabel("Blitz").isChecked());

    await player.press("Start afresh");
    await player.reaches("oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 5/7/9 0/0/0 0/0/0 1");
    for (const cell of ["a1", "a3", "c1", "c3", "e1", "e3"]) await player.step(cell);
    await player.sees("6 white marbles");
    await player.step("e3");
    await analyse.click({ trial: true });
    assert.equal(await page.getByLabel("Pool, white").inputValue(), "0");

    await zip.fill("o////// 5/7/9 0/0/0 0/0/0 1");
    await player.reaches("o////// 5/7/9 0/0/0 0/0/0 1");
    await page.getByRole("radio", { name: "ring", exact: true }).check();
    await player.step("a1");
    await player.sees("at least one vacant ring");
    assert.ok(await analyse.isDisabled());
  },
);

scenario(
  "Analyse starts a fresh board, and leaves the last game in Games",
  async (player, page) => {
    await player.open("1. Wd4,a1 Bd6,g4 2. Gb2,g1");
    await player.stopEngine();
    await player.press("New board");
    await player.start("48 rings");
    await page.reload();
    await player.cell("h4").waitFor();
    await player.visit("Games");
    await player.lists(/3 moves/);
  },
);

scenario("the rules page plays its examples, and explains the notation", async (player, page) => {
  await player.visit("Learn");
  const lesson = page.locator(".lesson", { hasText: "Give, in order to take" });
  for (const move of ["Be4,a2", "xe3Be5", "Bf1,b2"])
    await lesson.getByRole("button", { name: `Play ${move}` }).click();
  assert.equal(await lesson.locator("[data-cell=a1]").getAttribute("data-content"), ".");
  await player.sees("Place a white marble on d4, and remove the ring a1");
});
