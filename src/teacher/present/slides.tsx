import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { clamp } from '../../core/numbers';
import { playSound, prepareSounds } from '../../platform/sound';
import { announce } from '../../ui/announce';
import { Icon, ICONS } from '../../ui/icon';
import { MeetCard } from '../../course/meet/meet-card';
import { QuestionCard } from '../../course/check/question-card';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';
import { WordSum } from '../../ui/word-sum';
import { keyOf } from '../../words/questions/options';
import type { Question } from '../../words/questions/types';
import { useFitted } from './use-fitted';
import { useClicker } from './use-clicker';
import { type Slide, type WarmUp, TEAMS, togglePoint } from './warm-up';
import { Winners } from './winners';

const FULL_SCREEN = 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5';

interface QuestionSlideProps {
  question: Question;
  isOpen: boolean;
  onOpen(): void;
}

function QuestionSlide({ question, isOpen, onOpen }: QuestionSlideProps): VNode {
  const { example, part } = question;
  useEffect(() => {
    if (isOpen) announce(`The answer is ${keyOf(question)}.`);
  }, [isOpen]);
  return (
    <>
      {question.kind === 'typed' ? (
        <div class="question-card">
          <h2 data-focus>
            {question.ask} <strong>{question.subject}</strong>
          </h2>
          <p key={isOpen} class={`present-blank ${isOpen ? 'is-answer' : ''}`} translate={!isOpen}>
            {isOpen ? keyOf(question) : 'Write it down'}
          </p>
        </div>
      ) : (
        <QuestionCard question={question} showsAnswer={isOpen} onChoose={onOpen} />
      )}
      <p class="present-sum">
        {isOpen && example && (
          <>
            <WordSum sum={example.sum} focus={part} />
            <span>
              <b translate={false}>{example.word}</b> <span>{`= ${example.meaning}`}</span>
            </span>
          </>
        )}
      </p>
    </>
  );
}

interface SlidesProps {
  title: string;
  back: string;
  slides: Slide[];
  warmUp: WarmUp;
  /** With nothing, to start again. */
  onChange(warmUp: WarmUp | undefined): void;
}

export function Slides({ title, back, slides, warmUp, onChange }: SlidesProps): VNode {
  const place = Math.floor(warmUp.presses / 2);
  const isOpen = warmUp.presses % 2 === 1;
  const slide = slides[place];
  const isQuestion = slide !== undefined && 'question' in slide;
  const cards = slides.filter((each) => 'part' in each).length;

  const move = (by: number): void =>
    onChange({ ...warmUp, presses: clamp(warmUp.presses + by, 0, slides.length * 2) });
  function award(team: number): void {
    const won = warmUp.points[team];
    if (!isQuestion || !won) return;
    playSound(won.includes(place) ? 'tap' : 'splash');
    onChange(togglePoint(warmUp, team, place));
  }
  const shown = useRef<HTMLDivElement>(null);
  useFitted(shown, place);
  useClicker({ onMove: move, onNumber: (number) => award(number - 1) });
  useEffect(() => prepareSounds(['splash', 'thunder', 'win']), []);

  const heading = isQuestion
    ? `Question ${place - cards + 1} of ${slides.length - cards}`
    : slide
      ? `Meet ${place + 1} of ${cards}`
      : title;
  return (
    <Screen title={title} class={`game desk present ${slide ? '' : 'present-storm'}`} step={String(place)}>
      {/* A click leaves the focus where it is, so that Space still goes on. */}
      <div class="present-frame" onMouseDown={(event) => event.preventDefault()}>
        <TopBar back={back}>
          <h1 key={heading}>{heading}</h1>
          {document.fullscreenEnabled && (
            <button
              class="button round"
              aria-label="Full screen"
              onClick={() =>
                document.fullscreenElement
                  ? document.exitFullscreen()
                  : document.documentElement.requestFullscreen()
              }
            >
              <Icon path={FULL_SCREEN} />
            </button>
          )}
        </TopBar>
        <div key={place} ref={shown} class={`present-slide ${isOpen ? 'is-open' : ''}`}>
          {!slide ? (
            <Winners warmUp={warmUp} onAgain={() => onChange(undefined)} />
          ) : 'part' in slide ? (
            <MeetCard part={slide.part} isWhole={!isOpen} />
          ) : (
            <QuestionSlide question={slide.question} isOpen={isOpen} onOpen={() => move(1)} />
          )}
        </div>
        <div class="present-foot">
          <button
            class="button round"
            aria-label="Previous"
            disabled={warmUp.presses === 0}
            onClick={() => move(-1)}
          >
            <Icon path={ICONS.back} />
          </button>
          <div class="present-teams">
            {warmUp.points.map((won, team) => (
              <button
                key={team}
                class="button"
                aria-label={`${TEAMS[team]?.name}: ${won.length}`}
                aria-pressed={won.includes(place)}
                aria-keyshortcuts={String(team + 1)}
                disabled={!isQuestion}
                onClick={() => award(team)}
              >
                <small translate={false}>{`${team + 1} ${TEAMS[team]?.name}`}</small>
                <span>{TEAMS[team]?.picture}</span>
                <b key={won.length} translate={false}>
                  {won.length}
                </b>
              </button>
            ))}
          </div>
          {slide && (
            <button class="button primary" onClick={() => move(1)}>
              <span key={warmUp.presses}>{isOpen ? 'Next' : 'Show'}</span>
            </button>
          )}
        </div>
      </div>
    </Screen>
  );
}
