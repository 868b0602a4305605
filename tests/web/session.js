// One browser and one server for a file of tests.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, Player } from "./browser.js";
import { startServer } from "./server.js";

export const browser = await launchBrowser();
export const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

let regular;
let visits = 0;

/** A new window costs more than most tests do, so those with no options share one, and empty it. */
async function arrive(options) {
  if (options) return Player.arrive(browser, server, options);
  if (!regular) await empty((regular = await Player.arrive(browser, server)).page);
  regular.faults = [];
  await regular.page.goto(server.address.replace("#", `?visit=${++visits}#`));
  await regular.sees("Your move.");
  return regular;
}

/** Leaves the shared window on a picture, so that no search goes on, with no game stored. */
async function empty(page) {
  for (const tab of page.context().pages()) if (tab !== page) await tab.close();
  await page.goto(`${server.origin}/icon.svg`);
  await page.evaluate(() => {
    localStorage.clear();
    // Analyse's engine would take a core from tests that only pass through.
    localStorage["zertz.analysis"] = JSON.stringify({ version: 1, data: { engine: false } });
    return new Promise((resolve) => (indexedDB.deleteDatabase("zertz").onsuccess = resolve));
  });
}

/** Fails also if the page throws, or shows a failure that the test has not dismissed. */
export function scenario(name, body, options) {
  test(name, async () => {
    const player = await arrive(options);
    const { page } = player;
    try {
      await body(player, page);
      if (!page.isClosed()) assert.deepEqual(await page.locator(".failure").allTextContents(), []);
      assert.deepEqual(player.faults, []);
    } finally {
      await (options ? player.leave() : empty(page));
    }
  });
}

export const OWN_WINDOW = {};
