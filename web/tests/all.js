// One process and one browser for every test, since both are slow to start. `node --import tsx FILE` runs one file.
import "./merge.test.js";
import "./identify.test.js";
import "./site.test.js";
import "./loading.test.js";
import "./play.test.js";
import "./mods.test.js";
import "./saves.test.js";
