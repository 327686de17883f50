/** Not `randomUUID`, which a page served over plain HTTP lacks. */
function newId(): string {
  return crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** What this tab knows of the stored versions of each file. */
export class Ledger {
  private readonly seen = new Set<string>();
  private readonly versions = new Map<string, string[]>();
  private readonly current = new Map<string, string>();

  hasSeen(id: string): boolean {
    return this.seen.has(id);
  }

  /** Those that this tab has read or written, and that may still be stored. */
  versionsOf(path: string): string[] {
    return this.versions.get(path) ?? [];
  }

  /** The stored version that the file in memory equals. A file that is yet to be stored has none. */
  currentOf(path: string): string | undefined {
    return this.current.get(path);
  }

  /** `currentOf` every path. */
  snapshot(): Map<string, string> {
    return new Map(this.current);
  }

  add(path: string, id = newId()): string {
    this.seen.add(id);
    this.versions.set(path, [...this.versionsOf(path), id]);
    this.current.delete(path);
    return id;
  }

  /** The version is stored, and is current unless a later one has been added. */
  confirm(path: string, id: string): void {
    if (this.versionsOf(path).at(-1) === id) {
      this.current.set(path, id);
    }
  }

  forget(path: string, ids: string[]): void {
    const others = this.versionsOf(path).filter((id) => !ids.includes(id));
    this.versions.set(path, others);
  }
}
