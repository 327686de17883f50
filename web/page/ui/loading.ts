// The page's own screen, which covers the canvas before the game's first frame and after its last.
import { element } from "./elements.ts";

export function showProgress(share: number, bytes: number): void {
  const megabytes = (count: number) => (count / 1e6).toFixed(1);
  element<HTMLProgressElement>("progress").value = share;
  element("status").textContent = share < 1 ? `${megabytes(share * bytes)} of ${megabytes(bytes)} MB` : "Starting";
}

export function showGame(): void {
  document.body.dataset.stage = "running";
}

export function showStopped(): void {
  document.body.dataset.stage = "stopped";
  document.title = "Kheper";
}
