import type { FileSystem, Files } from "../files/file_system.ts";
import { createModule, isFromModule, type Module, type PageCalls } from "./module.ts";

export type Ending =
  | { kind: "quit" }
  /** It gave up, and said why. */
  | { kind: "error"; cause: string }
  | { kind: "crash"; cause: string };

/** One life of the game. The page's calls reach it only between its first frame and its end. */
export class Game {
  readonly started: Promise<void>;
  readonly ended: Promise<Ending>;
  private module!: Module;
  private state: "starting" | "running" | "over" = "starting";
  private complaints: { line: string; time: number }[] = [];
  private onOpened: PageCalls["opened"] | undefined;
  private onStart!: () => void;
  private onEnd!: (ending: Ending) => void;

  constructor() {
    this.started = new Promise((resolve) => {
      this.onStart = resolve;
    });
    this.ended = new Promise((resolve) => {
      this.onEnd = resolve;
    });
  }

  get isRunning(): boolean {
    return this.state === "running";
  }

  async load(
    code: Files,
    canvas: HTMLCanvasElement,
    page: Omit<PageCalls, "opened" | "started" | "ended">,
  ): Promise<FileSystem> {
    this.module = await createModule(code, {
      canvas,
      page: {
        ...page,
        opened: (problem) => this.onOpened?.(problem),
        started: () => this.noteStart(),
        ended: (status) => this.noteExit(status),
      },
      print: (line) => console.log(line),
      printErr: (line) => this.noteComplaint(line),
      onAbort: (cause) => this.noteCrash(cause),
    });
    addEventListener("error", (event) => isFromModule(event) && this.noteCrash(event.message));
    return this.module.FS;
  }

  start(args: string[]): void {
    try {
      const status = this.module.callMain(args);
      if (status) {
        this.noteExit(status);
      }
    } catch (error) {
      this.noteCrash(error);
    }
  }

  interrupt(): void {
    this.call("kheper_interrupt");
  }

  sideButton(number: number, isDown: boolean): void {
    this.call("kheper_mouse_button", number, Number(isDown));
  }

  /** One at a time. Returns the game's answer, or "" if the game ends first. */
  open(path: string): Promise<string | null> {
    const answer = new Promise<string | null>((resolve) => {
      this.onOpened = resolve;
    });
    this.call("kheper_open", path);
    return Promise.race([answer, this.ended.then(() => "")]);
  }

  /** Has the game store the attempt in hand and end. A game that cannot is not waited for long. */
  async quit(): Promise<void> {
    if (this.isRunning) {
      this.call("kheper_quit");
      await Promise.race([this.ended, new Promise((resolve) => setTimeout(resolve, 5000))]);
    }
  }

  private call(name: string, ...args: (number | string)[]): void {
    try {
      if (this.isRunning) {
        const types = args.map((arg) => (typeof arg === "string" ? "string" : "number"));
        this.module.ccall(name, null, types, args);
      }
    } catch (error) {
      this.noteCrash(error);
    }
  }

  private noteStart(): void {
    if (this.state === "starting") {
      this.state = "running";
      this.onStart();
    }
  }

  private noteComplaint(line: string): void {
    console.warn(line);
    this.complaints = [...this.complaints.slice(-5), { line, time: performance.now() }];
  }

  private noteExit(status: number): void {
    // Older lines are warnings that did not stop it.
    const recent = this.complaints.filter(({ time }) => performance.now() - time < 3000);
    this.end(status === 0 ? { kind: "quit" } : { kind: "error", cause: recent.map(({ line }) => line).join("\n") });
  }

  private noteCrash(cause: unknown): void {
    console.error(cause);
    this.end({ kind: "crash", cause: String(cause) });
  }

  private end(ending: Ending): void {
    this.state = "over";
    this.onEnd(ending);
  }
}
