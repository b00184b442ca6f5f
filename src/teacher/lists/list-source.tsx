import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Source } from '../../files/source';
import type { ColumnChoices } from '../../words/lists/types';
import { Card } from '../kit/card';
import { PasteBox } from '../kit/paste-box';
import { jobsUntil, NOT_LOADED, type RunJob } from '../kit/use-worker';
import type { Addition } from './addition';
import { draftPart, prepared } from './draft';
import { routePasted } from './route-pasted';

const EXAMPLE =
  'Paste your list here, in any layout. For example:\n\naud = hear (audio, audible)\nbio – life\nscrib/script';

interface ListSourceProps {
  hasParts: boolean;
  /** Returns a reason if the reading cannot be taken. */
  onRead(addition: Addition): string | undefined;
  /** Other ways to get parts. */
  children: ComponentChildren;
}

async function read(source: Source, runJob: RunJob, choices?: ColumnChoices): Promise<Addition | string> {
  const reading = (await runJob('readList', source, choices)) ?? NOT_LOADED;
  if (typeof reading === 'string') return reading;
  const reread: Addition['reread'] = (chosen) => read(source, jobsUntil(), chosen);
  return prepared({ ...reading, parts: reading.parts.map(draftPart), reread });
}

export function ListSource({ hasParts, onRead, children }: ListSourceProps): VNode {
  const latest = useRef(onRead);
  latest.current = onRead;

  async function take(source: Source, runJob: RunJob, signal: AbortSignal): Promise<string | undefined> {
    const routed = await routePasted(source, runJob);
    if (routed && 'problem' in routed) return routed.problem;
    if (routed) return void (location.hash = routed.address);
    const addition = await read(source, runJob);
    if (typeof addition === 'string') return addition;
    return signal.aborted ? undefined : latest.current(addition);
  }

  return (
    <Card title="Bring a list" badge={1}>
      <PasteBox
        label="Paste your list"
        placeholder={hasParts ? 'Paste or type more parts here.' : EXAMPLE}
        rows={hasParts ? 1 : 6}
        readLabel="Read this list"
        take={take}
      >
        {children}
      </PasteBox>
      {!hasParts && (
        <p class="quiet">
          Or drop a file here: Word, Excel, CSV, text, Markdown, JSON, or an export from Quizlet or Anki.
        </p>
      )}
    </Card>
  );
}
