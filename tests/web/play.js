// Playing a game.
import assert from "node:assert/strict";
import { PERSON } from "./browser.js";
import { scenario, server } from "./session.js";

const START = "oooo/ooooo/oooooo/ooooooo/1oooooo/2ooooo/3oooo 6/8/10 0/0/0 0/0/0 1";
/** Removing b2 cuts off a white marble. */
const CUT = "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 5/8/10 0/0/0 0/0/0 1";

scenario("a whole game against the engine, by clicks, and a rematch", async (player, page) => {
  await player.newGame("1", "Blitz");
  await player.sees("Zertz level 1");
  for (;;) {
    await page
      .getByText(/Your move|wins?$|Draw/)
      .first()
      .waitFor();
    const { legal, result } = await server.describe({
      variant: "blitz",
      moves: await player.moves(),
    });
    if (result !== "none") {
      await player.sees({ p1win: "You win", p2win: "Zertz level 1 wins" }[result]);
      break;
    }
    await player.move(legal[0]);
  }
  await player.press("Rematch");
  await player.sees("Zertz level 1 – You");
  await player.sees("Your move.");
  assert.equal((await player.moves()).length, 1);
});

scenario(
  "targets light up, and a turn can be changed or cancelled halfway",
  async (player, page) => {
    await player.step("W");
    assert.equal((await player.cells("[data-target=place]")).length, 37);
    await player.step("a1");
    assert.equal((await player.cells("[data-target=remove]")).length, 17);
    await player.step("B");
    assert.equal(await player.cell("a1").getAttribute("data-content"), "B");
    await player.press("Cancel");
    assert.equal((await player.cells("[data-content=o]")).length, 37);
    await player.step("d4");
    await page.getByRole("button", { name: "Place grey on d4" }).click();
    await player.step("g4");
    await page.locator(".moves .side-1").waitFor();
    assert.equal((await player.moves())[0], "Gd4,g4");
    await player.press("Undo");
    await player.reaches(START);
    await page.locator(".pool [data-colour=B]").dragTo(player.cell("c3"));
    assert.deepEqual(await player.cells("[data-content=B]"), ["c3"]);
  },
);

scenario(
  "a jump goes hop by hop, and its captures fly to the player",
  async (player, page) => {
    await player.playFrom(
      "1ooo/ooooo/oooooo/oBGoooo/1ooWooo/2ooooo/3ooo 5/7/9 0/0/0 0/0/0 1",
      PERSON,
    );
    await player.step("d2");
    assert.deepEqual(await player.cells("[data-target=jump]"), ["d4"]);
    const flying = await page.evaluate(() => {
      document
        .querySelector("[data-cell=d4]")
        .dispatchEvent(new MouseEvent("click", { bubbles: true }));
      return [...document.querySelectorAll(".overlay > use")].map((use) =>
        use.getAttribute("href"),
      );
    });
    assert.deepEqual(flying.sort(), ["#marble-B", "#marble-G"]);
    assert.deepEqual(await player.cells("[data-target=jump]"), ["f2"]);
    await player.cell("d4").dragTo(player.cell("f2"));
    await page.locator(".player.side-0").getByLabel("1 of 4 white").waitFor();
    assert.deepEqual(await player.moves(), ["xd2Gd4Wf2"]);
  },
  { reducedMotion: "no-preference" },
);

scenario("the engine demands a jump back when that is better for it", async (player, page) => {
  // The placement would win, so the engine must not let it stand.
  await player.playFrom(
    "W1oo/1oooo/2oooo/1oooooo/1ooBBoo/2ooooo/3oooo 2/8/8 3/0/0 0/0/0 1",
    "Table rules",
  );
  await player.step("G");
  await page.keyboard.press("Escape");
  await page.reload();
  await player.sees("Place the grey marble");
  assert.ok(await page.locator(".pool [data-colour=W]").isDisabled());
  await player.step("g1");
  await player.step("b2");
  await player.sees("demands the jump");
  assert.deepEqual(
    [await player.moves(), await player.cells("[data-target=jump]")],
    [[], ["e3", "e4"]],
  );
});

scenario("a person can demand a jump, or let the move stand", async (player) => {
  await player.newGame(PERSON, "Table rules");
  for (const move of ["Wd1,a1", "Gd2,a4", "Bg1,g4"]) await player.move(move);
  // The second click of two comes before the server has answered the first.
  await player.page
    .getByRole("button", { name: "Demand it" })
    .evaluate((button) => [button.click(), button.click()]);
  await player.sees("Player 2 demands the jump");
  assert.deepEqual(await player.moves(), ["Wd1,a1", "Gd2,a4"]);
  await player.press("Undo");
  await player.page.getByRole("button", { name: "Demand it" }).press("Enter");
  await player.page.locator("#table [data-target=jump]:focus").waitFor();
  await player.press("Undo");
  await player.press("Let it stand");
  await player.sees("Player 2:");
  assert.deepEqual(await player.moves(), ["Wd1,a1", "Gd2,a4", "Bg1,g4"]);
});

scenario("optional isolation asks whether to claim", async (player) => {
  await player.playFrom(CUT, PERSON, "Optional isolation");
  for (const step of ["B", "g1", "b2"]) await player.step(step);
  await player.press("Leave them");
  await player.sees("Bg1,b2~");
  for (const step of ["B", "d7", "a4"]) await player.step(step);
  await player.press("Claim");
  await player.reaches("2o/2ooo/2oooo/1oooooB/1oooooo/2ooooo/3Booo 5/8/8 0/0/0 1/0/0 1");
});

scenario("with an empty pool, players place their own marbles, or pass", async (player, page) => {
  await player.playFrom("ooo/oooo/ooooo//// 0/0/0 0/1/0 0/0/0 1", PERSON);
  await player.sees("Pool empty");
  assert.deepEqual(await page.locator(".pool button:enabled").allTextContents(), ["1"]);
  await player.move("Gb2,a1");
  for (const turn of ["Player 2:", "Player 1:"]) {
    await player.sees(turn);
    await player.press("Pass");
  }
  await player.sees("Draw");
  await player.sees("Both players passed.");
});

scenario("a hint is drawn, and a player can resign", async (player, page) => {
  await player.playFrom(CUT.replace("5/8/10 0/0/0", "2/8/10 3/0/0"));
  await player.press("Hint");
  await player.sees(/Try ...,b2: it wins in 1/);
  assert.match(await page.locator(".mark.best").getAttribute("data-move"), /,b2$/);
  await player.move("Bg1,g4");
  await player.press("Resign");
  await player.press("Resign");
  await player.sees("Zertz level 3 wins by resignation");
});

scenario("a game can be played by the keyboard alone", async (player, page) => {
  await page.keyboard.press("n");
  await page.getByLabel(PERSON).press("Space");
  await page.getByRole("button", { name: "Start" }).press("Enter");
  await player.sees("Player 1:");
  for (const key of ["w", "ArrowUp", "Enter", "Enter"]) await page.keyboard.press(key);
  await player.sees("Player 2:");
  await page.keyboard.press("/");
  await page.keyboard.type("bd5-g1\n");
  await player.sees("Illegal move");
  await page.getByLabel("Type a move").fill("bb1-g1");
  await page.keyboard.press("Enter");
  await player.sees("Bb1,g1");
  assert.match((await player.moves())[0], /^Wd5,/);
});

scenario("a look at an earlier move ends a hint, and takes no typed move", async (player, page) => {
  await player.newGame(PERSON);
  for (const move of ["Wd4,a1", "Bd6,g4"]) await player.move(move);
  await page.route("**/search", () => "never answered", { times: 1 });
  await player.press("Hint");
  await player.sees("Thinking…");
  await player.press("Wd4,a1");
  await player.sees("An earlier position");
  assert.equal(await page.locator(".advice").textContent(), "");
  await page.getByLabel("Type a move").fill("Gb2,g1");
  await page.keyboard.press("Enter");
  await player.sees("go back to the game first");
  assert.deepEqual(await player.moves(), ["Wd4,a1", "Bd6,g4"]);
  await page.unrouteAll();
});

scenario("the end of a game says why, and shows the winning set", async (player, page) => {
  const endings = [
    [CUT.replace("5/8/10 0/0/0", "2/8/10 3/0/0"), "Bg1,b2", "Captured 4 white marbles.", 4],
    [CUT.replace("5/8/10 0/0/0", "3/5/7 2/3/3"), "Bg1,b2", "3 marbles of each colour", 9],
    ["oo////// 6/8/10 0/0/0 0/0/0 1", "Ba1,a2", "The last vacant ring went", 0],
  ];
  for (const [position, move, reason, marked] of endings) {
    await player.playFrom(position, PERSON);
    await player.move(move);
    await player.sees(reason);
    assert.equal(await page.locator(".side-0 [data-winning]").count(), marked);
  }
});

scenario("Play from here keeps optional isolation", async (player) => {
  await player.playFrom(`[ZIP "${CUT}"]\n[Isolation "optional"]\n*`, PERSON);
  await player.sees("standard · optional isolation");
});
