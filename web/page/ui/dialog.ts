// The page's one modal message. A new message takes the place of the last.
import { type Actions, buttonsFor, create, element } from "./elements.ts";
import type { Message } from "./messages.ts";

const dialog = element<HTMLDialogElement>("dialog");
let canDismiss = false;

// SDL would take these keys from the buttons. A release still reaches it, so that no key sticks.
for (const type of ["keydown", "keypress"] as const) {
  const keepFromGame = (event: KeyboardEvent) => {
    if (dialog.open) {
      event.stopPropagation();
      if (event.key === "Escape" && !canDismiss) {
        event.preventDefault();
      }
    }
  };
  addEventListener(type, keepFromGame, true);
}

export function showDialog(
  { heading, text, detail = "", rows = [] }: Message,
  actions: Actions = {},
  isOptional = false,
): void {
  canDismiss = isOptional;
  element("dialog-heading").textContent = heading;
  element("dialog-text").textContent = text;
  element("dialog-detail").textContent = detail;
  element("dialog-rows").replaceChildren(
    ...rows.map((row) => {
      const item = create("li");
      item.append(create("span", row.text), ...buttonsFor(row.actions));
      return item;
    }),
  );
  const buttons = buttonsFor(actions);
  element("dialog-buttons").replaceChildren(...buttons);
  if (!dialog.open) {
    dialog.showModal();
  }
  (buttons[0] ?? dialog).focus();
  dialog.dispatchEvent(new Event("shown"));
}

/** Adds a last button to the message that is shown, unless it has one with that label. */
export function addToDialog(label: string, act: () => unknown): void {
  const buttons = element("dialog-buttons");
  if (![...buttons.children].some((button) => button.textContent === label)) {
    buttons.append(...buttonsFor({ [label]: act }));
  }
}

/** For a message that must not take another's place. */
export function whenNoDialog(act: () => unknown): void {
  if (dialog.open) {
    dialog.addEventListener("close", () => whenNoDialog(act), { once: true });
  } else {
    act();
  }
}

export function closeDialog(): void {
  dialog.close();
}

export function isDialogOpen(): boolean {
  return dialog.open;
}

export function onDialog(listener: () => void): void {
  dialog.addEventListener("shown", listener);
}

/** A message that needs only to be read. */
export function tell(message: Message): void {
  showDialog(message, { Close: closeDialog }, true);
}

/** Waits for the message to close. True if the player chose `yes`. */
export function confirm(message: Message, yes: string, no: string): Promise<boolean> {
  return new Promise((resolve) => {
    const accept = () => {
      resolve(true);
      closeDialog();
    };
    showDialog(message, { [yes]: accept, [no]: closeDialog }, true);
    whenNoDialog(() => resolve(false));
  });
}

/** Waits for the player to take the one way on. */
export async function ask(message: Message, label: string): Promise<void> {
  await new Promise((resolve) => showDialog(message, { [label]: () => resolve(undefined) }));
  closeDialog();
}
