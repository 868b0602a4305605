// Drives the page in Chromium as a player would.
import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { PATIENCE_MS, until } from "./server.js";

export const PERSON = "A person beside you";

export function launchBrowser() {
  // The headless shell is Chromium without its toolbars, and loads a page in half the time.
  const folders = process.env.PATH.split(delimiter);
  const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!executablePath) throw new Error("install chromium, or set CHROMIUM to its path");
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

/** Waits until `read` gives what `check` accepts, and fails with its last complaint. */
async function eventually(read, check) {
  const passes = () =>
    read()
      .then(check)
      .then(
        () => true,
        () => false,
      );
  await until("it passes", passes).catch(() => read().then(check));
}

export class Player {
  /** Uncaught exceptions, and what the Content-Security-Policy blocked. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on("console", (message) => {
      if (/Content.Security.Policy/i.test(message.text())) this.faults.push(message.text());
    });
  }

  /** Opens the page in a fresh profile. */
  static async arrive(browser, server, options = {}) {
    const viewport = { width: 1100, height: 720 };
    const context = await browser.newContext({ viewport, reducedMotion: "reduce", ...options });
    const player = new Player(await context.newPage());
    await player.page.goto(server.address);
    await player.sees("Your move.");
    return player;
  }

  /** Its faults count as this player's. */
  async secondTab(hash) {
    const second = new Player(await this.page.context().newPage());
    second.faults = this.faults;
    await second.page.goto(new URL(hash, this.page.url()).href);
    return second;
  }

  leave() {
    return this.page.context().close();
  }

  sees(text) {
    return this.page.getByText(text).first().waitFor();
  }

  press(name) {
    return this.page.getByRole("button", { name, exact: true }).last().click();
  }

  visit(name) {
    return this.page.getByRole("link", { name }).click();
  }

  cell(name) {
    return this.page.locator(`#table [data-cell="${name}"]`);
  }

  cells(selector) {
    return this.page
      .locator(`#table .cell${selector}`)
      .evaluateAll((all) => all.map(({ dataset }) => dataset.cell));
  }

  position() {
    return this.page.locator("#table .board").getAttribute("data-position");
  }

  reaches(position) {
    return this.page.locator(`#table .board[data-position="${position}"]`).waitFor();
  }

  moves() {
    return this.page.locator(".moves .main").allTextContents();
  }

  /** Waits for this main line, and these variations and comments beside it. */
  lines(main, asides) {
    const read = async () => [
      await this.moves(),
      await this.page.locator(".moves .aside").allTextContents(),
    ];
    return eventually(read, (found) => assert.deepEqual(found, [main, asides]));
  }

  /** Waits until the list of games has a row for each pattern, in order, and no other. */
  lists(...patterns) {
    return eventually(
      () => this.page.locator(".entry").allTextContents(),
      (rows) => {
        assert.equal(rows.length, patterns.length, String(rows));
        rows.forEach((row, index) => assert.match(row, patterns[index]));
      },
    );
  }

  /** Opens a listed game, or presses one of its buttons. */
  row(hasText, name) {
    const row = this.page.locator(".entries li", { hasText });
    return (name ? row.getByRole("button", { name, exact: true }) : row.locator(".entry")).click();
  }

  /** The text of a listed game's file. */
  async download(pattern = /./) {
    await this.row(pattern, "Save");
    return this.downloadZen();
  }

  async downloadZen() {
    const [file] = await Promise.all([
      this.page.waitForEvent("download"),
      this.press("Download ZEN"),
    ]);
    return readFileSync(await file.path(), "utf8").replace(/\s+/g, " ");
  }

  /** Waits until this tab's changes are in the database. */
  stored() {
    return this.page.evaluate(async () => {
      await (await import("./storage/game-store.js")).gameStore.import([]);
    });
  }

  stopEngine() {
    return this.page.getByRole("switch", { name: "Engine" }).uncheck();
  }

  /** Takes one step of a turn: a colour or a cell. */
  async step(step) {
    const selector =
      step.length === 1
        ? `.pool [data-colour="${step}"]`
        : `#table [data-cell="${step}"][data-target]`;
    await this.page.locator(selector).click();
  }

  /** Makes a whole move by clicks. A lone jumper has been picked already. */
  async move(token) {
    const steps = token.match(/^[WGB]|[a-i]\d/g);
    const before = await this.position();
    if (token.startsWith("x")) {
      await this.page.locator("#table [data-target]").first().waitFor();
      if (await this.page.getByText("Pick where to land").count()) steps.shift();
    }
    for (const step of steps) await this.step(step);
    await this.page.locator(`#table .board:not([data-position="${before}"])`).waitFor();
  }

  /** Fills in the open dialog for a new game: each name is a radio button's or a switch's. */
  async start(...names) {
    const box = this.page.getByRole("dialog");
    // The new game may look just like the old one, whose panel is therefore marked.
    await this.page
      .locator("#panel > .heading")
      .evaluate(({ classList }) => classList.add("stale"));
    for (const name of names) await box.getByLabel(name, { exact: true }).check();
    await this.press("Start");
    await this.page.locator(".stale").waitFor({ state: "detached" });
    await this.page.locator(".moves .empty, .prompt .thinking").first().waitFor();
  }

  async newGame(...names) {
    await this.press("New game");
    await this.start(...names);
  }

  async open(text) {
    await this.visit("Games");
    await this.page.getByLabel("A record or a position").fill(text);
    await this.press("Open the text");
    await this.page.getByRole("switch", { name: "Engine" }).waitFor();
  }

  async playFrom(position, ...names) {
    await this.open(position);
    await this.press("Play from here");
    await this.start(...names);
    await this.page.getByRole("button", { name: "Undo" }).waitFor();
  }
}
