import type { Files } from "../files/file_system.ts";
import { Folder } from "../files/folder.ts";
import type { Endings } from "../game/endings.ts";
import type { Game } from "../game/game.ts";
import { Refusal } from "../refusal.ts";
import type { Saves } from "../store/saves.ts";
import { closeDialog, showDialog, tell } from "../ui/dialog.ts";
import { messages } from "../ui/messages.ts";
import { identify, type Thing } from "./identify.ts";
import type { Offer } from "./offer.ts";

/** The mod that holds the maps which were dropped alone. */
const mapsMod = "dropped";

/** Puts what the player drops or chooses in its place, and has the game open it. */
export class Opener {
  private readonly scratch: Folder;
  private readonly modFolders: string[];

  constructor(
    private readonly game: Game,
    private readonly saves: Saves,
    private readonly endings: Endings,
    shipped: Folder,
  ) {
    this.scratch = new Folder(shipped.fs, "/tmp");
    this.modFolders = shipped.namesIn("data").filter((name) => shipped.isFolder(`data/${name}`));
  }

  /** Of several things, all are installed and one is opened: a run before a map, and a map before a mod. */
  async open(offers: Offer[], only?: "saves"): Promise<void> {
    if (!this.game.isRunning) {
      return;
    }
    let name = "";
    try {
      if (offers.length === 0) {
        throw new Refusal("Drop a file or a folder from your computer.");
      }
      const things: Thing[] = [];
      for (const offer of offers) {
        name = offer.name;
        things.push(await identify(offer, this.modFolders));
        if (only && things.at(-1)?.kind !== only) {
          throw new Refusal("It does not hold exported saves. For a run, a map or a mod, use Open a file.");
        }
      }
      await this.take(things);
    } catch (error) {
      console.warn(error);
      tell(messages.cannotOpen(name, error instanceof Refusal ? error.message : "It could not be read."));
    }
  }

  private async take(things: Thing[]): Promise<void> {
    const order = ["saves", "mod", "map", "run"];
    let path: string | undefined;
    let imported = 0;
    for (const thing of things.sort((a, b) => order.indexOf(a.kind) - order.indexOf(b.kind))) {
      if (thing.kind === "saves") {
        imported += await this.saves.import(thing.files);
      } else if (thing.kind === "mod") {
        path = this.installMod(thing.name, thing.files);
      } else {
        const [folder, file] =
          thing.kind === "run"
            ? [this.scratch, `${thing.name}.krun`]
            : [this.saves.player, `mods/${mapsMod}/levels/${thing.name}.map`];
        folder.write(file, thing.file);
        path = folder.absolute(file);
      }
    }
    if (path === undefined) {
      await this.reportImport(imported);
    } else if (this.game.isRunning) {
      closeDialog();
      this.game.open(path);
    }
  }

  /** A mod replaces its older self whole, or a file that its author has deleted would live on. */
  private installMod(name: string, files: Files): string {
    const folder = `mods/${name}`;
    if (name !== mapsMod) {
      this.saves.player.remove(folder);
    }
    this.saves.player.writeAll(files, folder);
    return this.saves.player.absolute(folder);
  }

  private async reportImport(count: number): Promise<void> {
    if (count === 0) {
      tell(messages.nothingImported);
    } else if (await this.saves.settle()) {
      showDialog(messages.imported(count), { Restart: () => this.endings.restart(), Later: closeDialog }, true);
    } else {
      tell(messages.importedForNow);
    }
  }
}
