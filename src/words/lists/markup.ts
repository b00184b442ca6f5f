import { repairMojibake } from './decode-text';

const ENTITIES = new Map(
  Object.entries({
    amp: '&',
    lt: '<',
    gt: '>',
    quot: '"',
    apos: "'",
    nbsp: ' ',
    ndash: '–',
    mdash: '—',
    lsquo: '‘',
    rsquo: '’',
    ldquo: '“',
    rdquo: '”',
    bull: '•',
    rarr: '→',
    hellip: '…',
  }),
);
const ACCENTS = new Map(
  Object.entries({
    acute: '\u0301',
    grave: '\u0300',
    circ: '\u0302',
    tilde: '\u0303',
    uml: '\u0308',
    cedil: '\u0327',
  }),
);

export function decodeEntities(text: string): string {
  return text.replace(/&(#x?)?(\w{1,8});/g, (entity, numeric: string | undefined, name: string) => {
    if (numeric) {
      const code = parseInt(name, numeric === '#x' ? 16 : 10);
      return code <= 0x10ffff ? String.fromCodePoint(code) : entity;
    }
    const accent = ACCENTS.get(name.slice(1));
    return ENTITIES.get(name) ?? (accent ? (name.charAt(0) + accent).normalize() : entity);
  });
}

/** One kind of line break, space and hyphen, and nothing invisible. */
export function plainCharacters(text: string): string {
  return repairMojibake(text)
    .replace(/\r+\n?|[\v\f\x85\u2028\u2029]/g, (breaks) =>
      breaks.endsWith('\n') ? '\n' : '\n'.repeat(breaks.length),
    )
    .replace(/\p{Cc}\[[\d;]{1,12}m|(?!\u200d\p{So})\p{Cf}|[^\P{Cc}\n\t]|\ufe0f/gu, '')
    .normalize('NFKC')
    .replace(/[‐‑−]/g, '-');
}

/** Takes out the HTML and Markdown that flash cards and notes carry. Other angle brackets stay as text. */
export function withoutMarkup(text: string): string {
  if (!/[<&*_`[\\]/.test(text)) return text;
  return decodeEntities(
    text
      .replace(/<\/?(br|div|p|li|h\d)\b[^<>]*>/gi, '\n')
      .replace(/<\/?(b|i|u|a|em|strong|span|font|img|ul|ol|su[bp]|mark|code|hr)\b[^<>]*>/gi, '')
      .replace(/\[sound:[^[\]]*\]/g, '')
      .replace(/\[([^[\]]*)\]\(http[^()]*\)/g, '$1')
      .replace(/\\([-*_|.])/g, '$1')
      .replace(/(\*{1,3}|`)([^\s*`][^*`\n]*)\1/g, '$2')
      .replace(/(^|[\s(])(_{1,2})([^\s_][^_\n]*[^\s_,/])\2(?!\w)/g, '$1$3')
      .replaceAll('**', ''),
  );
}

/** A web page as text, with a tab between the cells of a table. */
export function pageText(html: string): string {
  let hidden = false;
  let inCell = false;
  return html.replace(/<([/!?]?\w*)[^<>]*>|[^<]+/g, (piece, name: string | undefined) => {
    if (name === undefined) return hidden ? '' : piece.replace(/\s+/g, ' ');
    const tag = name.toLowerCase();
    if (/^\/?(style|script|title)$/.test(tag)) hidden = !tag.startsWith('/');
    if (/^\/?t[dh]$/.test(tag)) inCell = !tag.startsWith('/');
    if (/^\/(t[dh]|dt)$/.test(tag)) return '\t';
    if (/^(br|\/(p|div|li|dd|h\d))$/.test(tag)) return inCell ? '<br>' : '\n';
    return tag === '/tr' ? '\n' : '';
  });
}
