import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CopyBox } from '../../ui/copy-box';
import { describeLeft, FIGURE_NAMES, figuresOf, percentOf } from '../../learning/figures';
import { codeField, filledForm } from '../form-address';
import { type TurnIn, MAX_NICKNAME_LETTERS } from '../turn-in';
import { writeTurnIn } from '../turn-in-code';
import type { Opened } from '../open-assignment';
import './student.css';

/** Just as the teacher's table will show them. */
function Figures({ turnIn }: { turnIn: TurnIn }): VNode {
  const { check, known, catching } = figuresOf(turnIn);
  const figures = [
    [FIGURE_NAMES.check, check, `${percentOf(check)}%`],
    [FIGURE_NAMES.known, known, `${known.right} of ${known.of}`],
    [FIGURE_NAMES.catching, catching, `${percentOf(catching)}%`],
  ] as const;
  return (
    <dl class="turn-in-figures">
      {figures
        .filter(([, share]) => share.of > 0)
        .map(([name, , shown]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd translate={false}>{shown}</dd>
          </div>
        ))}
    </dl>
  );
}

interface TurnInPanelProps {
  opened: Opened;
  turnIn: TurnIn;
  /** The nickname as it stands in its box. */
  typed: string;
  onType(nickname: string): void;
  onCopied(): void;
}

export function TurnInPanel({ opened, turnIn, typed, onType, onCopied }: TurnInPanelProps): VNode {
  const { form } = opened.assignment;
  const box = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState('');
  const left = describeLeft(opened.lesson, turnIn);
  const code = writeTurnIn(turnIn);

  // All within the press: a browser opens no tab later, and copies nothing once the form has the focus.
  function openForm(): void {
    box.current?.querySelector('input')?.select();
    const isCopied = document.execCommand('copy');
    window.open(filledForm(form, code), '_blank', 'noopener,noreferrer');
    const next = codeField(form)
      ? 'It is filled in on the form: send the form'
      : 'Paste it into the form, and send that';
    setOutcome(`${isCopied ? 'Your code is copied.' : 'Copy your code.'} ${next} to finish.`);
    onCopied();
  }

  const advice = !turnIn.nickname
    ? 'Type a name that your teacher knows you by, to get your turn-in code.'
    : form
      ? outcome
      : 'Copy this code, and paste it where your teacher asked. Nothing is sent until you do.';
  return (
    <section class="turn-in stack" aria-label="Your work">
      <Figures turnIn={turnIn} />
      {left && (
        <p
          key={left}
          class="turn-in-left"
        >{`Still to do: ${left}. Your teacher will see this as unfinished.`}</p>
      )}
      <label class="row">
        <b>Your nickname</b>
        <input
          type="text"
          autocomplete="off"
          maxLength={MAX_NICKNAME_LETTERS}
          value={typed}
          onInput={(event) => (setOutcome(''), onType(event.currentTarget.value))}
        />
      </label>
      {turnIn.nickname && form && (
        <p class="row">
          <button class="button primary" aria-describedby="turn-in-host" onClick={openForm}>
            Turn in
          </button>
          <span id="turn-in-host">
            Opens your teacher’s form at <b translate={false}>{new URL(form).host}</b>
          </span>
        </p>
      )}
      {turnIn.nickname && (
        <div ref={box} class={form ? undefined : 'turn-in-code'}>
          <CopyBox label="Turn-in code" action="Copy code" text={code} onCopy={onCopied} />
        </div>
      )}
      <p class="quiet" role="status">
        <span key={advice}>{advice}</span>
      </p>
    </section>
  );
}
