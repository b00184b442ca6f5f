import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, formatDuration } from '../../../core/text';
import { lifetimeTotal } from '../../../records/records';
import { accuracyOf, type State, pointsOf, reportOf, wonLevels } from '../rules/rules';
import { LEVELS } from '../rules/tuning';
import { formsOf } from '../wording';
import './summary-panel.css';

interface SummaryPanelProps {
  state: State;
  /** An assignment shows its own figures, which the teacher sees too. */
  showsAccuracy: boolean;
  children: ComponentChildren;
}

export function SummaryPanel({ state, showsAccuracy, children }: SummaryPanelProps): VNode {
  const [lifetime, setLifetime] = useState<number | undefined>(undefined);
  useEffect(() => void lifetimeTotal('rain').then(setLifetime), []);
  const { done, seconds } = reportOf(state);
  return (
    <div class="overlay">
      <div class="panel stack centered rain-summary">
        <h2 id="rain-cleared">{counted(done, 'level')} cleared</h2>
        <dl class="rain-score">
          {[
            ['Points', pointsOf(state)],
            ...(showsAccuracy ? [['Accuracy', `${Math.round(accuracyOf(state) * 100)}%`]] : []),
            ['Time', formatDuration(seconds)],
            ['Lifetime', lifetime],
          ].map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd translate={false}>{value}</dd>
            </div>
          ))}
        </dl>
        {children}
        <ul class="rain-cleared-parts">
          {wonLevels(state)
            .slice(-LEVELS)
            .map(({ part }, index) => (
              <li key={index}>
                <b translate={false}>{formsOf(part)}</b> {part.meaning}
              </li>
            ))}
        </ul>
      </div>
    </div>
  );
}
