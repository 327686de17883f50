import { type Offer, offersIn } from "./offer.ts";

/** Takes every drop on the window, before SDL's handlers on the canvas can. */
export function listenForDrops(take: (offers: Offer[]) => void): void {
  // An element is entered before the last one is left.
  let depth = 0;
  const on = (type: "dragenter" | "dragover" | "dragleave" | "drop", handle: (event: DragEvent) => void) => {
    const listener = (event: DragEvent) => {
      event.preventDefault();
      event.stopPropagation();
      handle(event);
      document.body.classList.toggle("dragging", depth > 0);
    };
    addEventListener(type, listener, true);
  };
  on("dragenter", () => ++depth);
  on("dragleave", () => {
    depth = Math.max(0, depth - 1);
  });
  on("dragover", ({ dataTransfer }) => {
    if (dataTransfer) {
      dataTransfer.dropEffect = "copy";
    }
  });
  on("drop", ({ dataTransfer }) => {
    depth = 0;
    take(dataTransfer ? offersIn(dataTransfer) : []);
  });
}
