import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { lateExplanations } from '../../../ui/late-words';
import { late } from '../../../ui/lazy';
import { labelOf } from '../../../words/bank/labels';
import type { Drop } from '../rules/deal-level';
import type { Level } from '../rules/level';
import { dropsWait } from '../rules/tuning';
import { knownPartOf } from '../words';

export const levelKit = late(() => import('./level-kit'));

/** Lies away from the bucket, where it covers no word. Until the sums have come, it tells the word's own part. */
export function SpillNote({ drop, play }: { drop: Drop; play: Level }): VNode {
  const { word, isFalseFriend } = drop;
  const side = useMemo(
    () => (dropsWait(play.pace) ? 'top' : play.bucket.lane < 0.5 ? 'right' : 'left'),
    [word],
  );
  const [part, sum, kit] = [knownPartOf(word), lateExplanations.value?.sumOf(word), levelKit.value];
  const form = part?.forms.find((letters) => word.includes(letters));
  return (
    <p key={word} class={`rain-note ${side}`}>
      <span aria-hidden="true">✕ </span>
      {sum && kit && !isFalseFriend ? (
        <kit.WordSum sum={sum} focus={part?.id} />
      ) : (
        <span>
          <b translate={false}>{word}</b>
          {isFalseFriend && ' is a false friend: it only has the letters'}
          {part && !isFalseFriend && (
            <span>
              : <span translate={false}>{labelOf(part, form)}</span> means <b>“{part.meaning}”</b>
            </span>
          )}
        </span>
      )}
    </p>
  );
}
