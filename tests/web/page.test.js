// The page in Chromium. The files share one browser, which is slow to start.
import "./clocks.js";
import "./edits.js";
import "./explorer.js";
import "./layout.js";
import "./library.js";
import "./openings.js";
import "./play.js";
import "./recovery.js";
import "./storage.js";
import "./study.js";
import "./tabs.js";
import "./teach.js";
