import { ListRefusal, PASTE_INSTEAD } from './refusal';

const PICTURE = 'This is a picture, and its words cannot be read. Type the list or paste it as text instead.';

const UNREADABLE: [signature: RegExp, message: string][] = [
  [/^\s*%PDF-/, `This is a PDF, which cannot be read here. ${PASTE_INSTEAD}`],
  [
    /^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4})/s,
    PICTURE,
  ],
  [/^\s*(<\?xml[^>]*>\s*)?<svg/, PICTURE],
  [
    /^\xd0\xcf.\xe0/,
    'This is an old Word or Excel file (.doc, .xls), or one with a password. Save it as .docx or .xlsx with no password, or copy the list and paste it instead.',
  ],
  [/^\{\\rtf/, `This is a Rich Text file (.rtf), which cannot be read here. ${PASTE_INSTEAD}`],
];

/** Goes by the first bytes, as a file's name often lies. Refuses the kinds that cannot be read. */
export function fileKind(bytes: Uint8Array, name: string): 'zip' | 'text' {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  const unreadable = UNREADABLE.find(([signature]) => signature.test(start));
  if (unreadable) throw new ListRefusal(unreadable[1]);
  if (/\.g(doc|sheet|slides)$/i.test(name)) {
    throw new ListRefusal(`This is only a shortcut to a file in Google Drive. ${PASTE_INSTEAD}`);
  }
  return start.startsWith('PK\x03\x04') ? 'zip' : 'text';
}
