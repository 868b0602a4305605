// The page fits phones and small desktops.
import assert from "node:assert/strict";
import { PERSON } from "./browser.js";
import { scenario } from "./session.js";

const PHONE = { hasTouch: true, isMobile: true, colorScheme: "dark" };
const SECTIONS = {
  Analyse: "Safety map",
  Puzzles: "Win in",
  "Set up": "Copy ZIP",
  Games: "Your games",
  Learn: "Rare cases",
};

async function assertTableInView(page) {
  const viewport = page.viewportSize();
  for (const selector of [".pool", ".player.side-0", ".player.side-1", ".board", ".prompt"]) {
    const { x, y, width, height } = await page.locator(`#table ${selector}`).boundingBox();
    const fits = y >= 0 && y + height <= viewport.height && x + width <= viewport.width;
    assert.ok(fits, `${selector} is in view`);
  }
}

for (const [posture, viewport] of [
  ["upright", { width: 360, height: 700 }],
  ["on its side", { width: 700, height: 330 }],
])
  scenario(
    `on a phone ${posture}, a new game is in view, and every section fits`,
    async (player, page) => {
      await player.newGame(PERSON, "61 rings", "5+5");
      await player.sees("Player 1:");
      await assertTableInView(page);
      for (const selector of [".pool [data-colour=B]", "[data-cell=d4]", "[data-cell=a1]"])
        await page.locator(selector).tap();
      await player.sees("Bd4,a1");
      for (const [name, text] of Object.entries(SECTIONS)) {
        await player.visit(name);
        await player.sees(text);
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert.equal(width, viewport.width, name);
      }
    },
    { ...PHONE, viewport },
  );

scenario(
  "at 1280×800 the list has room for six lines, beside a review or the opening table",
  async (player, page) => {
    const assertRoom = async () => {
      const { height } = await page.locator(".moves").boundingBox();
      const line = await page.locator(".moves .main").first().boundingBox();
      assert.ok(height >= 6 * line.height, `${height} px`);
      assert.ok(await page.locator("#panel").evaluate((p) => p.scrollHeight <= p.clientHeight));
    };
    await player.open("1. Wd4,a1 Bd6,g4 2. Gb2,g1");
    await player.sees("Removing a2");
    await assertRoom();
    await player.open(
      '[ZIP "W/1o/2ooo/2oooo/2oooo/3ooo/ 0/0/2 2/3/3 3/0/0 1"][ZertzFormat "1"]\n1. Bf1-f3 Bd4-b1 0-1',
    );
    await player.press("Review");
    await page.locator(".graph").waitFor();
    await page.locator(".proof button").waitFor();
    await assertRoom();
  },
  { viewport: { width: 1280, height: 800 } },
);
