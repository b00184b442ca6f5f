import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted } from '../../../core/text';
import { Dialog } from '../../../ui/dialog';
import { PlacingNote } from '../../../ui/placing-note';
import type { Ending } from '../game';
import { timeText } from '../wording';
import { secondsPlayed, type State } from '../rules/rules';
import { fewestSteps } from '../rules/grid';
import type { Ghost } from '../rules/ghost';
import { Share } from './share';

/** The buttons appear where the pad was, so a thumb still tapping must not press them. */
const DEAF_MS = 600;

const UNRANKED = {
  ghost: 'Ghost races stay out of the top 10.',
  hint: 'Hinted games stay out of the top 10.',
  repeat: 'Only a first try enters the top 10.',
};

function raceLine(seconds: number, other: number, name: string): string {
  const gap = Math.abs(seconds - other).toFixed(2);
  if (gap === '0.00') return `A tie with ${name}!`;
  return seconds < other ? `You beat ${name} by ${gap} s!` : `${gap} s behind ${name} (${timeText(other)}).`;
}

interface EndPanelProps {
  state: State;
  ghosts: Ghost[];
  /** Undefined while the result is being recorded. */
  ending?: Ending;
  onRestart(): void;
  onRetry(): void;
}

export function EndPanel({ state, ghosts, ending, onRestart, onRetry }: EndPanelProps): VNode {
  const [sharing, setSharing] = useState(false);
  const [deaf, setDeaf] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setDeaf(false), DEAF_MS);
    return () => clearTimeout(timer);
  }, []);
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
  return (
    <div class={deaf ? 'dig-end dig-deaf' : 'dig-end'}>
      <p>
        Steps: <b>{state.moves.length}</b>. Fewest possible: <b>{fewest}</b>.
      </p>
      <p role="status">
        <b key={ending}>{lines && lines.filter(Boolean).join(' ')}</b>{' '}
        <span class="quiet">{ending?.unranked && UNRANKED[ending.unranked]}</span>
      </p>
      {won && <PlacingNote placing={ending?.placing} />}
      <div class="dig-buttons">
        <button class="button dig-lit" data-focus onClick={onRestart}>
          Restart
        </button>
        <button class="button" onClick={onRetry}>
          Try Again
        </button>
        <button class="button" onClick={() => setSharing(true)}>
          {won ? 'Challenge' : 'Share'}
        </button>
        <a class="button" href="#/dig">
          Main Menu
        </a>
      </div>
      {sharing && (
        <Dialog title="Share this board" onClose={() => setSharing(false)}>
          <Share state={state} />
          <button class="button" onClick={() => setSharing(false)}>
            Close
          </button>
        </Dialog>
      )}
    </div>
  );
}
