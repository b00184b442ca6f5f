const EMPTY_TAG = '<meta name="assignment" content="">';

export function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The one-file game with an assignment in it, or undefined if `page` is not that game. */
export function assignmentPage(
  page: string,
  title: string,
  code: string,
  isScorm = false,
): string | undefined {
  if (!page.includes(EMPTY_TAG)) return undefined;
  // Replaced by functions, as "$&" in a title would otherwise be a pattern.
  return page
    .replace(
      EMPTY_TAG,
      () => `<meta name="assignment" content="${escaped(code)}"${isScorm ? ' data-scorm' : ''}>`,
    )
    .replace(/<title>[^<]*<\/title>/, () => `<title>${escaped(title)}</title>`);
}

function frameOf(source: string, title: string): string {
  return `<iframe title="${escaped(title)}" width="100%" height="640" allow="fullscreen; clipboard-write" ${source}></iframe>`;
}

export function linkedFrame(link: string, title: string): string {
  return frameOf(`src="${escaped(link)}"`, title);
}

/** It holds the whole page, and so needs no host. On one line, which no editor will indent: the page checks its own script. */
export function inlineFrame(page: string, title: string): string {
  return frameOf(`srcdoc="${page.replace(/[&"\r\n]/g, (mark) => `&#${mark.charCodeAt(0)};`)}"`, title);
}
