// The section Games.
import assert from "node:assert/strict";
import { scenario } from "./session.js";

const club = (round) =>
  `[Player1 "Zoë"]\n[Player2 "Guest ${round}"]\n[Date "2024.03.${10 + (round % 2)}"]\n1. Wd4-a1 *\n`;
const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

async function choose(player, ...files) {
  await player.visit("Games");
  await player.page.locator("input[type=file]").setInputFiles(files);
}

scenario("many games are kept at once, once each, searched and renamed", async (player, page) => {
  const archive = file("club.zen", Array.from({ length: 60 }, (_, i) => club(i % 59)).join("\n"));
  await choose(player, archive);
  await player.press("Keep all");
  await player.sees("Added 59 games. You had 1 already.");
  await page.getByText("59 games", { exact: true }).waitFor();
  assert.equal(await page.locator(".entry").count(), 50);
  await player.press("Show more");
  assert.equal(await page.locator(".entry").count(), 59);

  const search = page.getByLabel("Search the games");
  await search.fill("zoe 11 mar 57");
  await player.lists(/^Zoë – Guest 571 move · 37 rings · 11 Mar 2024$/);
  await player.row(/Guest 57/, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("<i>Final</i>");
  await page.keyboard.press("Enter");
  await search.fill("final");
  await player.lists(/^<i>Final<\/i>/);
  assert.match(await player.download(), /\[Name "<i>Final<\/i>"\]/);

  await choose(player, archive);
  await player.press("Keep all");
  await player.sees("Added 0 games. You had 60 already.");
});

scenario("a game that is opened again gains the new notes, and is not doubled", async (player) => {
  await player.open("1. Wd4,a1 {First.} Bd6,g4 (1... Gf2,a4) 2. Gb2,g1");
  await player.stopEngine();
  await player.open("1. Wd4,a1 {Second.} Bd6,g4 (1... Gb2,g4) 2. Gb2,g1");
  const notes = ["First.\nSecond.", "1…Gf2,a4", "1…Gb2,g4"];
  await player.lines(["Wd4,a1", "Bd6,g4", "Gb2,g1"], notes);
  await player.visit("Games");
  await player.open(await player.download());
  await player.lines(["Wd4,a1", "Bd6,g4", "Gb2,g1"], notes);
  await player.visit("Games");
  await player.lists(/3 moves · 37 rings · \d+ \w{3} \d{4}$/);
});

scenario("every bad file is named, and keeps no good one out", async (player, page) => {
  const bad = [
    file("go.sgf", "(;GM[1]SZ[19])"),
    file("cut.zip", "PK\x03\x04junk"),
    file("typo.txt", "1. Wd4,a1 Wd4,a2"),
    file("huge.zen", " ".repeat(2 ** 23 + 1)),
  ];
  const complaints = [
    "go.sgf, line 1: this is a record of another game, not of ZÈRTZ",
    "cut.zip: the archive is damaged or incomplete",
    "typo.txt, line 1: turn 2: illegal move 'Wd4,a2'",
    "huge.zen: it is larger than 8 MiB",
  ];
  await choose(player, ...bad.slice(0, 3));
  for (const text of complaints.slice(0, 3)) await player.sees(`Cannot open ${text}`);
  await choose(player, ...bad, file("good.zen", club(1)));
  for (const text of complaints) await page.getByRole("dialog").getByText(text).waitFor();
  await player.row(/Guest 1/);
  await player.sees("Wd4,a1");
});
