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
  if (!regular) {
    regular = await Player.arrive(browser, server);
    await regular.page.addInitScript(
      () => location.hash.startsWith("#token") && localStorage.clear(),
    );
    return regular;
  }
  regular.faults = [];
  await regular.page.goto(server.address.replace("#", `?visit=${++visits}#`));
  await regular.sees("Your move.");
  return regular;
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
      // The shared window is left on a picture, so that no search of its goes on.
      await (options ? player.leave() : page.goto(`${server.origin}/icon.svg`));
    }
  });
}

export const OWN_WINDOW = {};
