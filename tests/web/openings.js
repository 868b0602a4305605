// The opening table in Analyse.
import assert from "node:assert/strict";
import { OWN_WINDOW, scenario } from "./session.js";

const spot = (page, move) => page.locator(`.openings [data-move="${move}"]`);

async function analyse(player, page) {
  await player.visit("Analyse");
  await page.getByRole("switch", { name: "Engine" }).uncheck();
}

scenario("the table shows what is proven, and plays a first move", async (player, page) => {
  await analyse(player, page);
  await player.sees("Removing a2");
  assert.equal(await page.locator('.openings .loss[data-move$=",a2"]').count(), 36);
  await page.getByRole("radio", { name: "grey" }).check();
  await spot(page, "Gd4,a2").click();
  await player.sees("Your first move loses");
  assert.deepEqual(await player.moves(), ["Gd4,a2"]);
});

scenario("a lost first move is beaten in any orientation", async (player, page) => {
  await analyse(player, page);
  await player.move("Gd4,f5");
  await player.press("See how");
  await page.locator(".moves .main.side-1[aria-current]").waitFor();
  await page.keyboard.press("End");
  await page.locator('.player.side-1 [aria-label="2 of 4 white"]').waitFor();
  assert.equal(await page.locator(".openings > *").count(), 0);
});

scenario("the safety map starts from the table", async (player, page) => {
  await analyse(player, page);
  const lost = (await page.getByText(/^[\d,]+ lost$/).textContent()).split(" ")[0];
  await page.route("**/search", () => "never answered", { times: 1 });
  await page.getByRole("switch", { name: "Safety map" }).check();
  await player.sees(`${lost} of 1,944 moves proven to lose, so far`);
  await page.locator('.risk.certain[data-risk="a1"]').waitFor();
  await page.unrouteAll();
});

scenario(
  "won and open first moves are told apart, and a closed table stays closed",
  async (player, page) => {
    const verdicts = { "Wd4,a1": "win", "Wd5,a1": "open" };
    await page.route("**/openings", (route) => {
      const [first] = route.request().postDataJSON().moves;
      const start = { moves: verdicts, table: Object.keys(verdicts) };
      const later = { moves: {}, table: [], result: verdicts[first] };
      return route.fulfill({ json: { lines: [], ...(first ? later : start) } });
    });
    await analyse(player, page);
    await player.sees("1 won");
    await spot(page, "Wd4,a1").click();
    await player.sees("Your first move wins");
    await page.keyboard.press("Home");
    await spot(page, "Wd5,a1").click();
    await player.sees("This first move is open");
    await page.keyboard.press("Home");
    await page.getByText("Proven first moves").click();
    await page.waitForFunction(() => localStorage["zertz.analysis"].includes('"openings":false'));
    await page.reload();
    await page.locator(".openings details:not([open])").waitFor();
  },
  OWN_WINDOW,
);
