import { element } from "./elements.ts";

/** "Click to take the mouse" fades away for a gamepad's player, and comes back whenever the mouse moves. */
export function reviveHintOnMotion(): void {
  const hint = element("hint");
  addEventListener("mousemove", () => {
    if (document.body.dataset.mouse === "wanted") {
      for (const animation of hint.getAnimations()) {
        animation.currentTime = Math.min(Number(animation.currentTime), 500);
      }
    }
  });
}
