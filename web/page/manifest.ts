// What the site's builder tells the page.

/** A gzipped zip. Its name holds a hash of its contents. */
export interface Bundle {
  url: string;
  size: number;
}

export interface Manifest {
  /** A hash of the whole site. */
  build: string;
  /** kheper.js and kheper.wasm. */
  code: Bundle;
  /** All of /game that the menus need. */
  boot: Bundle;
  levels: Record<string, Bundle>;
}

/** The title's backdrop. */
export const titleLevel = "gate";
