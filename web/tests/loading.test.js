// What can go wrong before the game's first frame.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, it } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, visit } from "./support/browser.js";
import { newerIndex, notFound, siteFolder } from "./support/host.js";
import { awaitMessage, click, exportSaves, until } from "./support/player.js";
import { seed } from "./support/store.js";

describe("before the game starts, the page", () => {
  let browser;
  before(async () => {
    browser = await launch();
  });
  after(() => browser.close());

  async function freshVisit(test, options) {
    const made = await visit(browser, options);
    test.after(made.close);
    return made;
  }

  const lacks = {
    "Kheper needs WebGL 2": () => {
      HTMLCanvasElement.prototype.getContext = () => null;
    },
    "This device cannot draw Kheper": () => {
      WebGL2RenderingContext.prototype.getExtension = () => null;
    },
    "This browser cannot run Kheper": () => {
      WebAssembly.validate = () => false;
    },
  };
  for (const [heading, takeAway] of Object.entries(lacks)) {
    it(`says "${heading}", and downloads nothing`, async (test) => {
      const { page, host } = await freshVisit(test);
      await page.addInitScript(takeAway);
      await page.goto(host.url);
      await awaitMessage(page, heading);
      assert.deepEqual(host.fetched, []);
      assert.equal(await page.getByRole("button").count(), 0);
    });
  }

  it("lets a returning player export from a browser that cannot play", async (test) => {
    const { page, host } = await freshVisit(test);
    const saves = { "settings.toml": "a", "runs/gate/attempts/000001.krun": "b" };
    await seed({ page, host }, saves);
    await page.addInitScript(lacks["Kheper needs WebGL 2"]);
    await page.goto(host.url);
    await awaitMessage(page, "Kheper needs WebGL 2");
    assert.deepEqual((await exportSaves(page, "dialog")).files, saves);
  });

  it("says that it cannot be opened as a file", async (test) => {
    const { page } = await freshVisit(test);
    await page.goto(pathToFileURL(join(siteFolder, "index.html")).href);
    await awaitMessage(page, "Kheper needs a web server");
  });

  it("tells a touch-only device what it needs, before it downloads anything", async (test) => {
    const { page, host } = await freshVisit(test, { hasTouch: true, isMobile: true });
    host.faults.set("code", notFound);
    await page.goto(host.url);
    assert.match(await awaitMessage(page, "No touch controls"), /keyboard and mouse, or a gamepad/);
    assert.deepEqual(host.fetched, []);
    await click(page, "Play anyway");
    await until("the download", () => host.fetched.includes("code"));
  });

  it("explains each way that a download fails, and tries only that one again", async (test) => {
    const { page, host } = await freshVisit(test);
    const faults = [
      [/cut short/, (response, file) => response.end(readFileSync(file).subarray(0, 1000))],
      [/damaged/, (response, file) => response.end(readFileSync(file).fill(7, 5000, 5010))],
      [/could not be reached/, (response) => response.destroy()],
    ];
    host.faults.set("boot", notFound);
    await page.goto(host.url);
    assert.match(await awaitMessage(page, "The download failed"), /error 404/);
    for (const [cause, fault] of faults) {
      host.faults.set("boot", fault);
      await page.keyboard.press("Enter");
      await page.locator("dialog[open]").getByText(cause).waitFor();
    }
    assert.deepEqual(host.fetched.filter((name) => name !== "boot").sort(), ["code", "level_gate"]);
  });

  it("shows how much has come, and notices a stall", async (test) => {
    const { page, host } = await freshVisit(test);
    host.faults.set("code", (response, file) => response.write(readFileSync(file).subarray(0, 1000)));
    await page.clock.install();
    await page.goto(host.url);
    await page.waitForFunction(() => document.querySelector("progress").value > 0.1);
    assert.match(await page.locator("#status").innerText(), /^[\d.]+ of [\d.]+ MB$/);
    await page.clock.runFor(25_000);
    assert.match(await awaitMessage(page, "The download failed"), /Nothing came/);
  });

  it("says that the site has been updated, if that is why a file has gone", async (test) => {
    const { page, host } = await freshVisit(test);
    host.faults.set("code", (response) => {
      host.faults.set("index", newerIndex);
      notFound(response);
    });
    await page.goto(host.url);
    await awaitMessage(page, "Kheper has been updated");
  });

  it("takes a link's values as names, and never as options or HTML", async (test) => {
    const { page, host } = await freshVisit(test);
    const causes = {
      "level=--help": /no level named “--help”/,
      "level=gaet": /no level named “gaet”/,
      "mod=../../game/data": /no mod named/,
      "level=<b>nowhere": /<b>nowhere/,
    };
    for (const [query, cause] of Object.entries(causes)) {
      await page.goto(`${host.url}?${query}`);
      assert.match(await awaitMessage(page, `No such ${query.split("=")[0]}`), cause);
    }
    host.faults.set("code", notFound);
    await click(page, "Go to the title");
    await page.waitForURL(host.url);
  });
});
