// What a player does with the page, and sees on it.
import { readFile } from "node:fs/promises";
import { setTimeout } from "node:timers/promises";
import { strFromU8, unzipSync } from "fflate";

/** Returns the first value of `look` that is true. */
export async function until(what, look) {
  for (const deadline = Date.now() + 60_000; Date.now() < deadline; await setTimeout(50)) {
    const value = await look();
    if (value) {
      return value;
    }
  }
  throw new Error(`waited in vain for ${what}`);
}

export function awaitGame(page) {
  return page.locator('body[data-stage="running"]').waitFor();
}

/** A menu's heading, as the game puts it in the tab's title. */
export function awaitMenu(page, heading) {
  return page.waitForFunction((title) => document.title === title, `Kheper: ${heading}`);
}

export function awaitPlay(page) {
  return page.waitForFunction(() => document.title === "Kheper" && document.body.dataset.mouse !== "free");
}

export function awaitFrames(page, count = 3) {
  return page.evaluate(async (left) => {
    for (let frame = 0; frame < left; ++frame) {
      await new Promise(requestAnimationFrame);
    }
  }, count);
}

/** Menus ignore input for a moment after they open, so this presses until one answers. */
export function pressUntil(page, key, title) {
  return until(`${key} to lead to ${title}`, async () => {
    if (title.test(await page.title())) {
      return true;
    }
    await page.keyboard.press(key);
    await awaitFrames(page);
    return false;
  });
}

/** Waits for the dialog or the notice with that heading, and returns its text. */
export async function awaitMessage(page, heading) {
  const message = page.locator("dialog[open], #notices section", { has: page.getByRole("heading", { name: heading }) });
  return message.innerText();
}

export async function click(page, label, within = "body") {
  // Playwright's own click waits for several frames, which are slow.
  const { x, y, width, height } = await page.locator(within).getByRole("button", { name: label }).boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
}

/** A drag from the desktop, of real files and folders. */
export async function drop(page, ...files) {
  const session = await page.context().newCDPSession(page);
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await session.send("Input.dispatchDragEvent", {
      type,
      x: 200,
      y: 150,
      data: { items: [], files, dragOperationsMask: 1 },
    });
  }
  await session.detach();
}

export async function choose(page, label, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, label)]);
  await chooser.setFiles(file);
}

/** The zip, and the texts in it by path. */
export async function exportSaves(page, within = "#toolbar") {
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "Export", within)]);
  const zip = await readFile(await download.path());
  const texts = Object.entries(unzipSync(zip)).map(([path, bytes]) => [path, strFromU8(bytes)]);
  return { zip, files: Object.fromEntries(texts) };
}

/** Runs straight ahead to the finish of a sprint. */
export async function finish(page) {
  await awaitPlay(page);
  await page.keyboard.down("w");
  await page.waitForFunction(() => /^Kheper: (New best|Finished)$/.test(document.title));
  await page.keyboard.up("w");
}
