// All the tests, in one process, so that they share one browser.

import "./opening.js";
import "./editing.js";
import "./faithful_edits.js";
import "./files.js";
import "./verdicts.js";
import "./layout.js";
import "./methods.js";
import "./redrawing.js";
import "./heuristics.js";
import "./learning.js";
import "./sharing.js";
import "./records.js";
