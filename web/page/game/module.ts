// The contract with kheper.js, which docs/browser.md describes.
import type { FileSystem, Files } from "../files/file_system.ts";

/** What the game asks of the page. */
export interface PageCalls {
  levelProgress(name: string): number;
  wantMouse(wanted: boolean): void;
  wantFullScreen(wanted: boolean): void;
  /** Once for each `kheper_open`: null if it has opened, why it cannot, or "" if it was given up. */
  opened(problem: string | null): void;
  started(): void;
  ended(status: number): void;
}

export interface ModuleOptions {
  canvas: HTMLCanvasElement;
  page: PageCalls;
  print(line: string): void;
  printErr(line: string): void;
  onAbort(cause: unknown): void;
}

export interface Module {
  FS: FileSystem;
  callMain(args: string[]): number | undefined;
  ccall(name: string, returns: null, types: ("number" | "string")[], args: (number | string)[]): void;
}

function bytesOf(code: Files, name: string): Uint8Array<ArrayBuffer> {
  const file = code.get(name);
  if (!file) {
    throw new Error(`The code has no ${name}`);
  }
  return file.bytes;
}

/** Both files come from the code's bundle, so that the host need not compress them or know their types. */
export async function createModule(code: Files, options: ModuleOptions): Promise<Module> {
  const script = URL.createObjectURL(new Blob([bytesOf(code, "kheper.js")], { type: "text/javascript" }));
  const [{ default: createKheper }, compiled] = await Promise.all([
    import(script),
    WebAssembly.compile(bytesOf(code, "kheper.wasm")),
  ]);
  return new Promise((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, receive: (...made: unknown[]) => void) => {
      WebAssembly.instantiate(compiled, imports)
        .then((instance) => receive(instance, compiled))
        .catch(reject);
      return {};
    };
    createKheper({ ...options, instantiateWasm }).then(resolve, reject);
  });
}

/** Whether an uncaught error came out of the game, and not from the page or a browser's extension. */
export function isFromModule({ error, filename }: ErrorEvent): boolean {
  const isCppException = String(error) === "[object WebAssembly.Exception]";
  return error instanceof WebAssembly.RuntimeError || isCppException || /^(blob|wasm):/.test(filename);
}
