import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { Onward } from '../../../play/onward';
import type { Placing } from '../../../records/records';
import { lateExplanations } from '../../../ui/late-words';
import { useLate } from '../../../ui/lazy';
import { PlacingNote } from '../../../ui/placing-note';
import { labelsOf } from '../../../words/bank/labels';
import { GUIDE } from '../../guide';
import { Portrait } from '../looks/portrait';
import { useLook } from '../looks/use-look';
import { isWon, type Level } from '../rules/level';
import { reviewOf, tallyOf, type Verdict, VERDICTS, worthSeeing } from '../rules/review';
import { bestStreakOf, type State } from '../rules/rules';
import { Glossary } from './glossary';
import { ReadAloud } from '../../../ui/read-aloud';
import './review-panel.css';

const HEADINGS: Record<Verdict, [sign: string, text: string]> = {
  wrong: ['✕', 'Fooled you'],
  missed: ['↓', 'Got away'],
  right: ['✓', 'You caught'],
  dodged: ['↷', 'You dodged'],
};
const LEAST_STREAK_SHOWN = 3;

interface ReviewPanelProps {
  state: State;
  play: Level;
  placing?: Placing;
  onward: string;
  onGoOn(): void;
}

/** How the level went, its part, and three of its words. The rest are a press away. */
export function ReviewPanel({ state, play, placing, onward, onGoOn }: ReviewPanelProps): VNode {
  const { part, level } = state;
  const explanations = useLate(lateExplanations);
  const { Reward } = useContext(GUIDE);
  const { bucket } = useLook();
  const [showsAll, setShowsAll] = useState(false);
  const { right, wrong, missed } = tallyOf(play);
  const streak = bestStreakOf(state, play);
  const all = reviewOf(play);
  const shown = showsAll ? all : worthSeeing(play);
  const groups = VERDICTS.map((verdict) => ({
    verdict,
    words: shown.flatMap((reviewed) => (reviewed.verdict === verdict ? [reviewed.word] : [])),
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
        <div class="stack centered">
          <div class={isWon(play) ? 'rain-cheer is-won' : 'rain-cheer'}>
            <Portrait bucket={bucket} mood={isWon(play) ? 1 : 0} />
            <div>
              <h2 id="rain-outcome">{isWon(play) ? `Level ${level} cleared!` : 'The drops ran out'}</h2>
              <p id="rain-feats" class="rain-feats">
                {isWon(play) && wrong + missed === 0 && <b>Flawless</b>}
                {streak >= LEAST_STREAK_SHOWN && <b>{streak} in a row</b>}
              </p>
            </div>
          </div>
          <p id="rain-answer">
            <strong class="rain-part" translate={false}>
              {labelsOf(part)}
            </strong>{' '}
            means <b>“{part.meaning}”</b>
            {part.origin && <span> in {part.origin}</span>}
          </p>
          <Onward label={onward} about="rain-outcome rain-feats rain-answer" onGoOn={onGoOn}>
            <ReadAloud text={[`${part.forms.join(', ')} means ${part.meaning}`, ...spoken].join('. ')} />
          </Onward>
          <div class="row centered rain-tally">
            <p class="quiet">
              {right} right · {wrong} wrong · {missed} missed
            </p>
            <PlacingNote placing={placing} />
          </div>
        </div>
        <section class="stack rain-words" aria-label="The words that fell" tabIndex={0}>
          <Reward part={part} isWon={isWon(play)} />
          {groups.map(({ verdict, words }) => (
            <div key={verdict} class={verdict}>
              <h3>
                <span aria-hidden="true">{HEADINGS[verdict][0]}</span> {HEADINGS[verdict][1]}
              </h3>
              <Glossary words={words} part={verdict === 'right' || verdict === 'missed' ? part : undefined} />
            </div>
          ))}
          <button class="button" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            <span key={String(showsAll)}>{showsAll ? 'Show fewer' : `All ${all.length} words`}</span>
          </button>
        </section>
      </div>
    </div>
  );
}
