// npm run site -- --code DIR --game DIR --out DIR
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Contents } from "./bundles.ts";
import { givenPath, runCommand } from "./command.ts";
import { makeSite } from "./site.ts";

/** Replaces an earlier site, and leaves any other file in the folder alone. */
function write(files: Contents, out: string): void {
  const [index, hashed] = [join(out, "index.html"), join(out, "files")];
  if (existsSync(index) ? !readFileSync(index, "utf8").includes('name="kheper-build"') : existsSync(hashed)) {
    throw new Error(`${out} holds another site, which is left alone`);
  }
  rmSync(hashed, { recursive: true, force: true });
  mkdirSync(hashed, { recursive: true });
  for (const [path, bytes] of files) {
    writeFileSync(join(out, path), bytes);
  }
}

await runCommand("site", () => {
  const folder = { type: "string" } as const;
  const { code, game, out } = parseArgs({ options: { code: folder, game: folder, out: folder } }).values;
  if (!code || !game || !out) {
    throw new Error("usage: npm run site -- --code DIR --game DIR --out DIR");
  }
  const site = makeSite(givenPath(code), givenPath(game));
  write(site.files, givenPath(out));
  console.log(`${givenPath(out)}: ${site.summary}`);
});
