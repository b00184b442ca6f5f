import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../files/refusal';
import type { Source } from '../../files/source';
import { Icon } from '../../ui/icon';
import { DESK_ICONS } from './icons';
import { MOST_SHOWN_LETTERS, useBrought } from './use-brought';
import { jobsUntil, type RunJob, useWorker } from './use-worker';

const STOPPED = 'What you brought before this was stopped before it was all read.';

interface PasteBoxProps {
  label: string;
  placeholder: string;
  /** Its height while it is empty. */
  rows: number;
  /** The button that takes what she has typed. */
  readLabel: string;
  /** Resolves to the reason why a file or a paste was not taken, if any. Its jobs never answer once `signal` aborts. */
  take(source: Source, runJob: RunJob, signal: AbortSignal): Promise<string | undefined>;
  /** Whether typed text is complete, and needs no button. */
  isWhole?(typed: string): boolean;
  /** Text for her to edit. Each new object goes into the box, and moves the focus there. */
  offered?: { text: string };
  /** What came of the last paste. */
  status?: ComponentChildren;
  /** Stands in place of the box and its buttons. A paste is still taken. */
  instead?: ComponentChildren;
  /** More buttons. */
  children?: ComponentChildren;
}

/** Takes what is typed, opened, or pasted or dropped anywhere on the page. Text stays until it has been taken. */
export function PasteBox(props: PasteBoxProps): VNode {
  const { label, placeholder, rows, readLabel, isWhole, offered, status, instead, children } = props;
  const [text, setText] = useState('');
  const [problem, setProblem] = useState('');
  const [isBusy, setBusy] = useState(false);
  const box = useRef<HTMLTextAreaElement>(null);
  const picker = useRef<HTMLInputElement>(null);
  const reading = useRef<AbortController | undefined>(undefined);
  const take = useRef(props.take);
  take.current = props.take;
  useWorker();
  const isDragging = useBrought(bring, box);
  useLayoutEffect(() => {
    if (!offered) return;
    setText(offered.text);
    box.current?.focus();
  }, [offered]);

  async function bring(sources: Source[]): Promise<void> {
    const problems = reading.current ? [STOPPED] : [];
    reading.current?.abort();
    const { signal } = (reading.current = new AbortController());
    setBusy(true);
    setProblem('');
    for (const source of sources) {
      const isFile = source instanceof File;
      if (!isFile) setText(source.text.length <= MOST_SHOWN_LETTERS ? source.text : '');
      const isTooLarge = (isFile ? source.size : source.text.length) > MAX_FILE_BYTES;
      const found = isTooLarge ? TOO_LARGE : await take.current(source, jobsUntil(signal), signal);
      if (signal.aborted) return;
      if (found) problems.push(isFile ? `${source.name}: ${found}` : found);
      else if (!isFile) setText((now) => (now === source.text ? '' : now));
    }
    reading.current = undefined;
    setProblem(problems.join('\n'));
    setBusy(false);
  }

  function open(input: HTMLInputElement): void {
    void bring([...(input.files ?? [])]);
    input.value = '';
  }

  function type(typed: string): void {
    // Some phone keyboards paste without a paste event.
    if ((!text && typed.trim().includes('\n')) || isWhole?.(typed)) void bring([{ text: typed }]);
    else setText(typed);
  }

  return (
    <>
      {instead || (
        <textarea
          ref={box}
          class={isDragging ? 'desk-paste dragging' : 'desk-paste'}
          aria-label={label}
          placeholder={placeholder}
          rows={text.includes('\n') ? Math.max(rows, 6) : rows}
          spellcheck={false}
          value={text}
          onInput={(event) => type(event.currentTarget.value)}
        />
      )}
      <p class="desk-note bad" role="alert">
        {problem}
      </p>
      <p class="desk-note" role="status">
        {isBusy ? 'Reading…' : status}
      </p>
      {!instead && (
        <div class="row">
          {text.trim() && !isBusy && (
            <button class="button filled" onClick={() => bring([{ text }])}>
              {readLabel}
            </button>
          )}
          <button class="button" onClick={() => picker.current?.click()}>
            <Icon path={DESK_ICONS.file} />
            Open a file
          </button>
          <input ref={picker} type="file" multiple hidden onChange={(event) => open(event.currentTarget)} />
          {children}
        </div>
      )}
    </>
  );
}
