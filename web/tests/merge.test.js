import assert from "node:assert/strict";
import { describe, it } from "node:test";
import { strFromU8, strToU8 } from "fflate";
import { mergeAll, mergeFile, shelfOf } from "../page/store/merge.ts";

const fileOf = (text) => ({ bytes: strToU8(text), modified: 0 });

/** The folder's texts, once each of `incoming` has been merged into it at `path`. */
function merged(path, own, ...incoming) {
  const files = new Map([[path, fileOf(own)]]);
  for (const text of incoming) {
    mergeFile(shelfOf(files), path, fileOf(text));
  }
  return Object.fromEntries([...files].map(([name, { bytes }]) => [name, strFromU8(bytes)]));
}

const run = (ticks, marks = []) => JSON.stringify({ outcome: "finished", ticks, marks });
const journey = (id, clock) => ({
  campaign: "descent",
  difficulty: "normal",
  splits: [],
  clock,
  deaths: 0,
  is_fair: true,
  mods: [],
  id,
  rules: 0,
});
const progress = (changes) =>
  JSON.stringify({ version: 1, finished: [], journey: null, best_journeys: {}, ...changes });

describe("merging a file", () => {
  const best = "runs/gate/best-vessel-normal-1-00ff";

  it("keeps the player's best against a slower, marked or broken one", () => {
    assert.deepEqual(merged(`${best}.krun`, run(100), run(101), run(5, ["practice"]), "{"), {
      [`${best}.krun`]: run(100),
    });
  });

  it("takes a quicker best, and keeps the old one where the game still reads it", () => {
    assert.deepEqual(merged(`${best}.krun`, run(100), run(99)), {
      [`${best}.krun`]: run(99),
      [`${best}-2.krun`]: run(100),
    });
  });

  it("keeps two attempts of one number, each once", () => {
    assert.deepEqual(merged("runs/gate/attempts/000001.krun", "a", "b", "b", "a"), {
      "runs/gate/attempts/000001.krun": "a",
      "runs/gate/attempts/000001-2.krun": "b",
    });
  });

  it("takes new settings, and sets the old aside", () => {
    assert.deepEqual(merged("settings.toml", "a", "b"), { "settings.toml": "b", "settings.toml.replaced-1": "a" });
  });

  it("joins finished levels, the better times, and each journey at its furthest", () => {
    const own = {
      finished: ["gate"],
      journey: journey(1, 50),
      other_journeys: [journey(2, 10)],
      best_journeys: { descent: { easy: 9, hard: 5 } },
    };
    const other = {
      finished: ["ducts"],
      journey: journey(3, 7),
      other_journeys: [journey(1, 80)],
      best_journeys: { descent: { easy: 8, hard: 6 } },
      bests_by_rules: { "descent/easy/0": 8 },
      ended_clocks: [[2, 900]],
    };
    assert.deepEqual(JSON.parse(merged("progress.json", progress(own), progress(other))["progress.json"]), {
      ...other,
      version: 1,
      finished: ["ducts", "gate"],
      journey: journey(1, 80),
      other_journeys: [journey(3, 7)],
      best_journeys: { descent: { easy: 8, hard: 5 } },
    });
  });

  it("lets no faulty or newer progress spoil the player's", () => {
    const own = progress({ finished: ["gate"] });
    for (const other of ["", progress({ version: 2 }), progress({ finished: [1] }), progress({ journey: { id: 1 } })]) {
      assert.deepEqual(merged("progress.json", own, other), {
        "progress.json": own,
        "progress.json.unreadable-1": other,
      });
    }
  });
});

describe("an import", () => {
  const filesOf = (texts) => new Map(Object.entries(texts).map(([path, text]) => [path, fileOf(text)]));

  it("says why it set progress aside, and does not count it", () => {
    const cases = [
      [{}, "{", "unreadable"],
      [{ "progress.json": progress() }, progress({ finished: [1] }), "unreadable"],
      [{ "progress.json": progress() }, progress({ version: 2 }), "newer"],
      [{ "progress.json": progress({ version: 2 }) }, progress(), "own"],
    ];
    for (const [own, incoming, setAside] of cases) {
      const files = filesOf(own);
      const imported = mergeAll(shelfOf(files), filesOf({ "progress.json": incoming, "settings.toml": "a" }));
      assert.deepEqual(imported, { count: 1, setAside });
      assert.deepEqual(files, filesOf({ ...own, "progress.json.unreadable-1": incoming, "settings.toml": "a" }));
    }
  });
});
