// The rules for a stranger's files, whether they come in a zip or a folder.
import { Refusal } from "../refusal.ts";

const megabyte = 1 << 20;
const mostBytes = 512 * megabyte;
const mostFiles = 20_000;
const deepest = 16;

/** What an operating system or an editor leaves in a folder. */
export function isLitter(name: string): boolean {
  return name.startsWith(".") || /^(__MACOSX|Thumbs\.db|desktop\.ini)$/i.test(name);
}

/** Nothing for litter. Refuses a path that could lead out of its folder, here or once exported to a desktop. */
export function safePath(given: string): string | undefined {
  // Windows PowerShell writes backslashes, and macOS splits accents from their letters.
  const parts = given.normalize().split(/[/\\]/);
  // The file system keeps a folder's names as the keys of an object.
  const isUnsafe = (part: string) => part === ".." || part === "__proto__" || part.length > 255 || /\p{Cc}/u.test(part);
  if (parts[0] === "" || /^[a-z]:/i.test(given) || parts.length > deepest || parts.some(isUnsafe)) {
    throw new Refusal("It has a file whose path is not safe to unpack.");
  }
  const names = parts.filter((part) => part !== "." && part !== "");
  return names.length === 0 || names.some(isLitter) ? undefined : names.join("/");
}

/** Counts files before they are read, and refuses too many or too much. */
export class Allowance {
  private files = 0;
  private bytes = 0;

  spend(bytes: number): void {
    this.files += 1;
    this.bytes += bytes;
    if (this.files > mostFiles) {
      throw new Refusal(`It has more than ${mostFiles.toLocaleString("en")} files.`);
    }
    if (this.bytes > mostBytes) {
      throw new Refusal(`It holds more than ${mostBytes / megabyte} MB.`);
    }
  }
}
