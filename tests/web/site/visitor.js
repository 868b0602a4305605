// Drives the site through Puppeteer, which unlike Playwright can drive a stock Firefox.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import puppeteer from "puppeteer-core";
import { PATIENCE_MS } from "../server.js";

export const BROWSERS = (process.env.ZERTZ_BROWSERS ?? "chromium,firefox").split(",");

function find(setting, ...names) {
  const folders = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const path = process.env[setting] ?? onPath.find(existsSync);
  if (!path) throw new Error(`install ${names[0]}, or set ${setting} to its path`);
  return path;
}

export function launch(name) {
  const common = { defaultViewport: { width: 1100, height: 720 }, timeout: 4 * PATIENCE_MS };
  if (name === "firefox")
    return puppeteer.launch({
      ...common,
      browser: "firefox",
      executablePath: find("FIREFOX", "firefox-esr", "firefox"),
      extraPrefsFirefox: { "ui.prefersReducedMotion": 1 },
    });
  const args = ["--disable-gpu", "--disable-quic", "--force-prefers-reduced-motion"];
  if (process.getuid?.() === 0) args.push("--no-sandbox");
  const executablePath = find("CHROMIUM", "chromium-headless-shell", "chromium");
  return puppeteer.launch({ ...common, headless: "shell", executablePath, args });
}

export class Visitor {
  /** Uncaught exceptions. */
  faults = [];

  constructor(page) {
    this.page = page;
    page.setDefaultTimeout(PATIENCE_MS);
    page.on("pageerror", (error) => this.faults.push(error.message));
  }

  /** Each host has a port of its own, and so starts with nothing stored. */
  static async arrive(browser, address) {
    const visitor = new Visitor(await browser.newPage());
    await visitor.page.goto(address);
    return visitor;
  }

  until(condition, ...values) {
    return this.page.waitForFunction(condition, { polling: 20 }, ...values);
  }

  sees(text) {
    return this.until((wanted) => document.body.innerText.includes(wanted), text);
  }

  texts(selector) {
    return this.page.$$eval(selector, (all) => all.map(({ textContent }) => textContent));
  }

  /** With the mouse, on the last visible element whose text or label is `name`, if one is given. */
  async click(selector, name) {
    const found = await this.until(
      (kind, label) => {
        const element = [...document.querySelectorAll(kind)].findLast(
          (each) =>
            !each.disabled &&
            each.checkVisibility() &&
            (!label || [each.textContent.trim(), each.ariaLabel].includes(label)),
        );
        element?.scrollIntoView({ block: "nearest" });
        const box = element?.getBoundingClientRect();
        return box && [box.x + box.width / 2, box.y + box.height / 2];
      },
      selector,
      name,
    );
    await this.page.mouse.click(...(await found.jsonValue()));
  }

  press(name) {
    return this.click("button", name);
  }

  position() {
    return this.page.$eval("#table .board", ({ dataset }) => dataset.position);
  }

  reaches(position) {
    return this.page.waitForSelector(`#table .board[data-position="${position}"]`);
  }

  /** Makes a whole move by clicks. A lone jumper has been picked already. */
  async move(token) {
    const steps = token.match(/^[WGB]|[a-i]\d/g);
    const before = await this.position();
    if (token.startsWith("x")) {
      await this.page.waitForSelector("#table [data-target]");
      if ((await this.texts(".prompt")).join().includes("Pick where to land")) steps.shift();
    }
    for (const step of steps)
      await this.click(
        step.length === 1
          ? `.pool [data-colour="${step}"]`
          : `#table [data-cell="${step}"][data-target]`,
      );
    await this.page.waitForSelector(`#table .board:not([data-position="${before}"])`);
  }

  async open(text) {
    await this.click("nav a", "Games");
    await this.page.waitForSelector("#sheet textarea");
    await this.page.$eval(
      "#sheet textarea",
      (field, value) => {
        field.value = value;
        field.dispatchEvent(new Event("input"));
      },
      text,
    );
    await this.press("Open the text");
    await this.sees("Safety map");
  }

  /** Calls a route as the page does. `body` is an object, or a list of bytes. */
  call(route, body) {
    return this.page.evaluate(
      async (name, content) => {
        const { callWorker } = await import("./site/transport.js");
        const response = await callWorker(
          name,
          Array.isArray(content) ? new Blob([Uint8Array.from(content)]) : content,
        );
        return { status: response.status, text: await response.text() };
      },
      route,
      body,
    );
  }

  /** Drops a search that has no limit, and gives the milliseconds until its worker has ended it. */
  stopsSearch(request, afterMs) {
    return this.page.evaluate(
      async (body, wait) => {
        const { callWorker } = await import("./site/transport.js");
        const controller = new AbortController();
        const answer = (await callWorker("search", body, controller.signal)).text();
        await new Promise((resolve) => setTimeout(resolve, wait));
        const asked = performance.now();
        controller.abort();
        const text = await answer;
        return { text, milliseconds: performance.now() - asked };
      },
      request,
      afterMs,
    );
  }
}
