// Runs `zertz gui` for a test or a benchmark, and looks at its engines.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

export const PROGRAM = process.env.ZERTZ_PROGRAM ?? "build/zertz";
export const PATIENCE_MS = 30_000;

/** In place of the user's own, which holds the library of games. */
const DATA_HOME = mkdtempSync(join(tmpdir(), "zertz-data-"));
const removeLibrary = () => rmSync(DATA_HOME, { recursive: true, force: true });
process.once("exit", removeLibrary);

export async function startServer({ port = 0, flags = ["--no-open"], env = process.env } = {}) {
  const child = spawn(PROGRAM, ["gui", "--port", String(port), ...flags], {
    env: { ...env, XDG_DATA_HOME: DATA_HOME },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const orphan = () => child.kill("SIGKILL");
  process.once("exit", orphan);
  const exited = once(child, "exit").finally(() => process.off("exit", orphan));
  const [line] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const url = new URL(/http:\S+/.exec(line)[0]);
  const token = url.hash.slice("#token=".length);
  /** `body` is an object, or a list of bytes. */
  async function call(route, body) {
    const response = await fetch(`${url.origin}/api/v1/${route}`, {
      method: "POST",
      headers: { Authorization: `Bearer ${token}` },
      body: Array.isArray(body) ? Uint8Array.from(body) : JSON.stringify(body),
    });
    return { status: response.status, text: await response.text() };
  }
  return {
    address: url.href,
    origin: url.origin,
    port: Number(url.port),
    token,
    call,
    removeLibrary,
    describe: async (game) => JSON.parse((await call("game", game)).text),
    isWorking: () => isRunning(child.pid),
    engines: () => enginesOf(child.pid),
    async stop(signal = "SIGINT") {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}

/** Nothing if the process or thread has just ended. */
function statusOf(path) {
  try {
    const [, name, rest] = /\((.*)\) (.*)/.exec(readFileSync(`${path}/stat`, "utf8"));
    const [state, parent] = rest.split(" ");
    return { name, state, parent: Number(parent) };
  } catch {
    return undefined;
  }
}

/** Whether the process has a thread that runs, or is ready to. */
function isRunning(pid) {
  const threads = readdirSync(`/proc/${pid}/task`);
  return threads.some((id) => statusOf(`/proc/${pid}/task/${id}`)?.state === "R");
}

function enginesOf(server) {
  const processes = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  return processes.flatMap((pid) => {
    const status = statusOf(`/proc/${pid}`);
    if (status?.parent !== server || status.name === "engine-guard" || status.state === "Z")
      return [];
    try {
      return { pid: Number(pid), searching: isRunning(pid) };
    } catch {
      return [];
    }
  });
}

/** Returns the first truthy value of `condition`. */
export async function until(what, condition) {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`gave up waiting until ${what}`);
}
