import { remembered } from '../../../core/remembered';
import { fold } from '../../../core/text';
import { trunkOf } from '../../bank/spelling';
import { agrees, isKnownPrefix, isMeaningWord, isPart, isWord } from './knowledge';

const GLOSS = /\s[-–—]|[-–—]\s|[–—:=→]|\smeans\s/;

const folded = remembered((word) => fold(word).replaceAll('·', ''));
/** "Locus" is a whole Latin word, and its examples drop the ending. */
const trunk = remembered((form) =>
  trunkOf(isPart(form) ? form : form.replace(/^(.{3,}?)(us|um|[io]s|[aei]re)$/, '$1')),
);
const atEnd = remembered((form) => new RegExp(`\\b${form}|${form}\\b`));
const bare = (text: string): string => /\p{L}(.*\p{L})?/u.exec(text)?.[0] ?? '';
const spaced = (text: string): string[] => text.split(/\s+/).map(bare).filter(Boolean);

/** Whether a word shows a root, allowing for a dropped last vowel: "hydrant" shows "hydro". */
export function showsRoot(word: string, forms: string[]): boolean {
  const letters = folded(word);
  return forms.some((form) => (form.length > 1 ? letters.includes(trunk(form)) : atEnd(form).test(letters)));
}

/** "audio audible" is two words, "solar system" is one, and a sentence gives those that show the root. */
function wordsOfPhrase(phrase: string, forms: string[]): string[] {
  const tokens = spaced(phrase);
  const showing = tokens.filter((token) => showsRoot(token, forms));
  if (showing.length > 1 && !/\b(an?|the|is|of|to)\b/.test(phrase)) return tokens;
  return tokens.length > 2 ? showing : [tokens.join(' ')];
}

/** "epi-DERM-is", "dino-saur" and "in + vis + ible" are cut into their parts; "ex-mayor" is spelled so. */
function uncut(text: string, forms: string[]): string {
  return text.replace(/(\p{L})(?: ?\+ ?|·)(?=\p{L})/gu, '$1').replace(/\p{L}+(?:[/-]\p{L}+)*/gu, (word) => {
    const pieces = word.toLowerCase().split(/[/-]/);
    if (isWord(pieces.join(''))) return pieces.join('');
    const isCutAtRoot = pieces.some(
      (piece) => forms.some((form) => [form, `${form}o`].includes(piece)) && !isKnownPrefix(piece),
    );
    return isCutAtRoot || /\p{Ll}-\p{Lu}{2}|\p{Lu}{2}-\p{Ll}/u.test(word) ? word.replaceAll('-', '') : word;
  });
}

/** The example words in a cell or a line, in lower case and without their definitions. */
export function parseWords(text: string, forms: string[]): string[] {
  const words: string[] = [];
  const list = uncut(text, forms)
    .toLowerCase()
    .replace(/\b(e\.g\.?|etc\b\.?|(examples?|ex|eg)[:.])|\bn\/a\b/g, '')
    .replace(/^\s*[([]([^()[\]]*)[)\]]?\.?\s*$/, '$1')
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, '');
  const isListed = (w: string): boolean => !w.includes(' ') && showsRoot(w, forms) && !isMeaningWord(w);
  for (const line of list.split(/[\n\t•·|]/)) {
    let inGloss = words.length > 0 && /\p{L} \p{L}/u.test(line) && !showsRoot(line, forms);
    for (const item of line.split(/[,;/]|\s(?:and|or|&)\s|\.\s/)) {
      const [head = '', ...gloss] = item.replace(/^\s*[-–*]\s/, '').split(GLOSS);
      const word = bare(head);
      // In "otitis, sore ear; otolith, ear stone" the commas come before definitions.
      inGloss ||= line.includes(';') && words.length > 0 && word.includes(' ') && !showsRoot(word, forms);
      if (!inGloss || gloss.length > 0 || isListed(word)) words.push(...wordsOfPhrase(word, forms));
      // "audio - audible - audience" parts its words with the dash that others put before a definition.
      const more = gloss.map(bare).filter(isListed);
      words.push(...more);
      inGloss ||= gloss.length > more.length;
    }
  }
  return [...new Set(words.filter((word) => word.length > 1 && !/^(none|prefixes|suffixes)$/.test(word)))];
}

/** How many of a text's items are longer words that show the root, as a share from 0 to 1. */
export function exampleShare(text: string, forms: string[]): number {
  if (!showsRoot(text, forms)) return 0;
  const [listed = ''] = uncut(text, forms)
    .replace(/(\S) ?\([^()]*\)|\b(?:and|or|etc)\b(?!-)/g, '$1')
    .split(GLOSS);
  // A long phrase after a word is its definition.
  const items = listed.split(/[,;]/).filter((item, at) => at === 0 || item.split(' ').length < 5);
  const tokens = spaced(items.join(' ').toLowerCase().replaceAll('/', ' '));
  const showing = tokens.filter((token) => token.length > 2 && showsRoot(token, forms));
  const isMeant = (word: string): boolean => (forms.some(isPart) ? agrees(forms, word) : isMeaningWord(word));
  // A root that is a word, like "press", counts only beside longer words.
  const isLonger = (token: string): boolean => isWord(token) || !(forms.includes(token) || isMeant(token));
  return showing.some(isLonger) ? showing.length / tokens.length : 0;
}

/** A longer word that shows the root. A lone "legal" may also be the meaning of *leg*, and the bank decides. */
export const isExample = (word: string, forms: string[]): boolean =>
  exampleShare(word, forms) > 0 && !agrees(forms, word) && !isMeaningWord(word);
