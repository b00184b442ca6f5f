import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const CHARSET = /<meta charset[^>]*>/;
const EVERY_PAGE = "object-src 'none'; base-uri 'none'; form-action 'none'";

export function sitePolicy(): string {
  return `default-src 'self'; img-src 'self' data: blob:; ${EVERY_PAGE}`;
}

/** Allows the very script and style that the page holds, and no request at all. */
export function oneFilePolicy(html: string): string {
  const inline = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  const hashes = (tag: string): string =>
    inline
      .filter(([, name]) => name === tag)
      .map(([, , code = '']) => `'sha256-${createHash('sha256').update(code).digest('base64')}'`)
      .join(' ');
  return `default-src 'none'; script-src ${hashes('script')}; style-src ${hashes('style')}; img-src data:; ${EVERY_PAGE}`;
}

/** A meta tag holds on any host, and in a file. Only builds get it: the dev server needs inline styles. */
export function contentSecurityPolicy(policy: (html: string) => string): Plugin {
  return {
    name: 'content-security-policy',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const page of Object.values(bundle)) {
          if (page.type !== 'asset' || !page.fileName.endsWith('.html')) continue;
          const html = String(page.source);
          const tag = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}" />`;
          page.source = html.replace(CHARSET, `$&\n    ${tag}`);
        }
      },
    },
  };
}
