import { type Actions, buttonsFor, element, refuseFocus } from "./elements.ts";

const toolbar = element("toolbar");

/** The toolbar fades away, and comes back whenever the mouse moves. */
function revive(): void {
  if (document.body.dataset.mouse === "free") {
    for (const animation of toolbar.getAnimations()) {
      animation.currentTime = 0;
    }
  }
}

export function fillToolbar(actions: Actions): void {
  toolbar.replaceChildren(...buttonsFor(actions));
  refuseFocus(toolbar);
  addEventListener("mousemove", revive, true);
}

export function showInToolbar(label: string, isShown: boolean): void {
  for (const button of toolbar.querySelectorAll("button")) {
    if (button.textContent === label) {
      button.hidden = !isShown;
    }
  }
}
