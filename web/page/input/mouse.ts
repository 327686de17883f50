import type { Game } from "../game/game.ts";

/** For this long after Esc, Chrome refuses the lock, even for a click. */
const coolDown = 1400;

/** Owns pointer lock. The body's `data-mouse` is `free`, `wanted` or `locked`, and shows the toolbar or the hint. */
export class Mouse {
  private isWanted = false;
  private isReleasing = false;
  private lostAt = -Infinity;
  private retry: number | undefined;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly game: Game,
  ) {
    document.addEventListener("pointerlockchange", () => this.onLockChange());
    // Full screen needs no click for the lock.
    addEventListener("fullscreenchange", () => document.fullscreenElement && this.lock(), true);
    addEventListener("mousedown", (event) => this.onPress(event), true);
    addEventListener("beforeunload", (event) => {
      // Ctrl+W is slide and forward, in a desktop's settings.
      if (this.isWanted && game.isRunning) {
        event.preventDefault();
      }
    });
  }

  want(isWanted: boolean): void {
    if (isWanted === this.isWanted) {
      return;
    }
    this.isWanted = isWanted;
    if (isWanted) {
      this.lock();
    } else {
      this.release();
    }
    this.show();
  }

  private get isLocked(): boolean {
    return document.pointerLockElement === this.canvas;
  }

  private async lock(): Promise<void> {
    if (!this.isWanted || this.isLocked) {
      return;
    }
    clearTimeout(this.retry);
    const wait = this.lostAt + coolDown - performance.now();
    if (wait > 0) {
      this.retry = setTimeout(() => this.lock(), wait + 10);
    }
    try {
      await this.canvas.requestPointerLock({ unadjustedMovement: true });
    } catch (error) {
      if ((error as Error).name === "NotSupportedError" && this.isWanted) {
        await this.canvas.requestPointerLock()?.catch(() => {});
      }
    }
  }

  private release(): void {
    if (this.isLocked) {
      this.isReleasing = true;
      document.exitPointerLock();
    }
  }

  private onLockChange(): void {
    if (this.isLocked) {
      clearTimeout(this.retry);
      if (!this.isWanted) {
        this.release();
      }
    } else if (this.isReleasing) {
      this.isReleasing = false;
      this.lock();
    } else {
      this.lostAt = performance.now();
      this.game.interrupt();
    }
    this.show();
  }

  /** The click that takes the mouse must not fire a gun. SDL ignores the release of a button that it never saw down. */
  private onPress(event: MouseEvent): void {
    if (this.isWanted && !this.isLocked && event.target === this.canvas) {
      event.stopImmediatePropagation();
      this.lock();
    }
  }

  private show(): void {
    document.body.dataset.mouse = this.isLocked ? "locked" : this.isWanted ? "wanted" : "free";
  }
}
