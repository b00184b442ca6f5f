import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { saveFile } from '../../platform/save-file';
import { NOT_LOADED } from './use-worker';

const TYPES = { csv: 'text/csv', zip: 'application/zip', html: 'text/html' };

interface FileButtonProps {
  label: string;
  /** The file is named after it. */
  title: string;
  type: keyof typeof TYPES;
  class?: string;
  /** Undefined if what it needs cannot be loaded. */
  make(): Promise<BlobPart | undefined>;
}

/** Makes a file, saves it, and says what became of it. */
export function FileButton({ label, title, type, class: className = '', make }: FileButtonProps): VNode {
  const [outcome, setOutcome] = useState('');
  async function save(): Promise<void> {
    setOutcome('Making it…');
    const contents = await make();
    const words = title
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\d]+/gu) ?? ['roots'];
    const name = `${words.join('-')}.${type}`;
    setOutcome(contents ? await saveFile(name, new Blob([contents], { type: TYPES[type] })) : NOT_LOADED);
  }
  return (
    <>
      <button class={`button ${className}`} onClick={save}>
        {label}
      </button>
      <p class="desk-note desk-outcome" role="status">
        {outcome && <span key={outcome}>{outcome}</span>}
      </p>
    </>
  );
}
