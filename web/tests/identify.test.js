import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { describe, it } from "node:test";
import { unzip, zip } from "../page/files/zip.ts";
import { identify } from "../page/open/identify.ts";
import { Refusal } from "../page/refusal.ts";
import { zipOf } from "./support/samples.js";

async function identified(name, bytes) {
  const offer = { name, isFolder: false, read: async () => ({ bytes, modified: 0 }) };
  const thing = await identify(offer, ["guns", "levels", "music", "runs"]);
  return [thing.kind, thing.name, ...(thing.files?.keys() ?? [])].filter(Boolean);
}

const zipped = (...paths) => zipOf(Object.fromEntries(paths.map((path) => [path, ""])));
const refusal = (pattern) => (error) => error instanceof Refusal && pattern.test(error.message);

describe("a dropped file", () => {
  it("is a run or a map by its extension, under a name that is no option", async () => {
    assert.deepEqual(await identified("Gate.KRUN"), ["run", "Gate"]);
    assert.deepEqual(await identified("--mod.map"), ["map", "mod"]);
    await assert.rejects(identified("photo.jpg"), refusal(/Kheper opens/));
  });

  it("is a mod, named for its top folder or else for the zip", async () => {
    assert.deepEqual(await identified("a.kmod", zipped("guns/x.toml", "runs/pacers/x.krun")), [
      "mod",
      "a",
      "guns/x.toml",
      "runs/pacers/x.krun",
    ]);
    assert.deepEqual(await identified("a.zip", zipped("read me.txt", "music/levels/x.map")), [
      "mod",
      "music",
      "levels/x.map",
    ]);
    assert.deepEqual(await identified("a.zip", zipped("x.map")), ["mod", "a", "levels/x.map"]);
  });

  it("is exported saves, also as Windows and macOS zip them", async () => {
    const saves = ["saves", "settings.toml", "runs/gate/a.krun"];
    assert.deepEqual(await identified("a.zip", zipped("settings.toml", "runs/gate/a.krun", "note.txt")), saves);
    assert.deepEqual(
      await identified("a.zip", zipped("Jürgen\\", "Jürgen\\settings.toml", "Jürgen\\runs\\gate\\a.krun")),
      saves,
    );
    const fromMac = zipped("k/", "k/.DS_Store", "k/settings.toml", "k/runs/gate/a.krun", "__MACOSX/k/._settings.toml");
    assert.deepEqual(await identified("a.zip", fromMac), saves);
  });

  it("is refused if a path leads out of it", async () => {
    for (const path of ["../x", "runs/../../x", "/game/x", "..\\x", "C:\\x", "mods/__proto__/x"]) {
      await assert.rejects(identified("a.zip", zipped("settings.toml", path)), refusal(/not safe/), path);
    }
  });

  it("is refused if it is damaged, contradictory or of something else", async () => {
    await assert.rejects(identified("a.zip", zipped("settings.toml").slice(0, 60)), refusal(/damaged/));
    await assert.rejects(identified("a.zip", zipped("guns", "guns/x.toml")), refusal(/same name/));
    await assert.rejects(identified("a.zip", zipped("holiday/1.jpg")), refusal(/neither/));
  });

  it("is refused if it has too many files, or would unpack too large", async () => {
    const many = Array.from({ length: 20_001 }, (_, number) => `runs/gate/${number}/`);
    await assert.rejects(identified("a.zip", zipped(...many)), refusal(/more than 20,000 files/));
    const large = Buffer.from(zip(new Map([["a", { bytes: randomBytes(600_000), modified: 0 }]])));
    large.writeUInt32LE(550e6, large.lastIndexOf("PK\x01\x02") + 24); // The size that its index claims.
    await assert.rejects(identified("a.zip", large), refusal(/more than 512 MB/));
  });

  it("keeps its files' times through an export", () => {
    const modified = Date.UTC(2024, 4, 6, 7, 8, 10);
    assert.equal(unzip(zip(new Map([["a", { bytes: new Uint8Array(1), modified }]]))).get("a").modified, modified);
  });
});
