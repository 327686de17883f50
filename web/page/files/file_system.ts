/** The part of Emscripten's in-memory file system that the page uses. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  close(stream: { path?: string; flags: number }): void;
  cwd(): string;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array<ArrayBuffer>;
  rename(from: string, to: string): void;
  rmdir(path: string): void;
  stat(path: string): { mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, data: Uint8Array, options: { canOwn: boolean }): void;
}

export interface FileData {
  bytes: Uint8Array<ArrayBuffer>;
  /** In milliseconds since 1970. */
  modified: number;
}

/** By relative path, with `/` between its parts. */
export type Files = Map<string, FileData>;
