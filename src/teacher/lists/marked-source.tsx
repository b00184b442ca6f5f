import type { VNode } from 'preact';
import type { DraftPart } from './draft-schema';

type Mark = 'part' | 'meaning' | 'example' | '';

/** For each letter of a text, what it was read as. They follow her edits, as they are found afresh. */
export function marksOf(
  text: string,
  { forms, meaning, words }: Pick<DraftPart, 'forms' | 'meaning' | 'words'>,
): Mark[] {
  const marks: Mark[] = Array(text.length).fill('');
  function mark(sought: string, as: Mark): boolean {
    // "phot(o)" holds photo, and "epi-DERM-is" epidermis.
    const letters = sought.slice(0, 120).match(/[\p{L}\d]/gu) ?? [];
    const pattern = new RegExp(`(^|[^\\p{L}])(${letters.join('[^\\p{L}\\d]{0,3}')})(?!\\p{L})`, 'giu');
    for (const { 1: before = '', 2: found = '', index } of text.matchAll(pattern)) {
      const [start, end] = [index + before.length, index + before.length + found.length];
      if (found && marks.slice(start, end).every((other) => !other || other === as))
        return Boolean(marks.fill(as, start, end));
    }
    return false;
  }
  for (const form of forms) mark(form, 'part');
  if (!mark(meaning, 'meaning')) for (const phrase of meaning.split(/[,;]/)) mark(phrase, 'meaning');
  for (const word of words.slice(0, 60)) mark(word, 'example');
  return marks;
}

/** Her own lines, with what was taken from them marked and the rest plain. */
export function MarkedSource({ listed }: { listed: DraftPart }): VNode {
  const lines = (listed.source ?? []).map(({ text, isUsed }) => ({
    text: `${text.replaceAll('\t', ' │ ')}\n`,
    isUsed,
  }));
  const textOf = (some: typeof lines): string => some.map(({ text }) => text).join('');
  const text = textOf(lines);
  const marks = marksOf(
    textOf(lines.map((line) => (line.isUsed ? line : { ...line, text: ' '.repeat(line.text.length) }))),
    listed,
  );
  const starts = marks.flatMap((mark, at) => (mark === marks[at - 1] ? [] : at));
  return (
    <blockquote class="desk-source" translate={false}>
      {starts.map((start, at) => {
        const piece = text.slice(start, starts[at + 1]);
        return marks[start] ? (
          <mark key={start} class={`as-${marks[start]}`}>
            {piece}
          </mark>
        ) : (
          piece
        );
      })}
    </blockquote>
  );
}
