type WithKeyboard = Navigator & { keyboard?: { lock?(): Promise<void>; unlock?(): void } };

/** Owns full screen, for the game's Window setting and for the toolbar. A player who leaves it is not sent back. */
export class FullScreen {
  private setting = false;
  private awaitsGesture = false;

  constructor() {
    addEventListener("fullscreenchange", (event) => this.onChange(event), true);
    // On the release, since entering uses up the gesture, and the press may need it to take the mouse.
    addEventListener("mouseup", () => this.awaitsGesture && this.enter(), true);
    addEventListener("keydown", ({ key }) => this.awaitsGesture && key !== "Escape" && this.enter(), true);
  }

  want(isWanted: boolean): void {
    if (isWanted !== this.setting) {
      this.setting = isWanted;
      this.set(isWanted);
    }
  }

  toggle(): void {
    this.set(!document.fullscreenElement);
  }

  private set(isOn: boolean): void {
    this.awaitsGesture = isOn && !document.fullscreenElement;
    if (this.awaitsGesture) {
      this.enter();
    } else if (!isOn && document.fullscreenElement) {
      document.exitFullscreen().catch(() => {});
    }
  }

  private enter(): void {
    if (document.fullscreenEnabled) {
      document.documentElement.requestFullscreen({ navigationUI: "hide" }).catch(() => {});
    }
  }

  private onChange(event: Event): void {
    // SDL stops following the window's size once it believes that it is in full screen.
    event.stopPropagation();
    this.awaitsGesture = false;
    // With the lock, Esc and Ctrl+W go to the game. Holding Esc still leaves.
    const { keyboard } = navigator as WithKeyboard;
    if (document.fullscreenElement) {
      keyboard?.lock?.().catch(() => {});
    } else {
      keyboard?.unlock?.();
    }
  }
}
