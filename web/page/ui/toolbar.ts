import { type Actions, buttonsFor, element, refuseFocus } from "./elements.ts";

export function fillToolbar(actions: Actions): void {
  const toolbar = element("toolbar");
  toolbar.replaceChildren(...buttonsFor(actions));
  refuseFocus(toolbar);
}
