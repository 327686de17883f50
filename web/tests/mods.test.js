// Keeping and removing maps and mods. One visit, in order.
import assert from "node:assert/strict";
import { after, before, describe, it } from "node:test";
import { launch, visit } from "./support/browser.js";
import { awaitGame, awaitMenu, awaitMessage, awaitPlay, click, drop, exportSaves, until } from "./support/player.js";
import { cheapSettings, fileOf, sprintMap, zipOf } from "./support/samples.js";
import { awaitStored, seed, stored } from "./support/store.js";

const brokenMap = '{ "classname" "worldspawn" { ( 0 0';
const mods = { "mods/dropped/levels/sprint.map": sprintMap, "mods/mine/levels/one.map": sprintMap };
const record = "runs/one@00/best-vessel.krun";

describe("with maps and mods", () => {
  let browser, page, host, errors, close;

  before(async () => {
    browser = await launch();
    ({ page, host, errors, close } = await visit(browser));
    await seed({ page, host }, { "settings.toml": cheapSettings, [record]: "{}", ...mods });
    await page.goto(`${host.url}?level=one&mod=mine`);
    await pause();
  });
  after(async () => {
    await close();
    await browser.close();
  });

  async function pause() {
    await awaitPlay(page);
    await page.keyboard.press("Escape");
    await awaitMenu(page, "Paused");
  }

  const onlyMods = (entries) => Object.fromEntries(entries.filter(([path]) => path.startsWith("mods/")));
  const storedMods = async () => onlyMods((await stored(page)).map(({ path, text }) => [path, text]));
  const listed = async () => {
    await click(page, "Mods", "#toolbar");
    return page.locator("dialog[open] li span").allInnerTexts();
  };
  const awaitOpacity = (opacity) =>
    page.waitForFunction((wanted) => getComputedStyle(document.querySelector("nav")).opacity === wanted, opacity);

  it("a broken drop is named, and leaves everything as it was", async () => {
    const drops = {
      "sprint.map": brokenMap,
      "new.map": brokenMap,
      "mine.zip": zipOf({ "levels/two.map": brokenMap }),
      "other.zip": zipOf({ "bodies/vessel.toml": "health = = 1" }),
    };
    for (const [name, contents] of Object.entries(drops)) {
      await drop(page, fileOf(name, contents));
      assert.ok((await awaitMessage(page, "Kheper cannot open that")).includes(`“${name}”`));
      assert.match(await page.locator("#dialog-detail").innerText(), /\.(map|toml)/);
      await click(page, "Close");
    }
    assert.deepEqual(await storedMods(), mods);
    assert.deepEqual(onlyMods(Object.entries((await exportSaves(page)).files)), mods);
  });

  it("the toolbar fades while the mouse is still, unless a dialog is open", async () => {
    await page.mouse.move(400, 200);
    await awaitOpacity("0");
    await page.mouse.move(410, 200);
    await awaitOpacity("1");
    assert.deepEqual(await listed(), ["mine", "sprint.map"]);
    await page.mouse.move(400, 200);
    assert.equal(await page.evaluate(() => document.querySelector("nav").getAnimations().length), 0);
    await click(page, "Close");
  });

  it("an import says that it set progress aside", async () => {
    await drop(page, fileOf("saves.zip", zipOf({ "progress.json": '{"version": 2}' })));
    assert.match(await awaitMessage(page, "Nothing imported"), /from a newer version/);
    await click(page, "Close");
  });

  it("a drop is not stored until it has opened, and is undone if the player reloads or gives up", async () => {
    host.faults.set("level_gate", () => {});
    // With no level of its own, it opens at the title, whose level never comes.
    const mod = fileOf("mine.zip", zipOf({ "bodies/vessel.toml": 'extends = "vessel"\nhealth = 7\n' }));
    await drop(page, mod);
    await awaitMenu(page, "Loading");
    await page.reload();
    await pause();
    await drop(page, mod);
    await awaitMenu(page, "Loading");
    assert.deepEqual(await storedMods(), mods);
    assert.deepEqual(onlyMods(Object.entries((await exportSaves(page)).files)), mods);
    await page.keyboard.press("Escape");
    await awaitMenu(page, "Paused");
    assert.ok(await page.locator("dialog").isHidden());
    assert.deepEqual(onlyMods(Object.entries((await exportSaves(page)).files)), mods);
    host.faults.clear();
  });

  it("a sound map is kept, even if a broken one is dropped with it", async () => {
    const changed = sprintMap.replace("Sprint", "Dash");
    await drop(page, fileOf("sprint.map", changed), fileOf("new.map", brokenMap));
    await awaitMessage(page, "Kheper cannot open that");
    await click(page, "Close");
    const wanted = { ...mods, "mods/dropped/levels/sprint.map": changed };
    await until("the map", async () => Object.values(await storedMods()).includes(changed));
    assert.deepEqual(await storedMods(), wanted);
  });

  it("each can be removed, even if it is in use, and the records are kept", async () => {
    for (const names of [["mine", "sprint.map"], ["sprint.map"]]) {
      assert.deepEqual(await listed(), names);
      await Promise.all([page.waitForEvent("load"), click(page, "Remove", "dialog li:first-child")]);
      await awaitGame(page);
      assert.equal(page.url(), host.url);
    }
    assert.deepEqual(await storedMods(), {});
    assert.ok(await page.getByRole("button", { name: "Mods" }).isHidden());
    await awaitStored(page, /^runs\/one@00\/best-/);
    assert.deepEqual(errors, []);
  });
});
