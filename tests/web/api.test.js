// The server, as its page and other sites' pages reach it. No browser is needed.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { text } from "node:stream/consumers";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { PROGRAM, startServer, until } from "./server.js";

const WIN_IN_ONE = "W1oo/1oooo/2oooo/1oooooo/1oooooo/2ooooo/3oooo 2/8/10 3/0/0 0/0/0 1";

const scratch = mkdtempSync(join(tmpdir(), "zertz-gui-"));
const heard = join(scratch, "heard");
const server = await startWithEngine(`tee -a '${heard}' | '${resolve(PROGRAM)}'`);
after(async () => {
  assert.equal(await server.stop(), 0);
  rmSync(scratch, { recursive: true });
});

function script(name, body) {
  writeFileSync(join(scratch, name), `#!/bin/sh\n${body}\n`, { mode: 0o755 });
  return join(scratch, name);
}

function startWithEngine(body, name = "engine") {
  return startServer({ flags: ["--no-open", "--engine", script(name, body)] });
}

async function send(path, { body, headers = {}, method = "POST", to = server } = {}) {
  const all = Object.entries({ Authorization: `Bearer ${to.token}`, ...headers });
  const options = {
    method,
    headers: Object.fromEntries(all.filter(([, value]) => value)),
    agent: false,
  };
  const outgoing = request({ ...options, host: "127.0.0.1", port: to.port, path });
  outgoing.end(typeof body === "object" && !Buffer.isBuffer(body) ? JSON.stringify(body) : body);
  return (await once(outgoing, "response"))[0];
}

async function call(route, body, options) {
  const response = await send(`/api/v1/${route}`, { body, ...options });
  const events = (await text(response))
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  return { status: response.statusCode, events, ...events.at(-1) };
}

const stops = () =>
  readFileSync(heard, "utf8")
    .split("\n")
    .filter((line) => line === "stop").length;

test("it listens on loopback only", () => {
  const port = server.port.toString(16).toUpperCase().padStart(4, "0");
  const tables = ["/proc/net/tcp", "/proc/net/tcp6"]
    .filter(existsSync)
    .map((path) => readFileSync(path, "utf8"));
  const listeners = [...tables.join("").matchAll(new RegExp(`(\\w+):${port} 0+:0000 0A`, "g"))];
  assert.deepEqual(
    listeners.map(([, address]) => address),
    ["0100007F"],
  );
});

test("the library's routes refuse what is wrong, and name a file that is no library", async () => {
  const path = join(scratch, "games.db");
  const to = await startServer({ flags: ["--no-open", "--db", path] });
  const ask = (route, body) => call(`library/${route}`, body, { to });
  for (const route of ["explore", "find", "game"]) assert.ok((await ask(route, { id: 1 })).missing);
  assert.ok(!existsSync(path));
  assert.equal((await ask("import?board=48", "Wd4,a1 1-0")).added, 1);
  assert.equal((await ask("explore", { board: "48" })).moves[0].wins, 1);
  assert.equal(JSON.parse((await ask("game", { id: 1 })).text).games[0].board, "48");
  for (const [route, body, cause] of [
    ["explore", { moves: ["Wd4,d4"] }, /illegal move/],
    ["find", { since: "May" }, /expected a date/],
    ["find", { limit: 0 }, /'limit'/],
    ["game", {}, /'id' is missing/],
    ["game", { id: 2 }, /no readable game 2/],
    ["import?board=9", "Wd4,a1", /9/],
  ])
    assert.match((await ask(route, body)).error, cause);
  writeFileSync(path, "These are notes, and must stay as they are.");
  assert.match((await ask("import", "Wd4,a1")).error, /it is not a library/);
  assert.match(readFileSync(path, "utf8"), /^These are notes/);
  assert.equal(await to.stop(), 0);
});

test("every file of the page is built in, under a strict policy", async () => {
  const files = readdirSync("src/web/page", { recursive: true }).filter(
    (name) => /\.(js|css|html|svg)$/.test(name) && !name.startsWith("site/"),
  );
  assert.ok(files.includes("main.js"));
  for (const name of files) {
    const response = await send(`/${name}`, { method: "GET" });
    assert.ok((await text(response)) === readFileSync(`src/web/page/${name}`, "utf8"), name);
    assert.match(
      response.headers["content-security-policy"],
      /^default-src 'none'; script-src 'self';/,
    );
  }
  for (const path of ["/meson.build", "/../gui.c", "/api/v1/", "/core"])
    assert.equal((await send(path, { method: "GET" })).statusCode, 404, path);
});

test("the API needs the token, and its own Host and Origin", async () => {
  const cases = [
    [{ Origin: server.origin }, 200],
    [{ Host: `localhost:${server.port}`, Origin: `http://localhost:${server.port}` }, 200],
    [{ Authorization: undefined }, 401],
    [{ Authorization: `Bearer ${"0".repeat(server.token.length)}` }, 401],
    [{ Authorization: `Bearer ${server.token.slice(0, -1)}` }, 401],
    [{ Host: `site.invalid:${server.port}` }, 403],
    [{ Host: "127.0.0.1" }, 403],
    [{ Origin: "http://site.invalid" }, 403],
    [{ Origin: `${server.origin}0` }, 403],
    [{ Origin: "null" }, 403],
  ];
  for (const [headers, status] of cases)
    assert.equal((await call("game", {}, { headers })).status, status, JSON.stringify(headers));
  for (const route of ["search", "convert", "review"])
    assert.equal(
      (await call(route, {}, { headers: { Authorization: undefined } })).status,
      401,
      route,
    );
  assert.equal(
    (await send("/", { method: "GET", headers: { Host: "site.invalid" } })).statusCode,
    403,
  );
  assert.equal((await send("/api/v1/game", { method: "GET" })).statusCode, 405);
});

test("a position comes with its legal moves", async () => {
  const state = await call("game", { moves: ["wd1-a1", "Gd2,a4"] });
  assert.deepEqual(
    [state.legal, state.last, state.turn, state.pool],
    [["xd1Gd3"], "Gd2,a4", 0, [5, 7, 10]],
  );
  assert.deepEqual([state.cells.d1, state.cells.a1, state.cells.g4], ["W", ".", "o"]);
  assert.equal((await call("game", {})).legal.length, 1944);
  assert.equal(Object.keys((await call("game", { board: "61" })).cells).length, 61);
  assert.equal((await call("game", { position: WIN_IN_ONE, moves: ["Bf1,b2"] })).result, "p1win");
});

test("a bad request is refused with its cause, and the engine hears nothing of it", async () => {
  const before = readFileSync(heard, "utf8");
  const cases = [
    ["{", /not a JSON object/],
    ["", /not a JSON object/],
    [{ moves: ["Wd4,d5"] }, /d5 is not free/],
    [{ moves: "Wd4,a1" }, /'moves' must be a list/],
    [{ moves: ["Wd4,a1 Bd6,g4"] }, /expected one move/],
    [{ moves: ["Wd4,a1\nisready"] }, /illegal move 'isready'/],
    [{ searchmoves: ["Wd4,a1\nisready"] }, /expected one move/],
    [{ after: ["Wd4,a1\nisready"] }, /expected one move/],
    [{ after: [] }, /names no move/],
    [{ position: `${WIN_IN_ONE}\nisready` }, /bad position/],
    [{ board: "37\nisready" }, /unknown board/],
    [{ movetime: "1\nisready" }, /'movetime' must be a whole number/],
    [{ depth: 1.5 }, /'depth' must be a whole number/],
    [{ hash: 1025 }, /'hash' .* to 1024/],
    [{ p2time: 1000, p1inc: 10 }, /'p2time' is not the clock of the side to move: add 'p1time'/],
    [{ p1time: 1000, after: ["Wd4,a1"] }, /add 'p2time'/],
    [{ threads: 17 }, /'threads' .* to 16/],
  ];
  for (const [body, cause] of cases) {
    const { status, error } = await call("search", body);
    assert.equal(status, 400);
    assert.match(error, cause);
  }
  assert.equal(readFileSync(heard, "utf8"), before);
});

test("a body is at most 8 MiB, with or without its length", async () => {
  const size = 8 * 2 ** 20;
  const announced = await send("/api/v1/convert", { headers: { "Content-Length": size + 1 } });
  assert.equal(announced.statusCode, 413);
  const headers = { "Transfer-Encoding": "chunked" };
  assert.equal((await call("game", "{}".padEnd(size), { headers })).status, 200);
  await assert.rejects(call("game", "{}".padEnd(size + 1), { headers }));
});

test("a search streams its lines, and the engine hears only canonical moves", async () => {
  const { events, best } = await call("search", { moves: ["\nwd4-a1\n"], depth: 2, multipv: 2 });
  const last = events.filter(({ depth }) => depth === 2).slice(-2);
  assert.deepEqual(
    last.map(({ multipv }) => multipv),
    [1, 2],
  );
  assert.equal(best, last[0].pv[0]);
  assert.match(readFileSync(heard, "utf8"), / 1 moves Wd4,a1\ngo depth 2\n/);
});

test("a search can follow each of several moves", async () => {
  const position = WIN_IN_ONE.replace(/1$/, "2");
  const { events } = await call("search", {
    position,
    after: ["bf1-g4", "Bf1,b2"],
    mate: 1,
    nodes: 5000,
  });
  const first = events.findIndex(({ type }) => type === "done");
  assert.deepEqual(
    events.filter(({ type }) => type === "done").map((event) => event.after),
    ["Bf1,g4", "Bf1,b2"],
  );
  assert.deepEqual([events[first - 1].mate, events.at(-2).mate], [1, undefined]);
});

test("there are four engines, and a search ends with its connection", async () => {
  const before = stops();
  const searches = await Promise.all(
    [1, 2, 3, 4].map(() => send("/api/v1/search", { body: { hash: 1, skill: 1 } })),
  );
  await Promise.all(searches.map((response) => once(response, "data")));
  const fifth = await call("search", { depth: 1 });
  assert.deepEqual([fifth.status, server.engines().length], [503, 4]);
  assert.match(fifth.error, /all 4 engines are busy/);
  for (const response of searches) response.destroy();
  await until("all four have been stopped", () => stops() === before + 4);
  assert.equal((await call("search", { depth: 1 })).type, "done");
});

test("another engine needs none of this one's options, and its bounds are no proofs", async () => {
  const plain = await startWithEngine(
    `while read -r word rest; do case "$word $rest" in
      "ugi "*) echo ugiok ;; isready*) echo readyok ;; quit*) exit ;;
      *Board* | *Variant*) ;; setoption* | threat*) echo "info string error: unknown" ;;
      go*) printf 'info score mate 3 lowerbound\\r\\ninfo pv Wd4,a1 score cp 7\\r\\nbestmove Wd4,a1\\r\\n' ;;
    esac; done`,
    "plain",
  );
  const threat = await call("search", { threat: true }, { to: plain });
  const { events } = await call("search", { depth: 1, skill: 2 }, { to: plain });
  assert.equal(await plain.stop(), 0);
  assert.equal(threat.error, "the engine refused the search: unknown");
  assert.deepEqual([events.length, events[0].cp, events[1].best], [2, 7, "Wd4,a1"]);
  assert.deepEqual(events[0].pv, ["Wd4,a1"]);
});

test("the opening table is told in every orientation, with lines that can be played", async () => {
  const rows = readFileSync("src/book/openings.tsv", "utf8").trim().split("\n").slice(2);
  for (const variant of ["standard", "blitz"]) {
    const { moves, table } = await call("openings", { variant });
    const { legal } = await call("game", { variant });
    assert.deepEqual(Object.keys(moves).sort(), legal.sort());
    assert.deepEqual(
      table.map((move) => [variant, move, moves[move]]),
      rows.map((row) => row.split("\t", 3)).filter(([name]) => name === variant),
    );
    for (const move of legal.filter((_, index) => index % 149 === 0)) {
      const { result, lines } = await call("openings", { variant, moves: [move] });
      assert.deepEqual([result, lines.length > 0], [moves[move], result === "loss"], move);
      for (const line of lines)
        assert.equal((await call("game", { variant, moves: [move, ...line] })).turn, 0, move);
    }
  }
  const elsewhere = [{ board: "48" }, { isolation: "optional" }, { moves: ["Wd4,a2", "Wd6,a1"] }];
  for (const game of elsewhere)
    assert.deepEqual((await call("openings", game)).events, [
      { moves: {}, table: [], lines: [], lost: false },
    ]);
  assert.equal((await call("openings", { moves: ["Wd4,d4"] })).status, 400);
});

test("a table that the engine has no memory for is an error", async () => {
  // A sanitizer cannot run under a limit on its addresses, so this engine only says so.
  const refusal = "not enough memory for Hash 1024 with Threads 1";
  const small = await startWithEngine(
    `while read -r line; do case $line in
      ugi) echo ugiok ;; isready) echo readyok ;; quit) exit ;; go*) echo bestmove Wd4,a1 ;;
      *"Hash value 1024") echo "info string error: Hash '1024': ${refusal}" ;;
    esac; done`,
    "small",
  );
  const large = await call("search", { depth: 1, hash: 1024 }, { to: small });
  const modest = await call("search", { depth: 1, hash: 16 }, { to: small });
  assert.equal(await small.stop(), 0);
  assert.deepEqual([large.status, large.error.split(": ").at(-1)], [503, refusal]);
  assert.equal(modest.best, "Wd4,a1");
});

test("records are converted from their bytes, and bad games named", async () => {
  const list = Buffer.from("\ufeff1. Wd4-a1 Bd6-g4\r\n", "utf16le");
  assert.equal((await call("convert?to=moves", list)).text, "Wd4,a1 Bd6,g4\n");
  const { faults } = await call("convert?name=mine.txt", "1. Wd4,a1 Bd4,g4");
  assert.match(faults[0], /^mine.txt:1: .*Bd4,g4/);
  for (const query of ["to=pdf", "board=38"])
    assert.equal((await call(`convert?${query}`, "Wd4,a1")).status, 400);
  assert.equal((await call("convert?to=moves&name=LICENSE", "")).text, "");
});

/** A small archive of over 100 million bad games, which would take many minutes to read. */
function endlessArchive() {
  const games = Buffer.alloc(16 << 20, '[Board "37"]\n1. Wd4-d5 *\n\n');
  const gzip = gzipSync(games);
  const [deflated, checksum] = [gzip.subarray(10, -8), gzip.subarray(-8, -4)];
  const header = Buffer.alloc(30);
  header.write("PK\x03\x04\x14\0\0\0\x08");
  checksum.copy(header, 14);
  header.writeUInt32LE(deflated.length, 18);
  header.writeUInt32LE(games.length, 22);
  header.writeUInt16LE("a.zen".length, 26);
  return Buffer.concat(
    Array(180)
      .fill([header, Buffer.from("a.zen"), deflated])
      .flat(),
  );
}

test("the reading of a record ends with its connection, and with the server", async () => {
  const own = await startServer();
  const body = endlessArchive();
  async function begin(route) {
    const headers = { Authorization: `Bearer ${own.token}` };
    const outgoing = request(`${own.origin}/api/v1/${route}`, { method: "POST", headers });
    outgoing.on("error", () => undefined);
    await once(outgoing.end(body), "finish");
    let looks = 0;
    await until("it keeps working", () => (looks = own.isWorking() ? looks + 1 : 0) === 10);
    return outgoing;
  }
  for (const route of ["convert", "review"]) {
    (await begin(route)).destroy();
    await until(`the ${route} stops`, () => !own.isWorking());
  }
  await begin("convert");
  let status;
  own.stop().then((code) => (status = { code }));
  assert.deepEqual(await until("the server ends", () => status), { code: 0 });
});

test("the clock of the side to move is a limit", async () => {
  assert.ok((await call("search", { moves: ["Wd4,a1"], p2time: 200 })).best);
  assert.ok((await call("search", { p2time: 200, depth: 1 })).best);
});

test("a review reports its progress, and finds the missed win", async () => {
  const { review } = await call("review", `[ZIP "${WIN_IN_ONE}"]\n1. Gg1-g4 *`);
  assert.equal(review.moves[0].missed_win, true);
  assert.equal((await call("review", "Wd4,d5")).status, 400);
});

test("a winning line is explained, and any other is refused with the cause", async () => {
  const { text: whole, steps } = await call("explain", { position: WIN_IN_ONE, line: ["Bf1,b2"] });
  assert.match(whole, /^The winner cuts off 1 white marble/);
  assert.deepEqual([steps[0].target, steps[0].moat], [["a1"], ["b2"]]);
  assert.match((await call("explain", { line: ["Wd4,a1"] })).error, /does not end in a win/);
  assert.match((await call("explain", { line: ["Wd4,d5"] })).error, /d5 is not free/);
});

test("a trial proves what it can of a move, and needs a legal one", async () => {
  const { move } = await call("trial", { position: WIN_IN_ONE, move: "bf1-b2", rival: "Gg1,g4" });
  assert.deepEqual([move.move, move.score.winner], ["Bf1,b2", 1]);
  assert.match((await call("trial", {})).error, /'move' is needed/);
  assert.match((await call("trial", { move: "Wd4,a1", rival: "Wd4,d5" })).error, /d5 is not free/);
});

test("the table knows a position on one of its lines as lost", async () => {
  const [line] = (await call("openings", { moves: ["Wd4,a2"] })).lines;
  assert.equal((await call("openings", { moves: ["Wd4,a2", ...line] })).lost, true);
  assert.equal((await call("openings", { moves: ["Wd4,a2"] })).lost, false);
});

test("the browser is given the printed address, and each start has a new token", async () => {
  script("xdg-open", `echo "$1" > '${scratch}/opened'`);
  const other = await startServer({ flags: [], env: { ...process.env, PATH: scratch } });
  const opened = () => existsSync(`${scratch}/opened`) && readFileSync(`${scratch}/opened`, "utf8");
  const address = await until("the browser is called", opened).finally(() => other.stop("SIGTERM"));
  assert.equal(address, `${other.address}\n`);
  assert.match(other.token, /^[0-9a-f]{32}$/);
  assert.notEqual(other.token, server.token);
});

test("a start that cannot work says why", () => {
  const cases = [
    [["--port", String(server.port)], 1, /port \d+ is in use/],
    [["--port", "0", "--engine", join(scratch, "missing")], 1, /cannot run .*missing/],
    [["--port", "0", "--engine", script("mute", "exit 3")], 1, /exited with status 3/],
    [["--port", "65536"], 2, /--port/],
    [["board"], 2, /unexpected argument 'board'/],
  ];
  for (const [flags, status, cause] of cases) {
    const run = spawnSync(PROGRAM, ["gui", "--no-open", ...flags], {
      encoding: "utf8",
      timeout: 30_000,
    });
    assert.deepEqual([run.status, run.stdout], [status, ""]);
    assert.match(run.stderr, cause);
  }
});
