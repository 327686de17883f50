// Puts the page's parts together, and starts the game.
import { commandLine, faultInAddress, levelAsked } from "./address.ts";
import { Folder } from "./files/folder.ts";
import { Endings } from "./game/endings.ts";
import { Game } from "./game/game.ts";
import { tameBrowser } from "./input/browser_habits.ts";
import { FullScreen } from "./input/full_screen.ts";
import { Mouse } from "./input/mouse.ts";
import { type Manifest, titleLevel } from "./manifest.ts";
import { firstDownload } from "./net/first_download.ts";
import { Levels } from "./net/levels.ts";
import { isOutOfDate } from "./net/update.ts";
import { listenForDrops } from "./open/drops.ts";
import { removables, showMods } from "./open/mods.ts";
import { chooseFiles } from "./open/offer.ts";
import { Opener } from "./open/opener.ts";
import { exportStored, isAnythingStored } from "./store/export.ts";
import { Saves } from "./store/saves.ts";
import { isTouchOnly, obstacle } from "./support.ts";
import { addToDialog, ask, closeDialog, confirm, isDialogOpen, onDialog, showDialog } from "./ui/dialog.ts";
import { element } from "./ui/elements.ts";
import { reviveHintOnMotion } from "./ui/hint.ts";
import { showGame, showStopped } from "./ui/loading.ts";
import { messages } from "./ui/messages.ts";
import { fillToolbar, showInToolbar } from "./ui/toolbar.ts";

const manifest: Manifest = JSON.parse(element("manifest").textContent ?? "");
const canvas = element<HTMLCanvasElement>("canvas");
const game = new Game();
const mouse = new Mouse(canvas, game);
const fullScreen = new FullScreen();

function wantMouse(isWanted: boolean): void {
  // A gamepad can resume the game behind a dialog, and a level can finish loading there or in a hidden tab.
  if (isWanted && (isDialogOpen() || document.hidden)) {
    queueMicrotask(() => game.interrupt());
  }
  mouse.want(isWanted && !isDialogOpen());
}

/** After a level's download has failed. */
async function shouldRetry(cause: string, endings: Endings): Promise<boolean> {
  const isUpdated = await isOutOfDate(manifest.build);
  if (game.isRunning && isUpdated) {
    showDialog(messages.updated, { Reload: () => endings.restart(), Later: closeDialog }, true);
  }
  return game.isRunning && !isUpdated && confirm({ ...messages.downloadFailed, detail: cause }, "Try again", "Go back");
}

/** A returning player must be able to take their saves away from a browser that cannot play. */
async function offerExport(): Promise<void> {
  if (!game.isRunning && (await isAnythingStored()) && !game.isRunning) {
    addToDialog("Export", exportStored);
  }
}

function offerMods(saves: Saves): void {
  showInToolbar("Mods", removables(saves.player).length > 0);
}

function addToolbar(saves: Saves, opener: Opener, endings: Endings): void {
  fillToolbar({
    ...(document.fullscreenEnabled ? { "Full screen": () => fullScreen.toggle() } : {}),
    "Open a file": () => chooseFiles(element("open-picker"), (offers) => opener.open(offers)),
    Mods: () => showMods(saves, endings),
    Export: () => saves.export(),
    Import: () => chooseFiles(element("import-picker"), (offers) => opener.open(offers, "saves")),
  });
  offerMods(saves);
}

async function play(): Promise<Opener> {
  const levels = new Levels(manifest);
  const firstLevel = levelAsked ?? titleLevel;
  const { code, boot } = await firstDownload(manifest, levels.downloadOf(firstLevel));
  const fs = await game.load(code, canvas, {
    levelProgress: (name) => levels.progress(name, shipped, (cause) => shouldRetry(cause, endings)),
    wantMouse,
    wantFullScreen: (isWanted) => fullScreen.want(isWanted),
  });
  const shipped: Folder = new Folder(fs, "/game");
  shipped.writeAll(boot);
  const saves: Saves = new Saves(fs, manifest.build, () => offerMods(saves));
  const endings: Endings = new Endings(game, saves);
  const opener = new Opener(game, saves, endings, shipped);
  await Promise.all([levels.install(firstLevel, shipped), saves.load()]);

  addToolbar(saves, opener, endings);
  canvas.addEventListener("webglcontextlost", () => endings.stopFor(messages.contextLost));
  const fault = faultInAddress(shipped, saves.player);
  if (fault) {
    await endings.refuse(fault);
  } else {
    game.start(commandLine(saves.player));
  }
  await game.started;
  showGame();
  return opener;
}

async function main(): Promise<Opener | undefined> {
  const lack = obstacle();
  if (lack) {
    showStopped();
    showDialog(lack);
    return undefined;
  }
  if (isTouchOnly()) {
    await ask(messages.touchOnly, "Play anyway");
  }
  return play();
}

tameBrowser(canvas, game);
reviveHintOnMotion();
onDialog(() => {
  game.interrupt();
  mouse.want(false);
  offerExport();
});
game.ended.then(() => mouse.want(false));

const ready = main().catch((error) => {
  console.error(error);
  showStopped();
  showDialog({ ...messages.couldNotStart, detail: String(error) }, { Reload: () => location.reload() });
  return undefined;
});
// What is dropped while the game loads waits for it.
listenForDrops(async (offers) => (await ready)?.open(offers));
