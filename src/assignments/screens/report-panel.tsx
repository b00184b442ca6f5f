import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { describeLeft } from '../describe-left';
import type { Opened } from '../open-assignment';
import type { Report } from '../scorm/visit';
import type { TurnIn } from '../turn-in';
import { Figures } from './turn-in-panel';

interface ReportPanelProps {
  opened: Opened;
  turnIn: TurnIn;
  report: Report;
  /** The turn-in code, for when the LMS refuses. */
  children: ComponentChildren;
}

/** The last screen, where an LMS takes the grade. */
export function ReportPanel({ opened, turnIn, report, children }: ReportPanelProps): VNode {
  const { grade, isRefused, send } = report;
  const left = describeLeft(opened.lesson, turnIn);
  useLayoutEffect(send, []);
  if (isRefused)
    return (
      <>
        <p class="row centered">
          <span class="alarm" role="alert">
            Your class site did not take your work. Try again, or give your teacher this turn-in code.
          </span>
          <button class="button" onClick={send}>
            Try again
          </button>
        </p>
        {children}
      </>
    );
  const news = grade
    ? `✓ Your grade${grade.isFinal ? '' : ' so far'}, ${grade.points}%, went to your class site.`
    : 'Your place is saved. Your grade is sent when you finish the Check.';
  return (
    <section class="turn-in" aria-label="Your results">
      <div class="stack">
        <Figures turnIn={turnIn} />
        <p class="turn-in-grade" role="status">
          <b key={news}>{news}</b>
        </p>
        <p key={left} class="centered">
          {grade?.isFinal ? 'It is final. You can close this page.' : left && `Still to do: ${left}.`}
        </p>
      </div>
    </section>
  );
}
