// Storage that is full or off, and what release 0.1.0 left in it.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PERSON } from "./browser.js";
import { OWN_WINDOW, scenario, server } from "./session.js";

/** Local storage as that release's page wrote it, in a visit that used every section. */
const RELEASED = JSON.parse(readFileSync("tests/web/released-storage.json", "utf8"));

/** Until a game is deleted, every write to the database fails as it does on a full disk. */
function fillStorage() {
  const { put, delete: remove } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (value) {
    if (sessionStorage.hasRoom) return put.call(this, value);
    throw new DOMException("no room", "QuotaExceededError");
  };
  IDBObjectStore.prototype.delete = function (key) {
    sessionStorage.hasRoom = true;
    return remove.call(this, key);
  };
}

const localKeys = (page, start) =>
  page.evaluate((text) => Object.keys(localStorage).filter((key) => key.startsWith(text)), start);

scenario("with storage full, following the notice keeps every move", async (player, page) => {
  await player.open('[Event "Old"]\n1. Gb2-g4 *');
  await player.stopEngine();
  await player.visit("Play");
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  await player.stored();
  await page.evaluate(fillStorage);
  await player.move("Bd6,g4");
  await player.sees("storage is full");
  await player.open('[Event "New"]\n1. Bc3-g4 *');
  await player.visit("Games");
  await player.lists(/^New/, /2 moves/, /^Old/);
  assert.match(await player.download(/2 moves/), /Wd4-a1 Bd6-g4/);
  await player.row(/^Old/, "Delete");
  await player.press("Delete");
  await page.getByText("storage is full").waitFor({ state: "detached" });
  assert.deepEqual(await localKeys(page, "zertz.unsaved"), []);
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await player.lists(/^New/, /2 moves/);
});

scenario("moves that did not fit outlast a reload", async (player, page) => {
  await player.newGame(PERSON);
  await page.evaluate(fillStorage);
  await player.move("Wd4,a1");
  await player.sees("storage is full");
  await page.reload();
  await player.sees("Wd4,a1");
  assert.deepEqual(await localKeys(page, "zertz.unsaved"), []);
  await player.visit("Games");
  await player.lists(/1 move/);
});

scenario("a move outlasts a reload that comes before its write", async (player, page) => {
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  await player.stored();
  // A transaction that never ends holds up every later one.
  await page.evaluate(() => {
    indexedDB.open("zertz").onsuccess = ({ target }) => {
      const games = target.result.transaction("games", "readwrite").objectStore("games");
      const spin = () => (games.count().onsuccess = spin);
      spin();
    };
  });
  await player.move("Bd6,g4");
  await page.reload();
  await player.sees("Bd6,g4");
  await player.visit("Games");
  await player.lists(/2 moves/);
});

scenario("a database of a later version is left alone, and play goes on", async (player, page) => {
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        indexedDB.open("zertz", 99).onsuccess = ({ target }) => resolve(target.result.close());
      }),
  );
  await player.newGame(PERSON);
  await player.move("Wd4,a1");
  await player.sees("not stored: a later version of Zertz");
  await page.reload();
  await player.sees("Wd4,a1");
  await player.visit("Games");
  await player.sees("The stored games cannot be read");
  await player.lists(/1 move/);
  await player.press("Dismiss");
});

scenario(
  "all that release 0.1.0 stored opens whole",
  async (player, page) => {
    await page.goto(`${server.origin}/icon.svg`);
    const damaged = { "zertz.game.cut-short": '{"version":1,"data":{"board":' };
    await page.evaluate((all) => Object.assign(localStorage, all), { ...RELEASED, ...damaged });
    await page.goto(server.origin);
    const games = [
      /^You – Zertz level 1In progress · 2 moves · 37 rings · 27 Dec 2026$/,
      /In progress · 2 moves · 61 rings/,
      /In progress · 5 moves · 37 rings/,
      /Player 2 wins by resignation · 2 moves · 48 rings/,
      /^Zoë <b> – 黒黒 wins · 2 moves · 37 rings · reviewed · 9 Mar 2024$/,
    ];
    await player.lists(...games);
    assert.deepEqual(await localKeys(page, "zertz.game."), Object.keys(damaged));
    assert.equal(await page.locator("html").getAttribute("data-theme"), "dark");
    await page.reload();
    await player.lists(...games);

    await player.visit("Play");
    await player.sees("37 rings · blitz · 10+10");
    await player.sees("Your move.");
    assert.equal((await player.moves()).length, 2);
    assert.equal(await page.locator(".side-1 .clock").textContent(), "10:09");

    await player.visit("Games");
    await player.row(/^Zoë/);
    await page.locator(".graph").waitFor();
    assert.equal(await page.locator(".moves [aria-current]").textContent(), "Bf2,f4??");
    for (const text of ["On the game.", "Too hasty.", "Bf4,f2!?"]) await player.sees(text);

    await player.visit("Games");
    await player.row(/61 rings/);
    await player.sees("Gg2,i5");
    await player.press("Analyse");
    await player.lines(["Wd4,a1", "Gg2,i5"], ["1…Bg2,i5Player 2 wins by resignation."]);

    await player.visit("Games");
    await player.row(/5 moves/);
    await player.sees("xd1Gd3");
    await player.press("Analyse");
    await player.press("Bg1,g4");
    await player.reaches("1oo/ooooo/oooooo/WGooooo/1oooooo/2ooooo/3Boo 5/7/9 0/0/0 0/0/0 2");

    await player.visit("Set up");
    await player.sees("Copy ZIP");
    assert.deepEqual(await player.cells("[data-content=W]"), ["c3", "f2"]);
    await player.visit("Puzzles");
    await player.sees("You have solved 1 of");
  },
  OWN_WINDOW,
);
