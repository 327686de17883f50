// What the player is told when the game stops or must start again. Nothing reloads before its files are stored.
import type { Saves } from "../store/saves.ts";
import { showDialog } from "../ui/dialog.ts";
import type { Actions } from "../ui/elements.ts";
import { showStopped } from "../ui/loading.ts";
import { type Message, messages } from "../ui/messages.ts";
import type { Ending, Game } from "./game.ts";

export class Endings {
  /** The page has stopped the game, so its end needs no message of its own. */
  private isExpected = false;
  private hasStarted = false;

  constructor(
    private readonly game: Game,
    private readonly saves: Saves,
  ) {
    game.started.then(() => {
      this.hasStarted = true;
    });
    game.ended.then((ending) => (this.isExpected ? undefined : this.explain(ending)));
  }

  /** Ends the game, which stores the attempt in hand, and offers to reload. */
  async stopFor(message: Message): Promise<void> {
    await this.stop();
    await this.show(message, { Reload: reload });
  }

  /** Reloads, or else warns that it would lose something. */
  async restart(): Promise<void> {
    await this.stop();
    await this.leave(reload);
  }

  /** Makes `change` once the game has ended. It does not reload, since the address may name what has gone. */
  async restartAtTitle(change: () => Promise<void>): Promise<void> {
    await this.stop();
    await change();
    await this.leave(toTitle);
  }

  /** For a game that cannot start as the address asks. */
  refuse(message: Message): Promise<void> {
    return this.show(message, { "Go to the title": toTitle });
  }

  private async leave(go: () => void): Promise<void> {
    if (await this.saves.settle()) {
      go();
    } else {
      await this.show(messages.quit, { Reload: go });
    }
  }

  private stop(): Promise<void> {
    this.isExpected = true;
    return this.game.quit();
  }

  private explain(ending: Ending): Promise<void> {
    if (ending.kind === "quit") {
      return this.show(messages.quit, { "Play again": toTitle });
    }
    const detail = ending.cause;
    if (ending.kind === "crash") {
      return this.show({ ...messages.crashed, detail }, { Reload: reload });
    }
    const message = this.hasStarted ? messages.stopped : messages.couldNotStart;
    return this.show({ ...message, detail }, location.search ? { "Go to the title": toTitle } : { Reload: reload });
  }

  private async show(message: Message, wayOn: Actions): Promise<void> {
    showStopped();
    const isStored = await this.saves.settle();
    const exporting = { Export: () => this.saves.export() };
    const state = isStored ? messages.allStored : messages.notAllStored;
    const text = this.hasStarted ? `${message.text} ${state}`.trim() : message.text;
    showDialog({ ...message, text }, isStored ? { ...wayOn, ...exporting } : { ...exporting, ...wayOn });
  }
}

function reload(): void {
  location.reload();
}

function toTitle(): void {
  location.assign(location.pathname);
}
