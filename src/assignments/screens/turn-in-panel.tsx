import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { collectionOf } from '../../records/records';
import { CopyBox, copyFrom } from '../../ui/copy-box';
import { QrCode } from '../../ui/qr-code';
import { useStored } from '../../ui/use-stored';
import { describeLeft } from '../describe-left';
import { PLAYER_ASSIGNMENTS } from '../player-assignments';
import { FIGURE_NAMES, figuresOf, percentOf } from '../../learning/figures';
import { codeField, filledForm } from '../form-address';
import type { TurnIn } from '../turn-in';
import { writeTurnIn } from '../turn-in-code';
import type { Opened } from '../open-assignment';
import './student.css';

/** Just as the teacher's table will show them. */
export function Figures({ turnIn }: { turnIn: TurnIn }): VNode {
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
  /** She says that she has sent the code of the finished assignment. */
  onSent(): void;
}

/** A page cannot know whether a form opened, or was sent, and so it never says so. */
function adviceOn(form: string, isCopied: boolean): string {
  const code = isCopied ? 'Your code is copied.' : 'Copy your code.';
  if (!navigator.onLine)
    return `You are offline, so the form cannot open. Your code stays here until you are back online.`;
  const then = codeField(form) ? 'check that your code is in it' : 'paste your code into it';
  return `${code} If the form opened, ${then}, and send it. If not, give the code to your teacher.`;
}

export function TurnInPanel({ opened, turnIn, onSent }: TurnInPanelProps): VNode {
  const { form } = opened.assignment;
  const box = useRef<HTMLDivElement>(null);
  const [advice, setAdvice] = useState(
    form ? '' : 'Show the QR code to your teacher, or copy your code and paste it where your teacher asked.',
  );
  const rows = collectionOf(PLAYER_ASSIGNMENTS);
  const row = useStored(rows.read, [rows], [])?.find(({ id }) => id === opened.lesson.id);
  const left = describeLeft(opened.lesson, turnIn);
  const code = writeTurnIn(turnIn);

  // All within the press: a browser opens no tab later, and copies nothing once the form has the focus.
  function openForm(): void {
    setAdvice(adviceOn(form, copyFrom(box.current?.querySelector('input'))));
    if (navigator.onLine) window.open(filledForm(form, code), '_blank', 'noopener,noreferrer');
  }

  return (
    <section class="turn-in" aria-label="Your results">
      <div class="stack">
        <Figures turnIn={turnIn} />
        {left && <p key={left} class="turn-in-left">{`Still to do: ${left}. Your teacher will see that.`}</p>}
        {form && (
          <p class="row">
            <button class="button primary" aria-describedby="turn-in-host" onClick={openForm}>
              Turn in
            </button>
            <span id="turn-in-host">
              Opens your teacher’s form at <b translate={false}>{new URL(form).host}</b>
            </span>
          </p>
        )}
        <div ref={box} class={form ? undefined : 'turn-in-code'}>
          <CopyBox label="Turn-in code" action="Copy code" text={code} />
        </div>
        <p class="quiet" role="status">
          <span key={advice}>{advice}</span>
        </p>
        {row && (!left || turnIn.answers.size > 0) && (
          <button class="button" aria-disabled={row.data.isTurnedIn} onClick={onSent}>
            <span key={String(row.data.isTurnedIn)}>
              {row.data.isTurnedIn ? '✓ Marked as sent' : 'I sent it'}
            </span>
          </button>
        )}
      </div>
      <QrCode
        text={code}
        label="QR code for your teacher to scan"
        title={turnIn.nickname}
        correction="medium"
      />
    </section>
  );
}
