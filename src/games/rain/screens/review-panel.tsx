import type { VNode } from 'preact';
import type { Placing } from '../../../records/records';
import { useExplanations } from '../../../ui/explanations';
import { PlacingNote } from '../../../ui/placing-note';
import type { Part } from '../../../words/bank/types';
import { isWon, type Level } from '../rules/level';
import { reviewOf, tallyOf, type Verdict, VERDICTS } from '../rules/review';
import { formsOf, nounFor } from '../wording';
import { Glossary } from './glossary';
import { ReadAloud } from './read-aloud';

const HEADINGS: Record<Verdict, [sign: string, text: string]> = {
  wrong: ['✕', 'These fooled you'],
  missed: ['↓', 'These got away'],
  right: ['✓', 'You caught these'],
  dodged: ['↷', 'You dodged these'],
};

interface ReviewPanelProps {
  root: Part;
  play: Level;
  level: number;
  placing?: Placing;
  onward: string;
  onGoOn(): void;
}

export function ReviewPanel({ root, play, level, placing, onward, onGoOn }: ReviewPanelProps): VNode {
  const explanations = useExplanations();
  const { right, wrong, missed } = tallyOf(play);
  const groups = VERDICTS.map((verdict) => ({
    verdict,
    words: reviewOf(play).flatMap((reviewed) => (reviewed.verdict === verdict ? [reviewed.word] : [])),
  })).filter(({ words }) => words.length > 0);
  const spoken = groups
    .filter(({ verdict }) => verdict !== 'dodged')
    .flatMap(({ verdict, words }) => [
      HEADINGS[verdict][1],
      ...words.map((word) => `${word}: ${explanations?.definitionOf(word) ?? ''}`),
    ]);
  return (
    <div class="overlay">
      <div class="panel rain-review">
        <div class="stack centred">
          <h2 id="rain-outcome">{isWon(play) ? `Level ${level} cleared!` : 'The drops ran out'}</h2>
          <p id="rain-answer">
            <strong class="rain-root" translate={false}>
              {formsOf(root)}
            </strong>{' '}
            means <b>“{root.meaning}”</b>
            {root.origin && <span> in {root.origin}</span>}
          </p>
          <p class="quiet">
            {right} right · {wrong} wrong · {missed} missed
          </p>
          <div class="row centred">
            <button
              class="button primary"
              data-focus
              aria-describedby="rain-outcome rain-answer"
              onClick={onGoOn}
            >
              {onward}
            </button>
            <ReadAloud
              text={[`The ${nounFor(root)} ${root.forms.join(', ')} means ${root.meaning}`, ...spoken].join(
                '. ',
              )}
            />
          </div>
          <PlacingNote placing={placing} />
        </div>
        <section class="stack rain-words" aria-label="The words that fell" tabIndex={0}>
          {groups.map(({ verdict, words }) => (
            <div key={verdict} class={verdict}>
              <h3>
                <span aria-hidden="true">{HEADINGS[verdict][0]}</span> {HEADINGS[verdict][1]}
              </h3>
              <Glossary words={words} part={verdict === 'right' || verdict === 'missed' ? root : undefined} />
            </div>
          ))}
        </section>
      </div>
    </div>
  );
}
