import { isCommonRoot } from './common-roots';
import { exampleShare, parseWords, showsRoot } from './example-words';
import { hasRootMarks, parseForms } from './forms';
import { isOrigin, isPageWord, roleOf } from './labels';
import {
  isSentence,
  splitBullet,
  splitLine,
  splitLineBackwards,
  type LineStyle,
  type RootLine,
} from './split-line';
import { splitMeaning, tidyMeaning } from './split-meaning';
import type { Entry, Findings, Row } from './types';

const LABEL = /^[([]?([\p{L}. ()]{2,24}?)\s?(?::|\s[-–—=]\s|\t|$)(.*)$/su;
const INNER_LABEL = /[\s,;|]\s?(?=(?:meaning|definition|origin|language|examples?|example words):)/i;
const PAGE_NUMBER = /^(page )?[-–\s]{0,2}\d+( ?(of|\/) ?\d+)?[-–\s]{0,2}$/i;

export function skipReason(text: string): string {
  if (PAGE_NUMBER.test(text)) return 'a page number';
  if (text.includes('#NAME?'))
    return 'the spreadsheet took the root for a formula; type it without its hyphen';
  return isSentence(text) ? 'a sentence, not a root' : 'a heading, or no root was found in it';
}

function shapeOf(bullet: string, text: string, separator: string): string {
  return `${bullet}${/^\P{L}*\p{Lu}/u.test(text) ? 'A' : 'a'}${separator}`;
}

/** Reads lines one at a time. A line names a root, adds to the root above it, or is skipped. */
export class LineReader {
  /** The root that later lines may add to. */
  private open: Entry | undefined;
  private bullet = '';
  /** What the next line holds, if the last one was a lone label or ended in a comma. */
  private awaited: 'meaning' | 'words' | undefined;

  /** The last line that was read, which may have wrapped. */
  private last = '';

  constructor(
    private readonly found: Findings,
    private readonly style: LineStyle,
  ) {}

  add(entry: Entry): void {
    this.found.entries.push(entry);
    this.open = entry;
    this.awaited = undefined;
    this.last = '';
  }

  read(row: Row, line: string): void {
    const { bullet, text } = splitBullet(line);
    if (!/[\p{L}\d]/u.test(text)) return;
    const isWrapped = !bullet && this.readWrapped(text);
    if (isWrapped) return void (this.last = text);
    const skipped = this.found.skips.length;
    const pieces = roleOf(LABEL.exec(text)?.[1] ?? '') === 'other' ? [text] : text.split(INNER_LABEL);
    for (const piece of pieces) {
      const isRead = this.readLabelled(row, piece.trim()) || this.readUnlabelled(row, bullet, piece.trim());
      if (!isRead) this.found.skips.push({ row, reason: skipReason(piece) });
      else if (piece.endsWith(',') && this.open?.meaning)
        this.awaited = this.open.words.length > 0 ? 'words' : 'meaning';
    }
    this.last = this.found.skips.length === skipped ? text : '';
  }

  /** Text copied from a PDF breaks wherever the page did, even inside a word. */
  private readWrapped(text: string): boolean {
    const { open, last } = this;
    if (!open || !/^\p{Ll}[\p{L}\s,'’]*[-.]?$/u.test(text) || this.style === 'stacked') return false;
    const lastWord = open.words.at(-1);
    if (lastWord && last.endsWith(`${lastWord}-`)) {
      this.addWords(open, `${open.words.pop()}${text}`);
      if (text.endsWith(',')) this.awaited = 'words';
      return true;
    }
    const isCut = last.length > 35 && !lastWord && open.meaning.length < 200 && /\p{Ll}$/u.test(last);
    if (
      !isCut ||
      this.style === 'spaced' ||
      showsRoot(text, open.forms) ||
      isCommonRoot(text.split(/[\s,-]/)[0] ?? '')
    )
      return false;
    open.meaning = tidyMeaning(`${open.meaning} ${text}`);
    return true;
  }

  private start(row: Row, bullet: string, text: string, line: RootLine): void {
    const { separator, ...root } = line;
    this.add({ ...root, row, shape: shapeOf(bullet, text, separator) });
    this.bullet = bullet;
  }

  private addWords(open: Entry, text: string): void {
    for (const word of parseWords(text, open.forms)) open.words.push(word);
    this.awaited = undefined;
  }

  private addMeaning(open: Entry, text: string): void {
    const { meaning, words } = splitMeaning(text, open.forms);
    open.meaning = [open.meaning.slice(0, 1000), meaning].filter(Boolean).join(', ');
    open.words.push(...words);
    this.awaited = undefined;
  }

  /** "Root: aud", "Meaning: hear", "Examples: audio" and "(e.g. audio)". */
  private readLabelled(row: Row, text: string): boolean {
    const { open } = this;
    const [, label = '', value = ''] =
      /^[([]?(e\.\s?g\b\.?|eg\.|ex\.|as in\b|such as\b|for example\b)(.*)$/is.exec(text) ??
      LABEL.exec(text.replace(/^(root|stem) #?\d+/i, '$1')) ??
      [];
    const role = /^(as in|such as)$/i.test(label) ? 'words' : roleOf(label);
    if (role === 'other') return false;
    if (!value.trim()) {
      if (!open || !text.endsWith(':') || role === 'origin' || role === 'root') return false;
      this.awaited = role;
      return true;
    }
    if (role === 'root') {
      const line =
        /^(term|form|part)/i.test(label) || /s$/i.test(label) ? undefined : splitLine(value.trim(), 'plain');
      if (line) this.start(row, '', '', { ...line, marked: true });
      return Boolean(line);
    }
    // "ex: out of" is a root; "ex: audio" is an example.
    if (!open || (/^ex$/i.test(label) && !showsRoot(value, open.forms))) return false;
    if (role === 'words') this.addWords(open, value.replace(/^([^(]*)[)\]]\.?$/, '$1'));
    else if (role === 'meaning' && open.meaning) return false;
    else if (role === 'meaning') this.addMeaning(open, value);
    return true;
  }

  private continuesWords(open: Entry, bullet: string, text: string, line: RootLine | undefined): boolean {
    const isRoot = line && (line.marked || line.forms.some(isCommonRoot));
    if (isRoot && (line.meaning || line.forms.every(isCommonRoot)) && bullet === this.bullet) return false;
    if (this.awaited === 'words' && !line?.meaning && /^[^A-Z]|,/.test(text) && !isSentence(text))
      return true;
    if (exampleShare(text, open.forms) < 0.5) return false;
    if (bullet !== this.bullet) return true;
    // "press" may follow "pre" as the next root, once the examples have ended or if it is written just like it.
    const hasEnded = line?.meaning
      ? shapeOf(bullet, text, line.separator) === open.shape
      : open.words.length > 1 && this.last.includes(',');
    if (hasEnded && line?.forms.every((form) => form.length < 7)) return false;
    if (open.forms.every((form) => form.length < 3) && line?.forms.length === 1 && this.style !== 'stacked')
      return false;
    // At the root's own level, "audible – can be heard" is a word but "genit – birth" is the next root.
    if (line?.meaning) return line.words.length === 0 && line.meaning.split(' ').length > 2;
    return Boolean(open.meaning) || !line || line.forms.length > 1;
  }

  private readUnlabelled(row: Row, bullet: string, text: string): boolean {
    const { open, style } = this;
    if (open && isOrigin(text) && (style === 'stacked' || !open.meaning)) return true;
    const line = style === 'backwards' ? splitLineBackwards(text) : splitLine(text, style);
    if (open && this.continuesWords(open, bullet, text, line)) {
      this.addWords(open, text);
    } else if (open && this.continuesMeaning(open, bullet, text, line)) {
      this.addMeaning(open, text);
    } else if (line) {
      this.start(row, bullet, text, line);
    } else {
      // Examples under a line that could not be read must not go to the root above that.
      if (/^\S+\s?[-–—=:]\s/.test(text) && !/\d/.test(text)) this.open = undefined;
      return false;
    }
    return true;
  }

  private continuesMeaning(open: Entry, bullet: string, text: string, line: RootLine | undefined): boolean {
    if (this.awaited === 'meaning' && !line?.meaning) return true;
    if (open.meaning || isPageWord(/^\p{Lu}\p{L}+(?=:| \d)/u.exec(text)?.[0].toLowerCase() ?? ''))
      return false;
    if (/^[=:]/.test(text)) return true;
    const isRoot = hasRootMarks(text) && parseForms(text).some(isCommonRoot);
    return (
      this.style === 'stacked' &&
      !isRoot &&
      !(bullet === '1' && this.bullet === '1') &&
      (!line?.meaning || line.words.length === 0 || !line.forms.some(isCommonRoot))
    );
  }
}
