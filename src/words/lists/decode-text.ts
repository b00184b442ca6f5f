import { ListRefusal, PASTE_INSTEAD } from './refusal';

declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array): string };

/** Bytes 0x80 to 0x9F in Windows-1252. Some releases of Node leave them as control codes. */
const WINDOWS_MARKS = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function decode(bytes: Uint8Array, encoding: string): string {
  return new TextDecoder(encoding).decode(bytes);
}

function strictUtf8(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

function count(text: string, pattern: RegExp): number {
  return text.slice(0, 20_000).match(pattern)?.length ?? 0;
}

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 200);
  const mostlyZero = (side: number): boolean =>
    start.filter((byte, index) => byte === 0 && index % 2 === side).length > start.length / 3;
  if (mostlyZero(1)) return 'utf-16le';
  return mostlyZero(0) ? 'utf-16be' : undefined;
}

/** Windows or old Mac text: whichever reading has more of the marks that lists use. */
function decodeLegacy(bytes: Uint8Array): string {
  const windows = decode(bytes, 'windows-1252').replace(/[\x80-\x9f]/g, (code) =>
    WINDOWS_MARKS.charAt(code.charCodeAt(0) - 0x80),
  );
  const mac = decode(bytes, 'macintosh');
  const usual = /\s[–—•]\s|^•|[a-z][éèêïñçáíóúüö’]|[A-Z][ÉÈÏÑ’]|\s“|”\s/gm;
  return count(mac, usual) > count(windows, usual) ? mac : windows;
}

/** Undoes UTF-8 that was opened as Windows text and saved again: "protÃ©gÃ©". */
export function repairMojibake(text: string): string {
  return text.replace(/[ÂÃ]\P{ASCII}|â[€†].|ï»¿/gu, (garbled) => {
    const bytes = Uint8Array.from(garbled, (letter) =>
      WINDOWS_MARKS.includes(letter) ? 0x80 + WINDOWS_MARKS.indexOf(letter) : letter.charCodeAt(0),
    );
    return strictUtf8(bytes) ?? garbled;
  });
}

export function decodeText(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  let text = decode(bytes, order ?? 'utf-8');
  // One bad byte among good UTF-8 is damage, not another encoding.
  const isLegacy = text.includes('\ufffd') && count(text, /\ufffd/g) >= count(text, /[^\p{ASCII}\ufffd]/gu);
  if (!order && isLegacy) text = decodeLegacy(bytes);
  const controls = count(text, /[^\P{Cc}\s]/gu);
  if (controls > 2 + Math.min(text.length, 20_000) / 50) {
    throw new ListRefusal(`This is not a text, Word or Excel file. ${PASTE_INSTEAD}`);
  }
  return text;
}
