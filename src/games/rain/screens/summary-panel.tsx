import type { ComponentChildren, VNode } from 'preact';
import { counted, formatDuration } from '../../../core/text';
import { type Figure, Figures } from '../../../play/figures';
import { lifetimeTotal } from '../../../records/records';
import { useLoaded } from '../../../ui/use-loaded';
import { bank } from '../../../words/bank/bank';
import { labelsOf } from '../../../words/bank/labels';
import type { Part } from '../../../words/bank/types';
import type { Mode } from '../modes';
import { accuracyOf, pointsOf, reportOf, type State, wonLevels } from '../rules/rules';
import { LEVELS } from '../rules/tuning';
import './summary-panel.css';

interface SummaryPanelProps {
  heading: string;
  figures: Figure[];
  parts: (Pick<Part, 'kind' | 'forms' | 'meaning'> & { mark?: ComponentChildren })[];
  children: ComponentChildren;
}

export function SummaryPanel({ heading, figures, parts, children }: SummaryPanelProps): VNode {
  return (
    <div class="overlay">
      <div class="panel stack centered rain-summary">
        <h2 id="rain-cleared">{heading}</h2>
        <Figures figures={figures} />
        {children}
        <ul class="rain-cleared-parts">
          {parts.map((part, index) => (
            <li key={index}>
              <b translate={false}>{labelsOf(part)}</b> {part.meaning} {part.mark}
            </li>
          ))}
        </ul>
      </div>
    </div>
  );
}

export function Summary({ mode, state, children }: { mode: Mode; state: State; children: VNode }): VNode {
  const { done, seconds } = reportOf(state);
  const figures = [
    { name: 'Points', value: pointsOf(state) },
    // An assignment shows its own figures, which the teacher sees too.
    ...(mode.levels ? [] : [{ name: 'Accuracy', value: `${Math.round(accuracyOf(state) * 100)}%` }]),
    { name: 'Time', value: formatDuration(seconds) },
    { name: 'Lifetime', value: useLoaded(() => lifetimeTotal('rain'), []) },
  ];
  // A finished level keeps its part's forms, but not its kind.
  const parts = wonLevels(state).map(({ part }) => {
    const whole = mode.lesson?.parts.find(({ id }) => id === part.id) ?? bank.parts.get(part.id);
    return { ...part, kind: whole?.kind ?? 'root' };
  });
  return (
    <SummaryPanel
      heading={`${counted(done, 'level')} cleared`}
      figures={figures}
      parts={parts.slice(-LEVELS)}
    >
      {children}
    </SummaryPanel>
  );
}
