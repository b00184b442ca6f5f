import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { ownRootOf } from '../../../words/bank/bank';
import { markRoot } from '../../../words/bank/mark-root';
import type { Level } from '../rules/level';
import { wayOf } from '../ways';
import { MarkedWord } from './marked-word';

/** Sits by the street, away from the bucket, where it covers no word. */
export function SpillNote({ word, play }: { word: string; play: Level }): VNode {
  const side = useMemo(() => wayOf(play.pace).noteSide(play), [word]);
  const root = ownRootOf(word);
  return (
    <p class={`rain-note ${side}`}>
      ✕ <MarkedWord word={word} forms={root?.forms ?? []} />
      {root && (
        <span>
          {' '}
          {markRoot(word, root.forms)[1]} means <b>“{root.meaning}”</b>
        </span>
      )}
    </p>
  );
}
