import { Folder } from "../files/folder.ts";
import type { Endings } from "../game/endings.ts";
import type { Game } from "../game/game.ts";
import { Refusal } from "../refusal.ts";
import type { Imported } from "../store/merge.ts";
import type { Saves } from "../store/saves.ts";
import { closeDialog, showDialog, tell, whenNoDialog } from "../ui/dialog.ts";
import { type Message, messages } from "../ui/messages.ts";
import { identify, type Thing } from "./identify.ts";
import { mapsMod } from "./mods.ts";
import type { Offer } from "./offer.ts";

const order = ["saves", "mod", "map", "run"];

/** Puts what the player drops or chooses in its place, and has the game open it. */
export class Opener {
  private readonly scratch: Folder;
  private readonly modFolders: string[];
  private queue = Promise.resolve();

  constructor(
    private readonly game: Game,
    private readonly saves: Saves,
    private readonly endings: Endings,
    shipped: Folder,
  ) {
    this.scratch = new Folder(shipped.fs, "/tmp");
    this.modFolders = shipped.namesIn("data").filter((name) => shipped.isFolder(`data/${name}`));
  }

  /** A drop waits for the last, so that the game judges one change at a time. */
  open(offers: Offer[], only?: "saves"): Promise<void> {
    this.queue = this.queue.then(() => this.take(offers, only));
    return this.queue;
  }

  /** Several things are opened in turn, as far as the first that fails: mods, then maps, then runs. */
  private async take(offers: Offer[], only?: "saves"): Promise<void> {
    if (!this.game.isRunning) {
      return;
    }
    let name = "";
    try {
      if (offers.length === 0) {
        throw new Refusal("Drop a file or a folder from your computer.");
      }
      const things: [string, Thing][] = [];
      for (const offer of offers) {
        name = offer.name;
        const thing = await identify(offer, this.modFolders);
        if (only && thing.kind !== only) {
          throw new Refusal("It does not hold exported saves. For a run, a map or a mod, use Open a file.");
        }
        things.push([name, thing]);
      }
      things.sort(([, a], [, b]) => order.indexOf(a.kind) - order.indexOf(b.kind));
      let imported: Imported | undefined;
      for (const [at, [given, thing]] of things.entries()) {
        name = given;
        if (thing.kind === "saves") {
          const latest = await this.saves.import(thing.files);
          imported = { ...imported, ...latest, count: latest.count + (imported?.count ?? 0) };
        } else if (!(await this.play(name, thing, at < things.length - 1))) {
          return;
        }
      }
      if (imported) {
        await this.reportImport(imported);
      }
    } catch (error) {
      console.warn(error);
      tell(messages.cannotOpen(name, error instanceof Refusal ? error.message : "It could not be read."));
    }
  }

  /** Returns whether the game has opened it. */
  private async play(name: string, thing: Exclude<Thing, { kind: "saves" }>, hasMore: boolean): Promise<boolean> {
    if (!this.game.isRunning) {
      return false;
    }
    closeDialog();
    const problem = await this.tryOut(thing);
    if (problem) {
      // The site's update may be the cause, and its message says more.
      whenNoDialog(() => this.game.isRunning && tell(messages.gameCannotOpen(name, problem, hasMore)));
    }
    return problem === null;
  }

  private tryOut(thing: Exclude<Thing, { kind: "saves" }>): Promise<string | null> {
    const { player } = this.saves;
    if (thing.kind === "mod") {
      const folder = `mods/${thing.name}`;
      const install = () => {
        // A mod replaces its older self whole, or a file that its author has deleted would live on.
        if (folder !== mapsMod) {
          player.remove(folder);
        }
        player.writeAll(thing.files, folder);
      };
      return this.saves.tryOut(folder, install, () => this.game.open(player.absolute(folder)));
    }
    if (thing.kind === "map") {
      const path = `${mapsMod}/levels/${thing.name}.map`;
      const install = () => player.write(path, thing.file);
      return this.saves.tryOut(mapsMod, install, () => this.game.open(player.absolute(path)));
    }
    const path = `${thing.name}.krun`;
    this.scratch.write(path, thing.file);
    return this.game.open(this.scratch.absolute(path));
  }

  private async reportImport({ count, setAside }: Imported): Promise<void> {
    const note = setAside ? messages.progressSetAside[setAside] : "";
    const noted = (message: Message) => ({ ...message, text: `${note} ${message.text}`.trim() });
    if (count === 0) {
      tell(noted(setAside ? messages.nothingElseImported : messages.nothingImported));
    } else if (await this.saves.settle()) {
      showDialog(noted(messages.imported(count)), { Restart: () => this.endings.restart(), Later: closeDialog }, true);
    } else {
      tell(noted(messages.importedForNow));
    }
  }
}
