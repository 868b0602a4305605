// The static site, in each browser. Build it first, with scripts/site.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { deflateSync } from "node:zlib";
import { startServer, until } from "../server.js";
import { ISOLATING, SITE, startHost } from "./host.js";
import { JOURNEYS } from "./journeys.js";
import { nativeNodes, SIGNATURE_FILES, siteNodes } from "./signature.js";
import { BROWSERS, launch, Visitor } from "./visitor.js";

const WIN_IN_ONE = "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1";
const fixture = (name) => [...readFileSync(`tests/records/fixtures/${name}`)];
const CALLS = [
  ["game", { board: "48", moves: ["Wd4,a1"] }],
  ["game", { table: true, moves: ["Wd4,a1"] }],
  ["game", { moves: ["Wd4,d5"] }],
  ["openings", {}],
  ["search", { moves: ["Wd4,a1"], depth: 3, multipv: 2, seed: 7 }],
  ["search", { after: ["Wd4,a1", "Bb2,g4"], nodes: 2000, hash: 16 }],
  ["search", { searchmoves: ["Gd4,a1"], depth: 2, skill: 3 }],
  ["search", { position: WIN_IN_ONE.replace(/1$/, "2"), threat: true, nodes: 5000 }],
  ["search", { p2time: 1000 }],
  ["search", { threads: 17 }],
  ["convert?to=zen&name=partie%20%C3%A9.zip", fixture("games.zip")],
  ["convert?to=json", fixture("boardspace.sgf")],
  ["convert?to=sgf&board=48", [...Buffer.from("\ufeff1. Wd4-a1 {È} Bd6-g5\r\n", "utf16le")]],
  ["convert?to=zen", [...Buffer.from("1. Wd4-a1 {È} Bd6-g4", "latin1")]],
  ["review", [...Buffer.from("Wd4,d5")]],
];

const native = await startServer();
after(() => native.stop());
const signature = nativeNodes();

const untimed = ({ status, text }) => ({ status, text: text.replace(/"nps":\d+/g, "") });
const packed = (bytes) => `#share=1.${deflateSync(bytes).toString("base64url")}`;

/** Registers tests that share a host and a tab, which must not throw or be left with a failure. */
function onHost(browser, options, register) {
  const site = {};
  before(async () => {
    site.host = await startHost(options);
    site.visitor = await Visitor.arrive(browser(), site.host.address);
    await site.visitor.sees("Your move.");
  });
  after(() => {
    site.host.stop();
    return site.visitor?.page.close();
  });
  register((name, body) =>
    test(name, async () => {
      await body(site.visitor, site.host);
      assert.deepEqual(
        [await site.visitor.texts(".failure"), site.visitor.faults.splice(0)],
        [[], []],
      );
    }),
  );
}

function journeys(scenario) {
  for (const [name, journey] of Object.entries(JOURNEYS))
    scenario(name, (visitor) => journey(visitor, native));
}

function stopping(scenario, request) {
  scenario("a dropped search ends, without the loss of its worker", async (visitor) => {
    const { text } = await visitor.stopsSearch(request, 300);
    assert.doesNotMatch(text, /"error"|"done"/);
    assert.match((await visitor.call("search", { ...request, depth: 2 })).text, /"best":"[WGB]/);
  });
}

function plainHost(scenario) {
  scenario("the engine has the native signature", async ({ page }) => {
    assert.equal(await siteNodes(page), signature);
  });

  scenario("each route answers as the server does", async (visitor) => {
    for (const [route, body] of CALLS)
      assert.deepEqual(
        untimed(await visitor.call(route, body)),
        untimed(await native.call(route, body)),
      );
  });

  scenario("the library of games is left out", async (visitor) => {
    await visitor.click("nav a", "Games");
    await visitor.sees("Your games");
    assert.deepEqual(await visitor.texts(".library"), []);
    await visitor.click("nav a", "Analyse");
    await visitor.page.waitForSelector(".explorer[hidden]");
    await visitor.click("nav a", "Play");
  });

  // With no threads to be had, it searches on one.
  stopping(scenario, { threads: 2 });
  journeys(scenario);

  scenario("a bad link says what is wrong, and leaves the game as it was", async (visitor) => {
    const lines = await visitor.texts(".moves");
    const links = [
      [packed('{"format":1,"games":[]}').slice(0, -4), "damaged or cut short"],
      ["#share=1.%%%", "damaged or cut short"],
      [packed(Buffer.from(fixture("games.zip"))), "damaged or cut short"],
      ["#share=2.AAAA", "from a newer Zertz"],
      [packed(" ".repeat(4 << 20)), "more than a link may"],
      [`#share=1.${"A".repeat(16_000)}`, "more than a link may"],
      [packed('{"format":1,"games":[{"moves":[{"move":"Wd4,d5"}]}]}'), "Cannot open the link"],
    ];
    for (const [fragment, cause] of links) {
      await visitor.page.evaluate((hash) => (location.hash = hash), fragment);
      await visitor.sees(cause);
      await visitor.press("Dismiss");
    }
    await visitor.page.waitForSelector(".moves");
    assert.deepEqual(await visitor.texts(".moves"), lines);
  });

  scenario("a game too large for a link is refused, and its position is not", async (visitor) => {
    const comment = () => Array.from({ length: 80 }, () => Math.random().toString(36)).join(" ");
    const variations = Array.from({ length: 30 }, () => `(1. Bd4-a1 {${comment()}})`);
    await visitor.open(`[Board "37"]\n1. Wd4-a1 ${variations.join(" ")} *`);
    await visitor.press("Share");
    await visitor.sees("too large for a link");
    assert.equal((await visitor.texts("dialog input")).length, 1);
    await visitor.press("Close");
  });
}

function lostHost(scenario) {
  scenario("after one visit, the site loads without its host", async (visitor, host) => {
    await visitor.until(() => navigator.serviceWorker.controller);
    host.stop();
    await assert.rejects(fetch(host.address));
    await visitor.page.goto(`${host.address}index.html?from=home`);
    await visitor.sees("Your move.");
  });
  journeys(scenario);

  scenario("its manifest has what an installed app needs", async ({ page }, host) => {
    const app = await page.evaluate(async () => {
      const { href } = document.querySelector("link[rel=manifest]");
      const { start_url, display, icons } = await (await fetch(href)).json();
      const widthOf = async ({ src }) =>
        (await createImageBitmap(await (await fetch(new URL(src, href))).blob())).width;
      return [new URL(start_url, href).href, display, await Promise.all(icons.map(widthOf))];
    });
    assert.deepEqual(app, [host.address, "standalone", [192, 512]]);
  });
}

function isolatingHost(scenario) {
  scenario("a search runs on several threads", async (visitor) => {
    // Only a module that has started its threads gets this far with more than one.
    const { text } = await visitor.call("search", { threads: 3, movetime: 200 });
    assert.match(text, /"best":"[WGB]/);
    const fetched = await visitor.page.evaluate(() =>
      performance.getEntriesByType("resource").map(({ name }) => name),
    );
    assert.ok(fetched.some((name) => name.endsWith("engine-threads.wasm")));
  });
  stopping(scenario, { threads: 3 });
}

async function testUpdate(browser) {
  const extra = {};
  const host = await startHost({ extra });
  after(() => host.stop());
  const old = await Visitor.arrive(browser, host.address);
  await old.until(() => navigator.serviceWorker.controller);
  const read = (name) => readFileSync(join(SITE, name), "utf8");
  extra["index.html"] = read("index.html").replace("<header>", "<header>Second edition");
  extra["service-worker.js"] = read("service-worker.js").replace('VERSION = "', 'VERSION = "2');
  await old.page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await old.until(async () => (await navigator.serviceWorker.ready).waiting);
  await old.page.reload();
  assert.doesNotMatch((await old.texts("header"))[0], /Second edition/);
  await old.page.close();
  await until("the new version is served", async () => {
    const next = await Visitor.arrive(browser, host.address);
    const [header] = await next.texts("header");
    await next.page.close();
    return header.includes("Second edition");
  });
}

for (const name of BROWSERS)
  describe(name, () => {
    let browser;
    before(async () => (browser = await launch(name)));
    after(() => browser?.close());
    const host = (title, options, register) =>
      describe(title, () => onHost(() => browser, options, register));
    host("on a host with no special headers", { extra: SIGNATURE_FILES }, plainHost);
    host("offline", {}, lostHost);
    host("on a host that allows threads", { headers: ISOLATING }, isolatingHost);
    test("a new version takes over when the old one's tabs have closed", () => testUpdate(browser));
  });
