// Times clicks on the board of `zertz gui` while the engine is searching.
// Usage: node bench/click_latency.js [TURNS]     It needs `npm ci`, chromium and build/zertz.
import { launchBrowser, Player } from "../tests/web/browser.js";
import { startServer, until } from "../tests/web/server.js";

const BAR_MS = 50;
/** Clicks for one turn in the position with the most moves, and what shows that each was answered. */
const CLICKS = [
  ["pick a marble", '.pool [data-colour="W"]', '[data-target="place"]'],
  ["place it", '[data-cell="e5"]', '[data-target="remove"]'],
  ["remove a ring (asks the server)", '[data-cell="a1"]', ".player.side-1[data-moves]"],
  ["step back", '[aria-label^="Back"]', ".player.side-0[data-moves]"],
];

/**
 * Runs in the page. Gives the milliseconds from the next click's input event until the frame that
 * shows its answer has been drawn.
 * @param {string} answer A selector.
 * @returns {{ latency: Promise<number> }}
 */
function timeNextClick(answer) {
  const latency = new Promise((resolve) => {
    const onClick = ({ timeStamp }) => {
      const look = () => {
        if (document.querySelector(answer))
          setTimeout(() => resolve(performance.now() - timeStamp));
        else requestAnimationFrame(look);
      };
      requestAnimationFrame(look);
    };
    addEventListener("click", onClick, { once: true, capture: true });
  });
  return { latency };
}

/**
 * @param {Player} player
 * @param {Awaited<ReturnType<typeof startServer>>} server
 * @param {number} turns
 * @returns {Promise<number[][]>} The times of each kind of click.
 */
async function measure(player, server, turns) {
  const { page } = player;
  await player.visit("Set up");
  await page.getByLabel("61 rings").check();
  await player.cell("i5").waitFor();
  await player.press("Analyse");
  const times = CLICKS.map(() => []);
  for (let turn = 0; turn < turns; turn++) {
    // A reload empties the page's cache of positions.
    await page.reload();
    for (const [index, [, target, answer]] of CLICKS.entries()) {
      await player.sees("nodes/s");
      await until("the engine searches", () => server.engines().some(({ searching }) => searching));
      const timer = await page.evaluateHandle(timeNextClick, answer);
      await page.locator(target).click();
      times[index].push(await timer.evaluate(({ latency }) => latency));
      await page.waitForTimeout(300);
    }
  }
  return times;
}

const turns = Number(process.argv[2] ?? 25);
if (!Number.isInteger(turns) || turns < 1) {
  console.error("Usage: node bench/click_latency.js [TURNS]");
  process.exit(2);
}
const [server, browser] = await Promise.all([startServer(), launchBrowser()]);
try {
  const player = await Player.arrive(browser, server, { reducedMotion: "no-preference" });
  const times = (await measure(player, server, turns)).map((each) => each.sort((a, b) => a - b));
  const rows = CLICKS.map(([name], index) => {
    const at = (share) => Math.round(times[index][Math.ceil(share * turns) - 1]);
    return [name, { "median ms": at(0.5), "95% ms": at(0.95), "worst ms": at(1) }];
  });
  console.table(Object.fromEntries(rows));
  const late = times.flat().filter((time) => time > BAR_MS).length;
  console.log(`${late} of ${times.flat().length} clicks took more than ${BAR_MS} ms.`);
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
