import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../files/refusal';
import type { ColumnChoices } from '../../words/lists/types';
import { Card } from '../kit/card';
import type { Source } from '../../files/source';
import { OpenFile } from '../kit/open-file';
import { MOST_SHOWN_LETTERS, useBrought } from '../kit/use-brought';
import { NOT_LOADED, useWorker } from '../kit/use-worker';
import type { Addition } from './addition';
import { draftPart, prepared } from './draft';
import { routePasted } from './route-pasted';

const EXAMPLE =
  'Paste your list here, in any layout. For example:\n\naud = hear (audio, audible)\nbio – life\nscrib/script';

interface ListSourceProps {
  hasRoots: boolean;
  /** Returns a reason if the reading cannot be taken. */
  onRead(addition: Addition): string | undefined;
  /** Other ways to get parts. */
  children: ComponentChildren;
}

/** Takes a list that is typed, opened, or pasted or dropped anywhere on the page. */
export function ListSource({ hasRoots, onRead, children }: ListSourceProps): VNode {
  const runJob = useWorker();
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const isDragging = useBrought(bring, box);
  const latest = useRef(onRead);
  latest.current = onRead;

  async function read(source: Source, choices?: ColumnChoices): Promise<Addition | string> {
    const reading = (await runJob('readList', source, choices)) ?? NOT_LOADED;
    if (typeof reading === 'string') return reading;
    const reread: Addition['reread'] = (chosen) => read(source, chosen);
    return prepared({ ...reading, parts: reading.parts.map(draftPart), reread });
  }

  async function problemWith(source: Source): Promise<string | undefined> {
    if ((source instanceof File ? source.size : source.text.length) > MAX_FILE_BYTES) return TOO_LARGE;
    const routed = await routePasted(source, runJob);
    if (routed && 'problem' in routed) return routed.problem;
    if (routed) return void (location.hash = routed.address);
    const addition = await read(source);
    return typeof addition === 'string' ? addition : latest.current(addition);
  }

  async function bring(sources: Source[]): Promise<void> {
    setBusy(true);
    setProblem('');
    const problems: string[] = [];
    for (const source of sources) {
      const isText = !(source instanceof File);
      if (isText && source.text.length <= MOST_SHOWN_LETTERS) setText(source.text);
      const found = await problemWith(source);
      if (found) problems.push(isText ? found : `${source.name}: ${found}`);
      else if (isText) setText((now) => (now === source.text ? '' : now));
    }
    setProblem(problems.join('\n'));
    setBusy(false);
  }

  function type(value: string): void {
    // Some phone keyboards paste without a paste event.
    if (!text && value.trim().includes('\n')) void bring([{ text: value }]);
    else setText(value);
  }

  return (
    <Card title="Bring a list" badge={1}>
      <textarea
        ref={box}
        class={isDragging ? 'desk-paste dragging' : 'desk-paste'}
        aria-label="Paste your list"
        placeholder={hasRoots ? 'Paste or type more parts here.' : EXAMPLE}
        rows={hasRoots && !text ? 1 : 6}
        spellcheck={false}
        value={text}
        onInput={(event) => type(event.currentTarget.value)}
      />
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
      <p class="desk-note" role="status">
        {isBusy && 'Reading…'}
      </p>
      <div class="row">
        {text && !isBusy && (
          <button class="button filled" onClick={() => bring([{ text }])}>
            Read this list
          </button>
        )}
        <OpenFile onOpen={bring} />
        {children}
      </div>
      {!hasRoots && (
        <p class="quiet">
          Or drop a file here: Word, Excel, CSV, text, Markdown, JSON, or an export from Quizlet or Anki.
        </p>
      )}
    </Card>
  );
}
