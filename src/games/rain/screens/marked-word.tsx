import type { VNode } from 'preact';
import { markRoot } from '../../../words/bank/mark-root';

export function MarkedWord({ word, forms }: { word: string; forms: string[] }): VNode {
  const [before, root, after] = markRoot(word, forms);
  return (
    <span class="rain-word" translate={false}>
      {before}
      {root && <mark>{root}</mark>}
      {after}
    </span>
  );
}
