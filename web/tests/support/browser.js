import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { startHost } from "./host.js";

const flags = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
];

export function launch() {
  const programs = process.env.PATH.split(delimiter).map((folder) => join(folder, "chromium"));
  const executablePath = programs.find(existsSync);
  if (!executablePath) {
    throw new Error("chromium is not on the PATH");
  }
  return chromium.launch({ executablePath, args: flags });
}

/** A fresh profile, on a host of its own. */
export async function visit(browser, options = {}) {
  const host = await startHost();
  const context = await browser.newContext({ viewport: { width: 480, height: 270 }, ...options });
  context.setDefaultTimeout(60_000);
  const errors = [];
  context.on("weberror", (thrown) => errors.push(thrown.error()));
  const close = async () => {
    await context.close();
    host.close();
  };
  return { host, context, page: await context.newPage(), errors, close };
}
