/** Whether the host now has another build than this page's, which explains a file that has gone. */
export async function isOutOfDate(build: string): Promise<boolean> {
  try {
    const response = await fetch(location.pathname, { cache: "reload", signal: AbortSignal.timeout(5000) });
    const latest = /<meta name="kheper-build" content="(\w+)"/.exec(await response.text())?.[1];
    return latest !== undefined && latest !== build;
  } catch {
    return false;
  }
}
