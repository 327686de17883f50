import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strToU8, zipSync } from "fflate";

/** So that a software renderer keeps up. */
export const cheapSettings = 'quality = "low"\nrender_scale = 0.25\n';

function block([x0, y0, z0], [x1, y1, z1]) {
  const faces = [
    `( ${x0} 0 0 ) ( ${x0} 1 0 ) ( ${x0} 0 1 )`,
    `( ${x1} 0 0 ) ( ${x1} 0 1 ) ( ${x1} 1 0 )`,
    `( 0 ${y0} 0 ) ( 0 ${y0} 1 ) ( 1 ${y0} 0 )`,
    `( 0 ${y1} 0 ) ( 1 ${y1} 0 ) ( 0 ${y1} 1 )`,
    `( 0 0 ${z0} ) ( 1 0 ${z0} ) ( 0 1 ${z0} )`,
    `( 0 0 ${z1} ) ( 0 1 ${z1} ) ( 1 0 ${z1} )`,
  ];
  return `{\n${faces.map((face) => `${face} sandstone 0 0 0 1 1\n`).join("")}}\n`;
}

/** A floor, with a wide finish straight ahead. */
export const sprintMap = `{
"classname" "worldspawn"
"message" "Sprint"
${block([-64, -160, -16], [320, 160, 0])}}
{
"classname" "info_player_start"
"origin" "0 0 24"
}
{
"classname" "trigger_finish"
${block([120, -160, 0], [152, 160, 99])}}
`;

export function zipOf(texts) {
  return zipSync(Object.fromEntries(Object.entries(texts).map(([path, text]) => [path, strToU8(text)])));
}

const scratch = mkdtempSync(join(tmpdir(), "kheper-web-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** Writes the files into a new folder, and returns that. */
export function folderOf(files) {
  const folder = mkdtempSync(join(scratch, "files-"));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  return folder;
}

export function fileOf(name, contents) {
  return join(folderOf({ [name]: contents }), name);
}
