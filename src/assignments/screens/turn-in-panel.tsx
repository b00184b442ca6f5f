import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { CopyBox } from '../../ui/copy-box';
import { describeLeft, FIGURE_NAMES, figuresOf, percentOf } from '../../learning/figures';
import { codeField, filledForm } from '../form-address';
import { type HandIn, MAX_NICKNAME_LETTERS } from '../turn-in';
import { writeHandIn } from '../turn-in-code';
import type { Opened } from '../open-assignment';
import './student.css';

/** Just as the teacher's table will show them. */
function Figures({ handIn }: { handIn: HandIn }): VNode {
  const { check, known, catching } = figuresOf(handIn);
  const figures = [
    [FIGURE_NAMES.check, check, `${percentOf(check)}%`],
    [FIGURE_NAMES.known, known, `${known.right} of ${known.of}`],
    [FIGURE_NAMES.catching, catching, `${percentOf(catching)}%`],
  ] as const;
  return (
    <dl class="hand-in-figures">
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

interface HandInPanelProps {
  opened: Opened;
  handIn: HandIn;
  /** The nickname as it stands in its box. */
  typed: string;
  onType(nickname: string): void;
  onCopied(): void;
}

export function HandInPanel({ opened, handIn, typed, onType, onCopied }: HandInPanelProps): VNode {
  const { form } = opened.assignment;
  const box = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState('');
  const left = describeLeft(opened.lesson, handIn);
  const code = writeHandIn(handIn);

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

  const advice = !handIn.nickname
    ? 'Type a name that your teacher knows you by, to get your hand-in code.'
    : form
      ? outcome
      : 'Copy this code, and paste it where your teacher asked. Nothing is sent until you do.';
  return (
    <section class="hand-in stack" aria-label="Your work">
      <Figures handIn={handIn} />
      {left && (
        <p
          key={left}
          class="hand-in-left"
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
      {handIn.nickname && form && (
        <p class="row">
          <button class="button primary" aria-describedby="hand-in-host" onClick={openForm}>
            Hand in
          </button>
          <span id="hand-in-host">
            Opens your teacher’s form at <b translate={false}>{new URL(form).host}</b>
          </span>
        </p>
      )}
      {handIn.nickname && (
        <div ref={box} class={form ? undefined : 'hand-in-code'}>
          <CopyBox label="Hand-in code" action="Copy code" text={code} onCopy={onCopied} />
        </div>
      )}
      <p class="quiet" role="status">
        <span key={advice}>{advice}</span>
      </p>
    </section>
  );
}
