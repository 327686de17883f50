import type { FileSystem } from "./file_system.ts";
import { type Folder, isDraft } from "./folder.ts";

function resolved(fs: FileSystem, path: string): string {
  const parts: string[] = [];
  for (const part of (path.startsWith("/") ? path : `${fs.cwd()}/${path}`).split("/")) {
    if (part === "..") {
      parts.pop();
    } else if (part && part !== ".") {
      parts.push(part);
    }
  }
  return `/${parts.join("/")}`;
}

/**
 * Reports the files that were written or removed in a folder, as soon as the game's frame returns. It wraps the file
 * system's own calls, since polling would be too late for a reload, and too slow for thousands of runs.
 */
export class Watcher {
  private changed = new Set<string>();
  private unreported: Set<string> | undefined;

  constructor(
    private readonly folder: Folder,
    private readonly report: (paths: Set<string>) => void,
  ) {
    const { fs } = folder;
    const { close, rename, unlink } = fs;
    const accessModes = 3;
    fs.close = (stream) => {
      if (stream.path && stream.flags & accessModes) {
        this.noteFilesAt(stream.path);
      }
      close.call(fs, stream);
    };
    fs.rename = (from, to) => {
      this.noteFilesAt(from);
      rename.call(fs, from, to);
      this.noteFilesAt(to);
    };
    fs.unlink = (path) => {
      this.noteFilesAt(path);
      unlink.call(fs, path);
    };
  }

  /** What `change` does is not reported. Returns the files that it wrote or removed. */
  quietly(change: () => void): Set<string> {
    const paths = new Set<string>();
    this.unreported = paths;
    try {
      change();
    } finally {
      this.unreported = undefined;
    }
    return paths;
  }

  /** Reports the file with this frame's changes. */
  note(path: string): void {
    if (this.changed.size === 0) {
      queueMicrotask(() => {
        const paths = this.changed;
        this.changed = new Set();
        this.report(paths);
      });
    }
    this.changed.add(path);
  }

  private noteFilesAt(given: string): void {
    const path = resolved(this.folder.fs, given);
    const prefix = `${this.folder.root}/`;
    if (path.startsWith(prefix) && !isDraft(path)) {
      for (const file of this.folder.pathsAt(path.slice(prefix.length))) {
        if (this.unreported) {
          this.unreported.add(file);
        } else {
          this.note(file);
        }
      }
    }
  }
}
