import type { Game } from "../game/game.ts";

/** Keeps what a browser usually does with the mouse out of the game, and the browser's own keys out of SDL. */
export function tameBrowser(canvas: HTMLCanvasElement, game: Game): void {
  addEventListener("contextmenu", (event) => {
    // A message's text may be worth copying.
    if (!(event.target instanceof Element && event.target.closest("dialog"))) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  // The middle button would start scrolling.
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());

  const onSideButton = (event: MouseEvent) => {
    if (event.button === 3 || event.button === 4) {
      event.preventDefault(); // It would go back or forward.
      if (event.type === "mouseup" || (event.type === "mousedown" && event.target === canvas)) {
        game.sideButton(event.button + 1, event.type === "mousedown");
      }
    }
  };
  for (const type of ["mousedown", "mouseup", "auxclick"] as const) {
    addEventListener(type, onSideButton, true);
  }

  addEventListener("keydown", (event) => ["F11", "F12"].includes(event.key) && event.stopPropagation(), true);
  document.addEventListener("visibilitychange", () => document.hidden && game.interrupt());
}
