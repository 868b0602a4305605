// Starts the page.
import { showAnalysis } from "./analyse/analyse.js";
import { showRetry } from "./analyse/retry.js";
import { App } from "./app.js";
import { takeToken } from "./core/connection.js";
import { byId } from "./core/dom.js";
import { settings } from "./core/store.js";
import { showLearn } from "./learn.js";
import { showGames } from "./library/games.js";
import { acceptDropAndPaste } from "./library/open.js";
import { showPlay } from "./play/play.js";
import { showPuzzles } from "./puzzles/puzzles.js";
import { showSetup } from "./setup/setup.js";

/** The system's choice holds until the player makes one. */
function offerThemes() {
  const look = settings("look", { theme: "" });
  const system = matchMedia("(prefers-color-scheme: dark)");
  const theme = () => look.values.theme || (system.matches ? "dark" : "light");
  const apply = () => (document.documentElement.dataset.theme = theme());
  byId("theme").addEventListener("click", () => {
    look.change({ theme: theme() === "dark" ? "light" : "dark" });
    apply();
  });
  system.addEventListener("change", apply);
  apply();
}

export const app = new App({
  play: { title: "Play", show: showPlay },
  analyse: { title: "Analyse", show: showAnalysis },
  retry: { title: "Retry", show: showRetry, under: "analyse" },
  puzzles: { title: "Puzzles", show: showPuzzles },
  setup: { title: "Set up", show: showSetup },
  games: { title: "Games", show: showGames, isSheet: true },
  learn: { title: "Learn", show: showLearn, isSheet: true },
});

function followAddress() {
  takeToken();
  app.go(location.hash.slice(1), {}, false);
}

offerThemes();
acceptDropAndPaste(app);
addEventListener("hashchange", followAddress);
followAddress();
