// The page in Chromium. The files share one browser, which is slow to start.
import "./openings.js";
import "./play.js";
import "./recovery.js";
import "./study.js";
