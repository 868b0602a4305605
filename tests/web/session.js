// One browser and one server for a file of tests, and a fresh profile for each test.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchBrowser, Player } from "./browser.js";
import { startServer } from "./server.js";

export const browser = await launchBrowser();
export const server = await startServer();
after(() => Promise.all([browser.close(), server.stop()]));

/** Fails also if the page throws, or shows a failure that the test has not dismissed. */
export function scenario(name, body, options) {
  test(name, async () => {
    const player = await Player.arrive(browser, server, options);
    try {
      await body(player, player.page);
      if (!player.page.isClosed())
        assert.deepEqual(await player.page.locator(".failure").allTextContents(), []);
      assert.deepEqual(player.faults, []);
    } finally {
      await player.leave();
    }
  });
}

export async function describe(line) {
  const headers = { Authorization: `Bearer ${server.token}` };
  const body = JSON.stringify(line);
  return (await fetch(`${server.origin}/api/v1/game`, { method: "POST", headers, body })).json();
}
