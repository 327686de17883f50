/** An element of index.html. */
export function element<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** Text is only ever set as text, since a file's name or a link's value is a stranger's. */
export function create<Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text = ""): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.textContent = text;
  return made;
}

/** What each button does, by its label. The first is the usual way on. */
export type Actions = Record<string, () => unknown>;

export function buttonsFor(actions: Actions): HTMLButtonElement[] {
  return Object.entries(actions).map(([label, act]) => {
    const button = create("button", label);
    button.addEventListener("click", () => act());
    return button;
  });
}

/** Or the game's Space and Return would press the button that was last clicked. */
export function refuseFocus(container: HTMLElement): void {
  container.addEventListener("mousedown", (event) => event.preventDefault());
}
