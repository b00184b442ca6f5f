import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Card } from '../kit/card';
import type { Source } from '../../files/source';
import { DESK_ICONS } from '../kit/icons';
import { OpenFile } from '../kit/open-file';
import { codesIn, TOO_MUCH } from '../store/collected';
import { MOST_SHOWN_LETTERS, useBrought } from '../kit/use-brought';
import { useWorker } from '../kit/use-worker';
import { collect, filingNote, NO_CODES } from './collect';

interface PasteBoxProps {
  /** The assignment or class whose page this is. */
  id: string;
  children?: ComponentChildren;
}

/** Files the codes in whatever is pasted, dropped or opened, and empties itself. */
export function PasteBox({ id, children }: PasteBoxProps): VNode {
  const runJob = useWorker();
  const box = useRef<HTMLTextAreaElement>(null);
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const isDragging = useBrought(bring, box);
  useLayoutEffect(() => () => void (filingNote.value = { id: '', text: '' }), []);

  async function bring(sources: Source[]): Promise<void> {
    const problems: string[] = [];
    for (const source of sources) {
      const isFile = source instanceof File;
      const outcome = (await collect(source, runJob, id)) ?? {
        problem: isFile || codesIn(source.text) ? NO_CODES : TOO_MUCH,
      };
      if (!('problem' in outcome)) continue;
      problems.push(isFile ? `${source.name}: ${outcome.problem}` : outcome.problem);
      if (!isFile && source.text.length <= MOST_SHOWN_LETTERS) setText(source.text);
    }
    setProblem(problems.join('\n'));
  }

  function type(field: HTMLTextAreaElement): void {
    const { value } = field;
    // A code that is being typed looks damaged until its last letter.
    if (value.length <= text.length + 1 && !codesIn(value)?.some(({ turnIn }) => turnIn)) {
      setProblem('');
      return setText(value);
    }
    setText((field.value = ''));
    void bring([{ text: value }]);
  }

  return (
    <Card title="Paste the turn-in codes" badge={DESK_ICONS.inbox} class="desk-screen-only">
      <textarea
        ref={box}
        class={isDragging ? 'desk-paste dragging' : 'desk-paste'}
        aria-label="Turn-in codes"
        placeholder="Paste your form’s whole sheet, or any text that has codes in it."
        rows={2}
        spellcheck={false}
        value={text}
        onInput={(event) => type(event.currentTarget)}
      />
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
      <p class="desk-note" role="status">
        {filingNote.value.id === id && <span key={filingNote.value.text}>{filingNote.value.text}</span>}
      </p>
      <div class="row">
        <OpenFile onOpen={bring} />
        {filingNote.value.id === id && filingNote.value.bringBack && (
          <button class="button" onClick={filingNote.value.bringBack}>
            Bring back removed codes
          </button>
        )}
        {children}
      </div>
    </Card>
  );
}
