// The maps and mods that the player has, and removing them.
import type { Folder } from "../files/folder.ts";
import type { Endings } from "../game/endings.ts";
import type { Saves } from "../store/saves.ts";
import { closeDialog, showDialog } from "../ui/dialog.ts";
import { messages } from "../ui/messages.ts";

/** The mod that holds the maps which were dropped alone. */
export const mapsMod = "mods/dropped";

function modsIn(player: Folder): string[] {
  const names = player.isFolder("mods") ? player.namesIn("mods").sort() : [];
  return names.map((name) => `mods/${name}`).filter((mod) => player.isFolder(mod));
}

function mapsIn(folder: Folder, mod: string): string[] {
  const names = folder.isFolder(`${mod}/levels`) ? folder.namesIn(`${mod}/levels`).sort() : [];
  return names.filter((name) => /\.map$/i.test(name));
}

export function hasLevel(name: string, shipped: Folder, player: Folder): boolean {
  const maps = [...mapsIn(shipped, "data"), ...modsIn(player).flatMap((mod) => mapsIn(player, mod))];
  return maps.some((map) => map.slice(0, -".map".length) === name);
}

/** Each mod, and then each map that was dropped alone. */
export function removables(player: Folder): { name: string; path: string }[] {
  const maps = `${mapsMod}/levels/`;
  const mods = modsIn(player).filter((mod) => player.pathsAt(mod).some((path) => !path.startsWith(maps)));
  return [
    ...mods.map((path) => ({ name: path.slice("mods/".length), path })),
    ...mapsIn(player, mapsMod).map((name) => ({ name, path: maps + name })),
  ];
}

/** Only the game knows which are in use, so it ends before any is removed. */
export function showMods(saves: Saves, endings: Endings): void {
  const rows = removables(saves.player).map(({ name, path }) => ({
    text: name,
    actions: { Remove: () => endings.restartAtTitle(() => saves.remove(path)) },
  }));
  showDialog({ ...messages.mods, rows }, { Close: closeDialog }, true);
}
