// What the player keeps, when things go wrong. These share visits too.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch, visit } from "./support/browser.js";
import { fillableStore } from "./support/devices.js";
import {
  awaitFrames,
  awaitGame,
  awaitMenu,
  awaitMessage,
  awaitPlay,
  choose,
  click,
  drop,
  exportSaves,
  finish,
  until,
} from "./support/player.js";
import { cheapSettings, fileOf, sprintMap } from "./support/samples.js";
import { awaitStored, seed, stored } from "./support/store.js";

const bestOf = (level) => new RegExp(`^runs/${level}@\\w+/best-`);
const mapFile = (name) => fileOf(`${name}.map`, sprintMap);

describe("the player's saves", () => {
  let browser, home;
  /** Of the first profile. */
  let exported;

  before(async () => {
    browser = await launch();
    home = await visit(browser);
    await home.context.addInitScript(fillableStore);
    await seed(home, { "settings.toml": cheapSettings, "mods/mine/levels/one.map": sprintMap }, { stale: "" });
  });
  after(async () => {
    await home.close();
    await browser.close();
  });

  it("keep a finish that is followed at once by a reload", async () => {
    const { page, host } = home;
    await page.goto(`${host.url}?level=one&mod=mine`);
    await awaitPlay(page);
    await page.evaluate(() => {
      const leave = () => document.title === "Kheper: New best" && location.assign("licences.txt");
      new MutationObserver(leave).observe(document.querySelector("title"), { childList: true });
    });
    await page.keyboard.down("w");
    await page.waitForURL(/licences/);
    await page.keyboard.up("w");
    await awaitStored(page, bestOf("one"));
    assert.deepEqual(host.fetched.sort(), ["boot", "code"]);
    assert.ok((await stored(page, "cache")).every(({ build }) => build !== "older"));
  });

  it("outlast a full store, which gives up the cache first", async () => {
    const { page, host } = home;
    await page.goto(`${host.url}?level=one`);
    await awaitPlay(page);
    await until("the level's light in the cache", async () => (await stored(page, "cache")).length > 0);
    await page.evaluate("window.isFull = true");
    await drop(page, mapFile("two"));
    await awaitMessage(page, "storage is full");
    assert.deepEqual(await stored(page, "cache"), []);
    await finish(page);
    assert.ok(Object.keys((await exportSaves(page, "#notices")).files).some((path) => bestOf("two").test(path)));
    await page.evaluate("window.isFull = false");
    await awaitStored(page, bestOf("two"));
    await awaitMessage(page, "Saved");
  });

  it("keep what each of two tabs has done", async () => {
    const { page, context, host } = home;
    const other = await context.newPage();
    await other.goto(`${host.url}?level=one`);
    await awaitPlay(other);
    await drop(other, mapFile("three"));
    await awaitStored(other, /three\.map/);
    await finish(other);
    await awaitStored(other, bestOf("three"));
    await other.close();
    await drop(page, mapFile("four"));
    await finish(page);
    exported = await exportSaves(page);
    const { finished } = JSON.parse(exported.files["progress.json"]);
    assert.deepEqual(finished, ["dropped/four", "dropped/three", "dropped/two", "mine/one"]);
    assert.equal(Object.keys(exported.files).filter((path) => bestOf("\\w+").test(path)).length, 4);
    const versions = async () => (await stored(page)).filter(({ path }) => path === "progress.json").length;
    await until("one version of the progress", async () => (await versions()) === 1);
  });

  it("keep the attempt in hand when the graphics are lost", async () => {
    const { page } = home;
    await drop(page, mapFile("five"));
    await awaitPlay(page);
    await page.keyboard.down("Space");
    await awaitFrames(page, 5);
    await page.evaluate(() =>
      document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext(),
    );
    assert.match(await awaitMessage(page, "The graphics were reset"), /are saved.*Reload/s);
    assert.ok((await stored(page)).some(({ path }) => /^runs\/five@\w+\/attempts\//.test(path)));
    assert.deepEqual(home.errors, []);
    await page.close();
  });

  it("are imported into a fresh profile", async (test) => {
    const fresh = await visit(browser);
    test.after(fresh.close);
    const { page, host } = fresh;
    await page.goto(`${host.url}?level=range`);
    await awaitPlay(page);
    assert.deepEqual(host.fetched.sort(), ["boot", "code", "level_range"]);
    await page.keyboard.press("Escape");
    await awaitMenu(page, "Paused");
    const zip = fileOf("kheper.zip", exported.zip);
    await choose(page, "Import", zip);
    assert.match(await awaitMessage(page, "Imported"), /added or changed.*checked it by playing it/);
    const texts = new Map((await stored(page)).map(({ path, text }) => [path, text]));
    for (const [path, text] of Object.entries(exported.files)) {
      assert.equal(texts.get(path), text, path);
    }
    assert.equal((await awaitStored(page, /^settings\.toml$/)).modified, Date.UTC(2020, 0, 2));
    assert.deepEqual(await stored(page, "cache"), []);
    await Promise.all([page.waitForEvent("load"), click(page, "Restart")]);
    await awaitPlay(page);
    await drop(page, zip);
    await awaitMessage(page, "Nothing new");
    await awaitMenu(page, "Paused");
  });

  it("can be exported with no store, even after a crash", async (test) => {
    const { page, host, close } = await visit(browser);
    test.after(close);
    await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
    await page.goto(`${host.url}?level=range`);
    await awaitGame(page);
    await awaitMessage(page, "Nothing is being saved");
    await drop(page, mapFile("six"));
    await finish(page);
    await page.evaluate(() => {
      WebGL2RenderingContext.prototype.viewport = () => {
        throw new WebAssembly.RuntimeError("unreachable");
      };
    });
    assert.match(await awaitMessage(page, "Kheper has crashed"), /has not saved your latest play/);
    assert.ok(Object.keys((await exportSaves(page, "dialog")).files).some((path) => bestOf("six").test(path)));
  });
});
