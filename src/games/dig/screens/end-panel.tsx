import type { ComponentChildren, RenderableProps, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { counted } from '../../../core/text';
import type { Run } from '../../../play/run';
import { PlacingNote } from '../../../ui/placing-note';
import type { Dig } from '../game';
import { type Ghost, writeGhost } from '../rules/ghost';
import { fewestSteps } from '../rules/grid';
import { secondsPlayed } from '../rules/rules';
import { raceLine } from '../wording';
import { Settling } from '../../../ui/double-tap';
import { MainMenu } from './controls';
import { ShareButton } from './share';

const UNRANKED = {
  ghost: 'Ghost races stay out of the top 10.',
  hint: 'Hinted games stay out of the top 10.',
  repeat: 'Only a first try enters the top 10.',
};

/** Space plants flags, so for this long after the end, or after another Space, it presses nothing. */
const SPACE_QUIET_MS = 2000;

/** What takes the place of the controls. Main Menu follows its `buttons`. */
export function EndPanel({ buttons, children }: RenderableProps<{ buttons: ComponentChildren }>): VNode {
  const playedAt = useRef(performance.now());
  function ignoreSpace(event: KeyboardEvent): void {
    if (event.key === 'Tab') playedAt.current = -Infinity;
    if (event.key !== ' ' || event.timeStamp - playedAt.current > SPACE_QUIET_MS) return;
    playedAt.current = event.timeStamp;
    event.preventDefault();
  }
  return (
    <Settling class="dig-end">
      {children}
      <div class="dig-buttons" onKeyDown={ignoreSpace} onKeyUp={ignoreSpace}>
        {buttons}
        <MainMenu />
      </div>
    </Settling>
  );
}

interface BoardEndingProps {
  run: Run<Dig>;
  ghosts: Ghost[];
  offersGuide: boolean;
  onRestart(): void;
  onRetry(): void;
}

export function BoardEnding({ run, ghosts, offersGuide, onRestart, onRetry }: BoardEndingProps): VNode {
  const [state, ending] = [run.state, run.ending.value];
  const won = state.outcome === 'won';
  const seconds = secondsPlayed(state);
  const fewest = fewestSteps(state);
  const challenge = ghosts.find(({ isChallenge }) => isChallenge);
  const lines = won && [
    state.moves.length === fewest && 'A perfect path!',
    challenge && raceLine(seconds, secondsPlayed(challenge.state), 'the ghost'),
    ending?.bestSeconds && ending.unranked && raceLine(seconds, ending.bestSeconds, 'your best'),
    ending?.streak && `Daily streak: ${counted(ending.streak, 'day')}.`,
  ];
  const buttons = (
    <>
      <button class="button dig-lit" data-focus onClick={onRestart}>
        Restart
      </button>
      <button class="button" onClick={onRetry}>
        Try Again
      </button>
      <ShareButton board={state.board} ghostText={won ? writeGhost(state) : undefined}>
        {won ? 'Challenge' : 'Share'}
      </ShareButton>
    </>
  );
  return (
    <EndPanel buttons={buttons}>
      <p>
        Steps: <b>{state.moves.length}</b>. Fewest possible: <b>{fewest}</b>.
      </p>
      <p role="status">
        <b key={ending}>{lines && lines.filter(Boolean).join(' ')}</b>{' '}
        <span class="quiet">{ending?.unranked && UNRANKED[ending.unranked]}</span>
      </p>
      {won && <PlacingNote placing={ending?.placing} />}
      {offersGuide && (
        <a class="button dig-offer" href="#/dig/guide">
          Learn the trick: First Dig
        </a>
      )}
    </EndPanel>
  );
}
