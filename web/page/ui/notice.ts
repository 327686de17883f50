// Messages in a corner, which do not stop the game.
import { type Actions, buttonsFor, create, element, refuseFocus } from "./elements.ts";
import type { Message } from "./messages.ts";

const notices = element("notices");
const shown = new Map<Message, HTMLElement>();
refuseFocus(notices);

/** With actions, it stays until it is closed. Without, it goes by itself. */
export function showNotice(message: Message, actions?: Actions): void {
  hideNotice(message);
  const notice = create("section");
  notice.append(create("h2", message.heading), create("p", message.text));
  if (actions) {
    const buttons = create("div");
    buttons.className = "buttons";
    buttons.append(...buttonsFor({ ...actions, Close: () => hideNotice(message) }));
    notice.append(buttons);
  } else {
    setTimeout(() => notice.remove(), 6000);
  }
  shown.set(message, notice);
  notices.append(notice);
}

export function hideNotice(message: Message): void {
  shown.get(message)?.remove();
  shown.delete(message);
}
