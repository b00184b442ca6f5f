import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Dialog } from '../../ui/dialog';
import type { Source } from '../../files/source';
import { whileWorking } from '../kit/notices';
import { useBrought } from '../kit/use-brought';
import { useWorker } from '../kit/use-worker';
import { collect } from './collect';

/** Takes codes that are pasted or dropped on a page with no box for them, and leads to their Results. */
export function CodeCatcher(): VNode | undefined {
  const runJob = useWorker();
  const [problem, setProblem] = useState('');
  useBrought(async (sources: Source[]) => {
    for (const source of sources) {
      const routed = await whileWorking('Reading…', () => collect(source, runJob));
      if (routed && 'problem' in routed) setProblem(routed.problem);
      else if (routed) location.hash = routed.address;
    }
  });
  if (!problem) return undefined;
  return (
    <Dialog title="Nothing was added" onClose={() => setProblem('')}>
      <p>{problem}</p>
      <button class="button" data-focus onClick={() => setProblem('')}>
        Close
      </button>
    </Dialog>
  );
}
