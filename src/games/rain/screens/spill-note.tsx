import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lateExplanations } from '../../../ui/late-words';
import { MarkedWord } from '../../../ui/marked-word';
import { WordSum } from '../../../ui/word-sum';
import { ownPartOf } from '../../../words/bank/bank';
import { markPart } from '../../../words/bank/mark-part';
import type { Level } from '../rules/level';
import { wayOf } from '../ways';

/** Sits by the street, away from the bucket, where it covers no word. */
export function SpillNote({ word, play }: { word: string; play: Level }): VNode {
  const side = useMemo(() => wayOf(play.pace).noteSide(play), [word]);
  const part = ownPartOf(word);
  const sum = lateExplanations.value?.sumOf(word);
  return (
    <p key={word} class={`rain-note ${side}`}>
      <span aria-hidden="true">✕ </span>
      {sum ? (
        <WordSum sum={sum} focus={part?.id} />
      ) : (
        <span>
          <MarkedWord word={word} part={part} />
          {part && (
            <span>
              : <span translate={false}>{markPart(word, part.forms, part.kind)[1]}</span> means{' '}
              <b>“{part.meaning}”</b>
            </span>
          )}
        </span>
      )}
    </p>
  );
}
