import type { FileData, FileSystem, Files } from "./file_system.ts";

/** A folder of the game's file system. Paths are relative to it, and "" is the folder itself. */
export class Folder {
  constructor(
    readonly fs: FileSystem,
    readonly root: string,
  ) {
    fs.mkdirTree(root);
  }

  absolute(path: string): string {
    return path ? `${this.root}/${path}` : this.root;
  }

  has(path: string): boolean {
    return this.fs.analyzePath(this.absolute(path)).exists;
  }

  isFolder(path: string): boolean {
    return this.has(path) && this.fs.isDir(this.fs.stat(this.absolute(path)).mode);
  }

  namesIn(path: string): string[] {
    return this.fs.readdir(this.absolute(path)).filter((name) => name !== "." && name !== "..");
  }

  /** The file at `path`, or every file below it. The game's drafts are left out. */
  pathsAt(path: string): string[] {
    if (this.isFolder(path)) {
      return this.namesIn(path).flatMap((name) => this.pathsAt(path ? `${path}/${name}` : name));
    }
    return this.has(path) && !isDraft(path) ? [path] : [];
  }

  read(path: string): FileData | undefined {
    if (!this.has(path) || this.isFolder(path)) {
      return undefined;
    }
    const file = this.absolute(path);
    return { bytes: this.fs.readFile(file), modified: this.fs.stat(file).mtime.getTime() };
  }

  readAll(within = ""): Files {
    return new Map(this.pathsAt(within).map((path) => [path, this.read(path) as FileData]));
  }

  /** False if a folder has that name, or a file has the name of one of its folders. */
  canWrite(path: string): boolean {
    return !this.isFolder(path) && foldersOf(path).every((folder) => !this.has(folder) || this.isFolder(folder));
  }

  /** The file system takes the bytes over, with no copy. */
  write(path: string, { bytes, modified }: FileData): void {
    const file = this.absolute(path);
    this.fs.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    this.fs.writeFile(file, bytes, { canOwn: true });
    this.fs.utime(file, modified, modified);
  }

  writeAll(files: Files, within = ""): void {
    for (const [path, file] of files) {
      this.write(within ? `${within}/${path}` : path, file);
    }
  }

  remove(path: string): void {
    if (this.isFolder(path)) {
      for (const name of this.namesIn(path)) {
        this.remove(`${path}/${name}`);
      }
      this.fs.rmdir(this.absolute(path));
    } else if (this.has(path)) {
      this.fs.unlink(this.absolute(path));
    }
  }
}

export function isDraft(path: string): boolean {
  return /(^|\/)\.kheper-[^/]*\.tmp$/.test(path);
}

/** `a` and `a/b`, for `a/b/c`. */
export function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map((slash) => path.slice(0, slash.index));
}
