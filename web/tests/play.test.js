// One visit, in order: each test leaves the game where the next expects it, since the game is slow to start.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { PNG } from "pngjs";
import { givenPath } from "../site/command.ts";
import { launch, visit } from "./support/browser.js";
import { fakeGamepad, fussyPointerLock, tapSound } from "./support/devices.js";
import { newerIndex, notFound } from "./support/host.js";
import {
  awaitFrames,
  awaitGame,
  awaitMenu,
  awaitMessage,
  awaitPlay,
  choose,
  click,
  drop,
  finish,
  pressUntil,
  until,
} from "./support/player.js";
import { cheapSettings, fileOf, folderOf, sprintMap, zipOf } from "./support/samples.js";
import { awaitStored, seed, stored } from "./support/store.js";

const program = process.env.KHEPER_PROGRAM
  ? givenPath(process.env.KHEPER_PROGRAM)
  : new URL("../../build/release/kheper", import.meta.url).pathname;

const sprintBest = /^runs\/sprint@\w+\/best-/;

describe("in play", () => {
  let browser, page, host, errors, close;
  /** The first finish of the sprint, as stored. */
  let best;

  before(async () => {
    browser = await launch();
    ({ page, host, errors, close } = await visit(browser));
    for (const device of [tapSound, fakeGamepad, fussyPointerLock]) {
      await page.addInitScript(device);
    }
    await seed({ page, host }, { "settings.toml": cheapSettings });
  });
  after(async () => {
    await close();
    await browser.close();
  });

  const awaitLock = (isLocked) => page.waitForFunction((wanted) => !!document.pointerLockElement === wanted, isLocked);
  const awaitRun = async (pattern) => JSON.parse((await awaitStored(page, pattern)).text);
  const awaitCanvas = (size) =>
    page.waitForFunction((wanted) => {
      const { width, height } = document.querySelector("canvas");
      return `${width}x${height}` === wanted;
    }, size);

  it("the title appears, with no other level fetched", async () => {
    await page.goto(host.url);
    await awaitGame(page);
    assert.deepEqual([...host.fetched].sort(), ["boot", "code", "level_gate"]);
    await until("a picture", async () => {
      const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 300, y: 60, width: 180, height: 200 } }));
      return new Set(new Uint32Array(Uint8Array.from(data).buffer)).size > 500;
    });
    assert.equal(await page.title(), "Kheper");
  });

  it("sound plays after the first key", async () => {
    await page.keyboard.press("ArrowDown");
    await page.waitForFunction(() => window.loudest() > 0.005);
  });

  it("a file that the game cannot use gets a message, whose keys do not reach the game", async () => {
    await drop(page, fileOf("<i>holiday.jpg", ""));
    assert.match(await awaitMessage(page, "Kheper cannot open that"), /<i>holiday\.jpg/);
    await page.keyboard.press("Enter");
    await page.locator("dialog").waitFor({ state: "hidden" });
    await awaitFrames(page);
    assert.equal(await page.title(), "Kheper");
  });

  it("a dropped map opens, and a click takes the mouse if the browser would not give it", async () => {
    await page.evaluate("window.refusals = Infinity");
    await drop(page, fileOf("sprint.map", sprintMap));
    await awaitPlay(page);
    assert.ok(await page.getByText("Click to take the mouse").isVisible());
    assert.ok(await page.locator("#toolbar").isHidden());
    await page.evaluate("window.refusals = 0");
    await page.mouse.click(240, 135);
    await awaitLock(true);
  });

  it("keys and the mouse move the player to a finish, which is stored", async () => {
    await awaitFrames(page);
    await page.mouse.move(340, 135, { steps: 4 });
    await page.mouse.click(340, 135, { button: "right" });
    const session = await page.context().newCDPSession(page);
    for (const type of ["mousePressed", "mouseReleased"]) {
      await session.send("Input.dispatchMouseEvent", { type, x: 340, y: 135, button: "back", clickCount: 1 });
      await awaitFrames(page);
    }
    await finish(page);
    assert.equal(await page.title(), "Kheper: New best");
    await awaitLock(false);
    best = await awaitStored(page, sprintBest);
    const { inputs, poses } = JSON.parse(best.text);
    const [, x, y] = poses.at(-1);
    assert.ok(x > 100 && y < -1, `turned right, and ran ahead to ${x}, ${y}`);
    assert.match(inputs.join(), /\bhack\b/);
    assert.match(inputs.join(), /\bability\b/, "the side button");
    assert.doesNotMatch(inputs.join(), /\bfire\b/, "the click that took the mouse");
  });

  it("the native game verifies that run", () => {
    const folder = folderOf({ "sprint.map": sprintMap, "best.krun": best.text });
    const env = { ...process.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder, XDG_CACHE_HOME: folder };
    const summary = execFileSync(program, ["verify", join(folder, "best.krun")], { env, stdio: "pipe" });
    assert.equal(JSON.parse(summary).outcome, "finished");
  });

  it("a quicker finish replaces the best", async () => {
    await pressUntil(page, "Backspace", /^Kheper$/);
    await finish(page);
    best = await until("the new best", async () => {
      const latest = await awaitStored(page, sprintBest);
      return latest.text !== best.text && latest;
    });
  });

  it("the picture follows the window's size, in full screen too", async () => {
    await page.setViewportSize({ width: 400, height: 300 });
    await awaitCanvas("400x300");
    await click(page, "Full screen");
    await page.waitForFunction(() => document.fullscreenElement === document.documentElement);
    await page.setViewportSize({ width: 480, height: 270 });
    await awaitCanvas("480x270");
    await click(page, "Full screen");
    await page.waitForFunction(() => !document.fullscreenElement);
  });

  it("a dropped run is watched", async () => {
    await drop(page, fileOf("friend.krun", best.text));
    await page.waitForFunction(() => document.title === "Kheper");
    await page.keyboard.press("Escape");
    await awaitMenu(page, "Replay");
  });

  it("a dropped folder is installed as a mod, and played", async () => {
    const mod = folderOf({
      "quick/levels/dash.map": sprintMap,
      "quick/bodies/vessel.toml": 'extends = "vessel"\nhealth = 7\n',
      "quick/.git/HEAD": "",
    });
    await drop(page, join(mod, "quick"));
    await finish(page);
    assert.deepEqual((await awaitRun(/^runs\/dash@\w+\/best-/)).mods, ["quick"]);
  });

  it("a chosen zip of that mod replaces it", async () => {
    await choose(page, "Open a file", fileOf("quick-2.kmod", zipOf({ "quick/levels/stroll.map": sprintMap })));
    await awaitPlay(page);
    await awaitStored(page, /stroll\.map/);
    const paths = (await stored(page)).map(({ path }) => path).filter((path) => path.startsWith("mods/quick/"));
    assert.deepEqual(paths, ["mods/quick/levels/stroll.map"]);
  });

  it("losing the mouse pauses the game, and it is taken again when Chrome's refusal is over", async () => {
    await awaitLock(true);
    // All in the page, so as to resume within the second.
    await page.evaluate(async () => {
      window.refusals = 1;
      document.exitPointerLock();
      while (document.title !== "Kheper: Paused") {
        await new Promise(requestAnimationFrame);
      }
      for (const type of ["keydown", "keyup"]) {
        dispatchEvent(new KeyboardEvent(type, { key: "Escape", code: "Escape" }));
      }
    });
    await awaitLock(true);
  });

  it("closing the tab in play asks first", async () => {
    const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
    await question.dismiss();
    await awaitMenu(page, "Paused");
  });

  it("a gamepad resumes the game and finishes", async () => {
    await page.evaluate("plugPad()");
    await until("A to resume", async () => {
      for (const pressed of ["[0]", "[]"]) {
        await page.evaluate(`movePad([0, 0, 0, 0], ${pressed})`);
        await awaitFrames(page);
      }
      return (await page.title()) === "Kheper";
    });
    // SDL takes an axis's first motion for its resting place.
    await page.evaluate("movePad([0, -0.01, 0, 0])");
    await awaitFrames(page);
    await page.evaluate("movePad([0, -1, 0, 0])");
    await awaitMenu(page, "New best");
    await page.evaluate("movePad([0, 0, 0, 0])");
  });

  it("a shipped level is fetched when it is needed, and again after a failure", async () => {
    const run = fileOf("range.krun", JSON.stringify({ ...JSON.parse(best.text), level: "range" }));
    host.faults.set("level_range", notFound).set("index", newerIndex);
    await drop(page, run);
    await awaitMessage(page, "Kheper has been updated");
    await click(page, "Later");
    host.faults.delete("index");
    await drop(page, run);
    assert.match(await awaitMessage(page, "The download failed"), /error 404/);
    host.faults.clear();
    await click(page, "Try again");
    await page.waitForFunction(() => document.title === "Kheper");
    assert.deepEqual(host.fetched.slice(3), ["level_range", "level_range", "level_range"]);
  });

  it("a dropped zip of saves is imported", async () => {
    await drop(page, fileOf("saves.zip", zipOf({ "kheper/settings.toml": `${cheapSettings}window = "borderless"\n` })));
    await awaitMessage(page, "Imported");
    await click(page, "Later");
  });

  it("a reload finds the best, and the setting for full screen", async () => {
    page.on("dialog", () => errors.push("it asked before leaving, with the mouse free"));
    await page.goto(`${host.url}?level=sprint`);
    await finish(page);
    assert.equal(await page.title(), "Kheper: Finished");
    assert.deepEqual(await awaitStored(page, sprintBest), best);
    await page.waitForFunction(() => document.fullscreenElement);
    assert.deepEqual(errors, []);
  });
});
