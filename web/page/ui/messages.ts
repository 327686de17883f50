// Everything that the page says in a dialog or a notice.
import type { Actions } from "./elements.ts";

export interface Message {
  heading: string;
  text: string;
  /** A cause, in the words of whatever failed. */
  detail?: string;
  /** A list in a dialog, each row with its own buttons. */
  rows?: { text: string; actions: Actions }[];
}

function quoted(name: string): string {
  return `“${name.length > 40 ? `${name.slice(0, 40)}…` : name}”`;
}

const newBrowsers = "Try a recent Chrome, Edge, Firefox or Safari.";

export const messages = {
  openedAsFile: {
    heading: "Kheper needs a web server",
    text: "A browser will not load the game straight from a folder. Put the folder on any web host, or run this command in it and open http://localhost:8000.",
    detail: "python3 -m http.server --bind 127.0.0.1",
  },
  oldBrowser: {
    heading: "This browser cannot run Kheper",
    text: `The game needs WebAssembly, with SIMD and exceptions. ${newBrowsers}`,
  },
  noWebGl: {
    heading: "Kheper needs WebGL 2",
    text: `This browser does not have it, or has it turned off. Turn on graphics acceleration in the browser's settings. ${newBrowsers}`,
  },
  noFloatTargets: {
    heading: "This device cannot draw Kheper",
    text: "Its WebGL 2 lacks EXT_color_buffer_float. A newer graphics driver or another browser may have it.",
  },
  touchOnly: {
    heading: "No touch controls",
    text: "Kheper needs a keyboard and mouse, or a gamepad. Connect one, or open this page on a computer.",
  },
  downloadFailed: {
    heading: "The download failed",
    text: "Check your connection and try again. Nothing that you have saved is lost.",
  },
  updated: {
    heading: "Kheper has been updated",
    text: "This tab has the older version, whose files are gone from the site. Reload for the new one. Your settings, progress and runs carry over.",
  },

  quit: { heading: "The game has ended", text: "" },
  couldNotStart: { heading: "Kheper could not start", text: "Nothing that you have saved is lost." },
  noSuchLevel: (name: string) => ({
    heading: "No such level",
    text: `There is no level named ${quoted(name)}. Check the address, or choose a level from the title.`,
  }),
  noSuchMod: (name: string) => ({
    heading: "No such mod",
    text: `You have no mod named ${quoted(name)}. Drop it on the game to install it.`,
  }),
  stopped: { heading: "Kheper has stopped", text: "It met an error that it could not go on from." },
  crashed: { heading: "Kheper has crashed", text: "This is the game's fault, and not yours." },
  contextLost: { heading: "The graphics were reset", text: "The browser took the game's graphics away." },
  allStored: "Your settings, progress and runs are saved.",
  notAllStored: "The browser has not saved your latest play. Export it before you leave or reload.",

  noStore: {
    heading: "Nothing is being saved",
    text: "This browser will not let the page store anything. You can play on, but export before you leave.",
  },
  storeFull: {
    heading: "The browser's storage is full",
    text: "Your latest play is not saved yet. You can play on while Kheper keeps trying. Free some disk space, or export before you leave.",
  },
  storedAgain: { heading: "Saved", text: "The browser is storing your play again." },
  nothingToExport: { heading: "Nothing to export yet", text: "Play a level or change a setting first." },

  cannotOpen: (name: string, cause: string) => ({ heading: "Kheper cannot open that", text: cause, detail: name }),
  gameCannotOpen: (name: string, problem: string, hasMore: boolean) => ({
    heading: "Kheper cannot open that",
    text: `${quoted(name)} did not open, so it has changed nothing.${hasMore ? " The files after it were left out." : ""}`,
    detail: problem,
  }),
  mods: { heading: "Your mods and maps", text: "Removing one restarts the game. Your records of it are kept." },
  imported: (count: number) => ({
    heading: "Imported",
    text: `${count === 1 ? "1 file was" : `${count} files were`} added or changed, and nothing that you had is lost. A best counts only once the game has checked it by playing it. Restart the game to use what was imported.`,
  }),
  importedForNow: {
    heading: "Imported for this visit",
    text: "The browser has not stored the files, so keep the zip. Its runs and mods work now, but its settings need a reload once the browser can store them.",
  },
  nothingImported: {
    heading: "Nothing new",
    text: "You already have everything in that zip, apart from any best that claims no quicker finish than yours.",
  },
  nothingElseImported: { heading: "Nothing imported", text: "Nothing else in the zip was new." },
  progressSetAside: {
    unreadable: "The zip's progress.json could not be read, so it was set aside. Your progress is unchanged.",
    newer:
      "The zip's progress.json is from a newer version of Kheper, so it was set aside. Your progress is unchanged.",
    own: "The zip's progress.json was set aside, since your own is unreadable or from a newer version of Kheper.",
  },
} as const;
