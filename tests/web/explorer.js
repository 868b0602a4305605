// The library of games: its card in Games, and the explorer in Analyse.
import assert from "node:assert/strict";
import { scenario, server } from "./session.js";

const MARKUP = "<img src=x>";
const game = (first, second, date, moves) =>
  `[Board "37"][Player1 "${first}"][Player2 "${second}"][Date "${date}"]\n${moves}\n\n`;
// The second game opens as the first does, turned round.
const CLUB = [
  game("Zoë", "Bob", "2024.03.10", "Wd4,a1 Bb2,g4 Gf2,a4 1-0"),
  game("Bob", MARKUP, "2023.12.31", "Wd4,g4 Bf4,a1 Gb4,g1 Wd1,d7 0-1"),
  game("Bob", "Zoë", "2022.01.01", "Gd4,f5 0-1"),
  game("Bob", "Zoë", "2022.01.02", "Wd4,a1 Wd4,a2 0-1"),
].join("");

async function importClub(player, page) {
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    player.press("Import files"),
  ]);
  await chooser.setFiles({ name: "club.zen", mimeType: "text/plain", buffer: Buffer.from(CLUB) });
}

/** Waits until the explorer's rows are these. */
function explores(page, ...rows) {
  return page.waitForFunction((wanted) => {
    const shown = [...document.querySelectorAll(".explorer .answer:not([inert]) tbody tr")];
    const texts = shown.map(({ cells }) => [...cells].map((cell) => cell.textContent).join(" "));
    return texts.map((text) => text.replace(/ +/g, " ").trim()).join("; ") === wanted;
  }, rows.join("; "));
}

scenario("an import leads, through the explorer, to one of its games", async (player, page) => {
  await player.visit("Analyse");
  await page.getByText("Explorer").click();
  await player.sees("There is no library yet");
  await player.visit("import files");
  await importClub(player, page);
  await player.sees("Added 3 games to the library.");
  await player.sees("club.zen, line 11: turn 2: illegal move 'Wd4,a2'");

  await player.visit("Analyse");
  await explores(page, "Wd4,a1 2 50%", "Gd4,a2 1 0% loses");
  await page.getByLabel("Player", { exact: true }).fill("BOB");
  await explores(page, "Gd4,a2 1 0% loses", "Wd4,a1 1 0%");
  await page.getByRole("radio", { name: "First" }).check();
  await page.locator(".explorer").getByRole("button", { name: "Wd4,a1" }).click();
  await explores(page, "Bb2,g4 1 100%");
  await player.lists(/^Bob – <img src=x>0-1 · 4 moves · 37 rings · 2023.12.31$/);
  await player.row(MARKUP);
  await player.lines(["Wd4,g4", "Bf4,a1", "Gb4,g1", "Wd1,d7"], []);
  assert.equal(await page.locator(".moves [aria-current]").textContent(), "Wd4,g4");
  await explores(page, "Bf4,a1 1 100%");
  server.removeLibrary();
});

scenario("the library is searched in Games, and takes no game twice", async (player, page) => {
  await player.visit("Games");
  await importClub(player, page);
  await player.lists(/2024.03.10/, /2023.12.31/, /2022.01.01/);
  await importClub(player, page);
  await player.sees("Added 0 games to the library. It had 3 already.");
  await page.getByRole("radio", { name: "Won" }).check();
  await player.sees("A side, a win or a loss needs a player");
  await page.getByLabel("Player", { exact: true }).fill("zoË");
  await player.lists(/2024.03.10/, /2022.01.01/);
  await page.getByLabel("Until").fill("2023");
  await page.keyboard.press("Enter");
  await player.lists(/2022.01.01/);
  await player.row(/2022/);
  await player.lines(["Gd4,f5"], []);
  server.removeLibrary();
});
