import type { VNode } from 'preact';
import { markPart } from '../words/bank/mark-part';
import type { Part } from '../words/bank/types';
import './marked-word.css';

/** A word with one of its parts standing out. */
export function MarkedWord({ word, part }: { word: string; part?: Pick<Part, 'kind' | 'forms'> }): VNode {
  const [before, marked, after] = markPart(word, part?.forms ?? [], part?.kind);
  return (
    <span class="marked-word" translate={false}>
      {before}
      {marked && <mark>{marked}</mark>}
      {after}
    </span>
  );
}
