import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { playSound } from '../../platform/sound';
import { stopSpeaking } from '../../platform/speech';
import { addMet } from '../stars/entries';
import { useOptions } from '../../play/hooks';
import { isCalm } from '../../ui/page';
import { describeCard, MeetCard } from './meet-card';
import { OPTIONS } from '../options';
import { clearestOf, cognateOf, sumOf } from '../../words/bank/explanations';
import type { Part } from '../../words/bank/types';
import { ReadAloud } from '../../ui/read-aloud';
import { StepFrame } from '../step-frame';
import type { CourseStepProps } from '../step-props';
import { useCardTime } from '../use-card-time';
import { isDoublePress } from '../../ui/double-tap';
import './meet-step.css';

/** Long enough to see the words whole. */
const WHOLE_MS = 900;

function ignoreDoublePress(event: KeyboardEvent): void {
  if (isDoublePress(event) && event.key !== 'Tab') event.preventDefault();
}

/** Its words come apart by themselves. */
function OpeningCard({ part, hasCognate }: { part: Part; hasCognate?: boolean }): VNode {
  const [isSplit, setSplit] = useState(isCalm);
  useLayoutEffect(() => {
    const timer = setTimeout(() => {
      setSplit(true);
      const splitting = clearestOf(part).filter(sumOf);
      splitting.forEach((_, nth) => playSound('splash', { rate: 1 + nth / 4, delay: nth / 5 }));
    }, WHOLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return <MeetCard part={part} isWhole={!isSplit} hasCognate={hasCognate} />;
}

/** One card a part, and one press a card. */
export function MeetStep(props: CourseStepProps): VNode {
  const { lesson, parts, progress, controls, onProgress, onBack, onDone } = props;
  const total = parts.length;
  const [place, setPlace] = useState((progress.steps.meet?.done ?? 0) % total);
  const options = useOptions(OPTIONS);
  const hasCognates = options?.hasCognates ?? false;
  const part = parts[place] as Part;
  const secondsShown = useCardTime(place);
  useLayoutEffect(() => stopSpeaking, [place]);

  function reach(done: number): void {
    const seconds = (progress.seconds.meet ?? 0) + secondsShown();
    onProgress({ done, total, seconds });
    if (done < total) return setPlace(done);
    // Or a double Enter would also start the next step.
    addEventListener('keydown', ignoreDoublePress, { capture: true, once: true });
    onDone();
  }

  function goOn(): void {
    addMet(part.id);
    reach(place + 1);
  }

  return (
    <StepFrame
      title={`Meet · ${lesson.title}`}
      step={String(place)}
      unit={part.unit}
      back={onBack}
      progress={{ done: place, total }}
    >
      <div class="panel stack step-panel">
        <div id="meet-card">
          <OpeningCard key={part.id} part={part} hasCognate={hasCognates} />
        </div>
        <div class="step-buttons">
          <button class="button" disabled={place === 0} onClick={() => setPlace(place - 1)}>
            Previous
          </button>
          <ReadAloud text={describeCard(part)} />
          <button class="button" onClick={() => reach(total)}>
            Skip Meet
          </button>
          {parts.some(cognateOf) && (
            <button
              class="button"
              aria-pressed={hasCognates}
              onClick={() => options?.change({ hasCognates: !hasCognates })}
            >
              Spanish
            </button>
          )}
          <button
            class="button primary"
            data-focus
            aria-describedby="meet-card"
            onKeyDown={ignoreDoublePress}
            onClick={goOn}
          >
            {place + 1 < total ? 'Next' : 'Continue'}
          </button>
        </div>
        {controls}
      </div>
    </StepFrame>
  );
}
