const EMPTY_TAG = '<meta name="assignment" content="">';

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The one-file game with an assignment in it, or undefined if `page` is not that game. */
export function assignmentPage(page: string, title: string, code: string): string | undefined {
  if (!page.includes(EMPTY_TAG)) return undefined;
  // Replaced by functions, as "$&" in a title would otherwise be a pattern.
  return page
    .replace(EMPTY_TAG, () => `<meta name="assignment" content="${escaped(code)}">`)
    .replace(/<title>[^<]*<\/title>/, () => `<title>${escaped(title)}</title>`);
}

export function iframeSnippet(link: string, title: string): string {
  return `<iframe src="${escaped(link)}" title="${escaped(title)}" width="100%" height="640" allow="fullscreen; clipboard-write"></iframe>`;
}
