// Whether this browser can run the game, found out before anything is downloaded.
import { type Message, messages } from "./ui/messages.ts";

/** Whether a module of one function with this body is valid. */
function canCompile(...body: number[]): boolean {
  const head = [0, 97, 115, 109, 1, 0, 0, 0, 1, 4, 1, 96, 0, 0, 3, 2, 1, 0];
  return WebAssembly.validate(new Uint8Array([...head, 10, body.length + 4, 1, body.length + 2, 0, ...body, 11]));
}

function hasWebAssembly(): boolean {
  const simd = [65, 0, 253, 15, 26]; // i32.const 0, i8x16.splat, drop
  const exceptions = [6, 64, 25, 11]; // try, catch_all, end
  return typeof WebAssembly === "object" && canCompile(...simd) && canCompile(...exceptions);
}

function graphicsObstacle(): Message | undefined {
  const gl = document.createElement("canvas").getContext("webgl2");
  if (!gl) {
    return messages.noWebGl;
  }
  const hasFloatTargets = gl.getExtension("EXT_color_buffer_float") !== null;
  gl.getExtension("WEBGL_lose_context")?.loseContext();
  return hasFloatTargets ? undefined : messages.noFloatTargets;
}

export function obstacle(): Message | undefined {
  if (location.protocol === "file:") {
    return messages.openedAsFile;
  }
  return hasWebAssembly() && typeof DecompressionStream === "function" ? graphicsObstacle() : messages.oldBrowser;
}

export function isTouchOnly(): boolean {
  return matchMedia("(any-pointer: coarse)").matches && !matchMedia("(any-pointer: fine)").matches;
}
