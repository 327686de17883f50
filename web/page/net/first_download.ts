import type { Files } from "../files/file_system.ts";
import type { Manifest } from "../manifest.ts";
import { ask } from "../ui/dialog.ts";
import { showProgress } from "../ui/loading.ts";
import { messages } from "../ui/messages.ts";
import { Download, shareReceived } from "./download.ts";
import { isOutOfDate } from "./update.ts";

/** Fetches the code, the boot bundle and any first level together. Trying again fetches only what failed. */
export async function firstDownload(manifest: Manifest, level?: Download): Promise<{ code: Files; boot: Files }> {
  const code = new Download(manifest.code);
  const boot = new Download(manifest.boot);
  const all = level ? [code, boot, level] : [code, boot];
  const size = all.reduce((total, each) => total + each.bundle.size, 0);
  const timer = setInterval(() => showProgress(shareReceived(all), size), 100);
  for (;;) {
    try {
      await Promise.all(all.map((each) => each.files()));
      clearInterval(timer);
      showProgress(1, size);
      return { code: await code.files(), boot: await boot.files() };
    } catch (error) {
      if (await isOutOfDate(manifest.build)) {
        await ask(messages.updated, "Reload");
        location.reload();
        await new Promise(() => {});
      }
      await ask({ ...messages.downloadFailed, detail: (error as Error).message }, "Try again");
    }
  }
}
