// The page's address, as a command line. Anyone can write a link, so a value is only ever a name.
import type { Folder } from "./files/folder.ts";
import { hasLevel } from "./open/mods.ts";
import { type Message, messages } from "./ui/messages.ts";

const query = new URLSearchParams(location.search);

export const levelAsked = query.get("level") || undefined;
const modsAsked = query.getAll("mod");

function isPlainName(name: string): boolean {
  return /^[^-./\\\p{Cc}][^/\\\p{Cc}]{0,99}$/u.test(name);
}

/** What to say, if the address names something that is not there. */
export function faultInAddress(shipped: Folder, player: Folder): Message | undefined {
  const missing = modsAsked.find((mod) => !isPlainName(mod) || !player.isFolder(`mods/${mod}`));
  if (missing !== undefined) {
    return messages.noSuchMod(missing);
  }
  if (levelAsked !== undefined && !(isPlainName(levelAsked) && hasLevel(levelAsked, shipped, player))) {
    return messages.noSuchLevel(levelAsked);
  }
  return undefined;
}

/** Of an address that has no fault. */
export function commandLine(player: Folder): string[] {
  const mods = modsAsked.flatMap((mod) => ["--mod", player.absolute(`mods/${mod}`)]);
  return levelAsked === undefined ? mods : ["play", levelAsked, ...mods];
}
