/** Saves text as a file named after an assignment. Returns the name. */
export function download(title: string, ending: string, type: string, text: string): string {
  const stem =
    title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu)
      ?.join('-') ?? 'roots';
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: stem + ending }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return stem + ending;
}
