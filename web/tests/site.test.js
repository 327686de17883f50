import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { describe, it } from "node:test";
import { gunzipSync } from "node:zlib";
import { strFromU8, unzipSync } from "fflate";
import { makeSite } from "../site/site.ts";
import { folderOf, sprintMap } from "./support/samples.js";

function siteWith(changes = {}) {
  const folder = folderOf({
    "kheper.js": "",
    "kheper.wasm": "",
    "data/icon.png": "",
    "data/levels/gate.map": sprintMap,
    "data/levels/.gate.map.sha256": "",
    "data/levels/gate.map.edited-1": "",
    "data/runs/gate.krun": "",
    "data/runs/pacers/gate.krun": "",
    "fonts/text.ttf": "",
    "baked/gate/light": "",
    ...changes,
  });
  return makeSite(folder, folder).files;
}

function bundle(site, name) {
  return unzipSync(gunzipSync([...site].find(([path]) => path.startsWith(`files/${name}-`))[1]));
}

describe("the site", () => {
  it("has a level's heading in the boot bundle, and the rest in the level's own", () => {
    const site = siteWith();
    const [boot, level] = [bundle(site, "boot"), bundle(site, "level_gate")];
    assert.deepEqual(Object.keys(boot), [
      "data/icon.png",
      "data/levels/gate.map",
      "data/runs/gate.krun",
      "fonts/text.ttf",
    ]);
    assert.equal(
      strFromU8(boot["data/levels/gate.map"]),
      '{\n"classname" "worldspawn"\n"message" "Sprint"\n}\n{\n"classname" "info_player_start"\n"origin" "0 0 24"\n}\n',
    );
    assert.deepEqual(Object.keys(level), ["data/levels/gate.map", "baked/gate/light", "data/runs/pacers/gate.krun"]);
    assert.equal(strFromU8(level["data/levels/gate.map"]), sprintMap);
    assert.match(strFromU8(site.get("licences.txt")), /==== Kheper.*==== fflate.*==== idb/s);
  });

  it("renames only the files that have changed", () => {
    const [before, after] = [siteWith(), siteWith({ "baked/gate/light": "new" })];
    assert.match([...after.keys()].filter((path) => !before.has(path)).join(), /^files\/level_gate-\w+\.bin$/);
  });

  it("is not made if it is too large", () => {
    assert.throws(() => siteWith({ "kheper.wasm": randomBytes(5e6) }), /the code is .* at most 5 MB/);
    assert.throws(() => siteWith({ "baked/gate/light": randomBytes(12e6) }), /first download is .* at most 12 MB/);
  });
});
