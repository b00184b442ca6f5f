import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../platform/sound';
import { stopSpeaking } from '../../platform/speech';
import { addMet } from '../stars/entries';
import { announce } from '../../ui/announce';
import { describeCard, MeetCard, wordsToMeet } from './meet-card';
import { sumOf } from '../../words/bank/explanations';
import type { Part } from '../../words/bank/types';
import { ReadAloud } from '../../ui/read-aloud';
import { StepFrame } from '../step-frame';
import type { CourseStepProps } from '../step-props';
import { useCardTime } from '../use-card-time';
import { isDoublePress } from '../../ui/double-tap';
import './meet-step.css';

/** One card a part. A press takes its words apart, and the next press turns the card. */
export function MeetStep({
  lesson,
  parts,
  progress,
  controls,
  onProgress,
  onBack,
  onDone,
}: CourseStepProps): VNode {
  const total = parts.length;
  const [place, setPlace] = useState((progress.steps.meet?.done ?? 0) % total);
  const [splitAt, setSplitAt] = useState(-1);
  const part = parts[place] as Part;
  const isSplit = splitAt >= place || !wordsToMeet(part).some(sumOf);
  const secondsShown = useCardTime(`${place}/${isSplit}`);
  const secondsWhole = useRef(0);
  useLayoutEffect(() => stopSpeaking, [place]);

  function reach(done: number): void {
    const seconds = (progress.seconds.meet ?? 0) + secondsWhole.current + secondsShown();
    secondsWhole.current = 0;
    onProgress({ done, total, seconds });
    if (done < total) setPlace(done);
    else onDone();
  }

  function goOn(): void {
    if (isSplit) {
      addMet(part.id);
      return reach(place + 1);
    }
    secondsWhole.current = secondsShown();
    setSplitAt(place);
    announce(describeCard(part));
    wordsToMeet(part).forEach((_, nth) => playSound('splash', { rate: 1 + nth / 4, delay: nth / 5 }));
  }

  return (
    <StepFrame
      title={`Meet · ${lesson.title}`}
      step={`${place}/${isSplit}`}
      unit={part.unit}
      back={onBack}
      progress={{ done: place, total }}
    >
      <div class="panel stack step-panel">
        <div id="meet-card" onClick={isSplit ? undefined : goOn}>
          <MeetCard part={part} opened={isSplit ? undefined : 0} />
        </div>
        <div class="step-buttons">
          <button class="button" disabled={place === 0} onClick={() => setPlace(place - 1)}>
            Previous
          </button>
          <ReadAloud text={describeCard(part)} />
          <button class="button" onClick={() => reach(total)}>
            Skip Meet
          </button>
          <button
            class="button primary"
            data-focus
            aria-describedby="meet-card"
            key={String(isSplit)}
            onKeyDown={(event) => isDoublePress(event) && event.key !== 'Tab' && event.preventDefault()}
            onClick={goOn}
          >
            <span key={String(isSplit)}>
              {!isSplit ? 'Split the words' : place + 1 < total ? 'Next' : 'Continue'}
            </span>
          </button>
        </div>
        {controls}
      </div>
    </StepFrame>
  );
}
