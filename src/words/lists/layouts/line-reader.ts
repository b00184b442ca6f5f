import { exampleShare, parseWords, showsRoot } from './example-words';
import { type Entry, type Findings, isKnown, type Mention, NO_ROOT, type Row, SENTENCE } from './findings';
import { areKin, parseForms } from './forms';
import { agrees, isMeaningWord, isPart, isWord } from './knowledge';
import { isEtymology, isPageWord, isSentence, roleOf, tokensOf } from './labels';
import { splitBullet } from './leading-mention';
import { splitMeaning, tidyMeaning } from './meaning';
import { INNER, type LineStyle, mentionsIn } from './mentions';
import { Outline } from './outline';

const RECENT_ROOTS = 20;
const LABEL = /^(?:[([]|:\s+)?([\p{L}. ]{2,24}?)(?:\(s\))?\s?(?::|\s[-–—=]\s|\t)(.*)$/su;
const INNER_LABEL =
  /[\s,;|]\s?(?=(?:meaning|definition|origin|language|type|examples?|example words|sentence):)/i;
const PART_OF_SPEECH = / \((n|v|adj|adv|noun|verb|adjective|adverb)\.?\) ?[-–—:]? ?/;
const HYPHEN_BEFORE_GLOSS = /^(\p{L}+)-(?=\p{L}+ )/u;
const DATES = /^\p{L}+\.? \d\d?[-–]\d\d?$/u;
const PAGE_NUMBER = /^(page )?[-–\s]{0,2}\d+( ?(of|\/) ?\d+)?[-–\s]{0,2}$/i;

const isDefined = ({ meaning, words }: Mention): boolean => !words[0] && meaning.split(/ (?!or )/).length > 3;

/** Reads lines one at a time. A line names roots, adds to the root above it, or is skipped. */
export class LineReader {
  readonly found: Findings = { entries: [], skips: [], tables: new Map() };
  readonly outline = new Outline();
  /** The root that later lines may add to. */
  open: Entry | undefined;
  /** The last line that was read into it, which may have wrapped. */
  private last = '';
  /** "Word: audible", where it stands above its root. */
  private wordAhead = '';
  private readonly skipped = new Set<string>();

  constructor(private readonly style: LineStyle) {}

  add(mention: Mention, row: Row, isHeaded = false): void {
    const { section, kind } = this.outline;
    this.open = { ...mention, kind: mention.kind ?? kind, row, rows: [row], section, isHeaded };
    this.found.entries.push(this.open);
    if (showsRoot(this.wordAhead, mention.forms)) this.addWords(this.open, this.wordAhead);
    this.last = '';
  }

  read(row: Row, line: string): void {
    const { bullet, text } = splitBullet(line.replace(PART_OF_SPEECH, ' – '));
    // An index has a letter over each group.
    if (!/[\p{L}\d]/u.test(text) || /^[A-Z]$/.test(text)) return;
    const isMeaning = this.style === 'stacked' && this.open?.meaning === '' && /^\d+$/.test(text);
    if (PAGE_NUMBER.test(line.trim()) && !isMeaning) return this.skip(row, 'a page number');
    const isRepeated = this.skipped.has(text) && !this.outline.enter(text, row.level);
    if (isRepeated) return this.skip(row, 'a heading, repeated');
    const areHeadings = /^\p{L}+( +\p{L}+)+$/u.test(text) && !text.split(/ +/).map(roleOf).includes('other');
    if (areHeadings && !this.outline.enter(text)) return this.skip(row, 'column headings');
    if (DATES.test(text) && this.outline.enter(text)) return this.skip(row, 'a heading');
    if (this.explainsWord(text)) return this.skip(row, 'more about a word above');
    const isLabelled = roleOf(LABEL.exec(text)?.[1] ?? '') !== 'other';
    for (const piece of isLabelled ? text.split(INNER_LABEL) : [text]) {
      if (this.readLabelled(piece.trim()) || this.readUnlabelled(row, bullet, piece.trim())) {
        this.last = piece;
        if (this.open && this.open.rows.at(-1) !== row) this.open.rows.push(row);
      } else if (this.outline.enter(piece, row.level)) this.skip(row, 'a heading', piece);
      else this.skip(row, isSentence(piece) ? SENTENCE : NO_ROOT, piece);
    }
  }

  skip(row: Row, reason: string, text = ''): void {
    if (text.includes(' ')) this.skipped.add(text);
    this.found.skips.push({ row, reason });
  }

  addWords(open: Entry, text: string, row?: Row): true {
    if (row) open.rows.push(row);
    open.words.push(...parseWords(text, open.forms));
    return true;
  }

  /** A line that starts with a word that is already listed only defines or translates it. */
  private explainsWord(text: string): boolean {
    const word = /^\(?(\p{L}+)( ?\/ ?\p{L}+\)?$| [-–—=] [^(]*$)/u.exec(text)?.[1]?.toLowerCase() ?? '';
    return !isPart(word) && this.found.entries.slice(-RECENT_ROOTS).some(({ words }) => words.includes(word));
  }

  private addMeaning(open: Entry, text: string, joint = ', '): true {
    const { meaning, words } = splitMeaning(text, open.forms);
    open.meaning = tidyMeaning([open.meaning.slice(0, 1000), meaning].filter(Boolean).join(joint));
    open.words.push(...words);
    return true;
  }

  /** "Meaning: hear" and "Examples: audio". */
  private readLabelled(text: string): boolean {
    const { open } = this;
    const [, label = '', value = ''] = LABEL.exec(text) ?? [];
    const isAhead = /^word$/i.test(label) && (!open || this.wordAhead !== '');
    if (isAhead) this.wordAhead = value;
    if (!open || isAhead) return isAhead;
    const role = roleOf(label);
    // "ex: out of" is a root; "ex: audio" is an example.
    if (role === 'words')
      return (!/^ex$/i.test(label) || showsRoot(value.trim(), open.forms)) && this.addWords(open, value);
    if (role === 'meaning') return !open.meaning && this.addMeaning(open, value);
    // Under any other label, the value says what it is: "Think: tripod".
    const isOther = role === 'other' && text.includes(':') && !isPart(label.toLowerCase());
    const areWords = isOther && exampleShare(value, open.forms) === 1 && !showsRoot(label, open.forms);
    return role === 'origin' || /^type$/i.test(label) || (areWords && this.addWords(open, value));
  }

  /** "Week 1: aud, dict" and "Animals: ornith = bird, saur = lizard" are a label and a line in one. */
  private afterLabel(line: string): string {
    const [, label = '', listed = ''] = /^([^:–—]{4,40}?)(?::|\s[-–—]\s)\s*(.+)$/.exec(line) ?? [];
    const mentions = mentionsIn(listed);
    if (label === 'Front' || (mentions.some(isKnown) && this.outline.enter(label))) return listed;
    const isOwnRoot = ({ forms, meaning }: Mention): boolean =>
      meaning !== '' &&
      !showsRoot(label, forms) &&
      !showsRoot(forms.join(), tokensOf(label.toLowerCase()).slice(0, 1));
    const isTopic = mentions.length > 1 && mentions.every(isOwnRoot) && !parseForms(label).some(isPart);
    return isTopic ? listed : line;
  }

  private readUnlabelled(row: Row, bullet: string, line: string): boolean {
    const text = this.afterLabel(line);
    const mentions = mentionsIn(text, this.style);
    for (const mention of mentions) mention.shape = bullet + mention.shape;
    const { open } = this;
    const [first] = mentions;
    if (open && text === line && !text.endsWith('!') && !first?.shape.endsWith(INNER)) {
      if (isEtymology(text) || this.readWrapped(open, bullet, text, first)) return true;
      if (this.isMeaningOf(open, text, first)) return this.addMeaning(open, text);
      const owner = this.ownerOfWord(first) ?? (this.isExampleOf(open, text, first) && open);
      // "Davis 85" is no word of *vis*.
      if (owner && !/^\D{1,30}\d[\d/.%)]*$/.test(text))
        return this.addWords(owner, text.replace(/^:/, '').replace(HYPHEN_BEFORE_GLOSS, '$1 - '));
    }
    const isTitle = row.level && /^\p{Lu}\p{Ll}/u.test(text) && !first?.meaning && !mentions.some(isKnown);
    if (isTitle && this.style !== 'stacked') return false;
    for (const mention of mentions) this.add(mention, row);
    // Examples under a line that could not be read must not go to the root above that.
    if (!first && /^\S+\s?[-–—=]\s\D+$/.test(text)) this.open = undefined;
    return mentions.length > 0;
  }

  /** Text copied from a PDF breaks wherever the page did, even inside a word. */
  private readWrapped(open: Entry, bullet: string, text: string, mention?: Mention): boolean {
    const { last } = this;
    const isRoot = mention?.forms.some(isPart) && (mention.meaning || !last.endsWith('-'));
    if (bullet.trim() || isRoot || !/^\p{Ll}[\p{L}\s,'’()]*[-.]?$/u.test(text)) return false;
    const lastWord = open.words.at(-1);
    if (lastWord && last.endsWith(`${lastWord}-`)) return this.addWords(open, `${open.words.pop()}${text}`);
    if (last.endsWith(',')) return lastWord ? this.addWords(open, text) : this.addMeaning(open, text);
    const isCut = last.length > 35 && !lastWord && /\p{Ll}$/u.test(last) && this.style === 'plain';
    return isCut && exampleShare(text, open.forms) < 0.5 && this.addMeaning(open, text, ' ');
  }

  private isMeaningOf(open: Entry, text: string, mention?: Mention): boolean {
    const label = /^\p{Lu}\p{L}+(?=:| \d)/u.exec(text)?.[0] ?? '';
    if (open.meaning || open.isHeaded || isPageWord(label.toLowerCase())) return false;
    if (/^[=:]/.test(text) || /^(meaning|definition):$/i.test(this.last)) return true;
    if (this.style !== 'stacked' || /^-\p{L}+$/u.test(text)) return false;
    if (agrees(open.forms, text)) return true;
    if (exampleShare(text, open.forms) === 1) return false;
    if (!mention?.forms.some(isPart)) return true;
    // The line could be the next root. It is, if it is marked or explained as one, or follows a mere title.
    const { forms, meaning, isMarked } = mention;
    const followsTitle = !open.forms.some(isPart) && open.shape.includes('A');
    return !isMarked && !(meaning ? agrees(forms, meaning) : followsTitle && !forms.some(isMeaningWord));
  }

  /** A week's roots may all come first, and the words with their definitions after them. */
  private ownerOfWord(word?: Mention): Entry | undefined {
    if (!word || word.isMarked || isKnown(word) || !isDefined(word)) return undefined;
    const isHeld = (form: string): boolean => form.length > 2 && word.forms.join().includes(form);
    const latestFirst = this.found.entries.slice(-RECENT_ROOTS).reverse();
    return latestFirst.find(({ forms }) => forms.some(isHeld) && !forms.includes(word.forms[0]!));
  }

  /** Tells "audible – can be heard", under *aud*, from "genit – birth", which is the next root after *gen*. */
  private isExampleOf(open: Entry, text: string, mention?: Mention): boolean {
    const listed = text.replace(/^:\s*/, '');
    if (!mention)
      return [listed, listed.split(',')[0]!].some((start) => exampleShare(start, open.forms) >= 0.5);
    const items = /^[\p{L}, ]+,[\p{L} ]+$/u.test(text) ? text.split(/, ?/) : [];
    if (items.some(isWord) && exampleShare(text, open.forms) === 1) return true;
    const { forms, meaning, words, isMarked, shape } = mention;
    const isWrittenAlike = shape === open.shape;
    const repeatsRoot = forms.length === 1 && open.forms.includes(forms[0]!);
    const holdsRoot = showsRoot(forms.join(), open.forms) && !repeatsRoot;
    // "Flex – to bend a muscle" under *flex* is a word, but "sol – alone" under *sol* is a namesake.
    if (repeatsRoot) return meaning ? isDefined(mention) && !meaning.includes(',') : !isWrittenAlike;
    // "Gene" under *gen* is a word, if it is written as the words are.
    if (isKnown(mention) && (!meaning || agrees(forms, meaning) || isWrittenAlike))
      return !isWrittenAlike && meaning !== '' && holdsRoot && areKin(forms[0]!, open.forms[0]!);
    if (isMarked || (isWrittenAlike && meaning && words[0])) return false;
    if (forms.some(isWord)) return holdsRoot || !isWrittenAlike || this.style === 'stacked';
    const isExplained = words.length === 0 && meaning.split(' ').length > 2;
    return holdsRoot && (!isWrittenAlike || !meaning || isExplained);
  }
}
