import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { inlineFrame, linkedFrame } from '../../assignments/embedding';
import type { Opened } from '../../assignments/open-assignment';
import { isJustGame } from '../../assignments/types';
import { Choice } from '../../ui/choice';
import { CopyBox } from '../../ui/copy-box';
import { useLoaded } from '../../ui/use-loaded';
import { NOT_LOADED } from '../kit/use-worker';
import { pageOf } from './one-file';
import { isThisComputer } from '../site';

const KINDS = [
  [true, 'Holds the whole game'],
  [false, 'Short, from your site'],
] as const;

function InlineCode({ opened }: { opened: Opened }): VNode {
  const page = useLoaded(async () => (await pageOf(opened)) ?? '', [opened.code]);
  if (!page) return <p class="desk-note">{page === '' ? NOT_LOADED : 'Making it…'}</p>;
  return (
    <CopyBox label="Embed code" action="Copy embed code" text={inlineFrame(page, opened.lesson.title)} />
  );
}

export function EmbedCode({ opened, link }: { opened: Opened; link: string }): VNode {
  const [prefersInline, setInline] = useState(isJustGame(opened.assignment));
  const isHosted = !isThisComputer(link);
  const isInline = prefersInline || !isHosted;
  const advice = isInline
    ? 'It needs no host, and is long. Paste it where a page takes HTML with scripts, such as Insert, Embed, Embed code in Google Sites. Canvas pages take only the short kind, which needs a hosted arcade.'
    : 'In Google Sites, paste it under Insert, Embed, Embed code. In Canvas, open a page’s HTML editor (</>).';
  return (
    <>
      {isHosted && <Choice label="Which code" options={KINDS} value={isInline} onChange={setInline} />}
      {isInline ? (
        <InlineCode opened={opened} />
      ) : (
        <CopyBox label="Embed code" action="Copy embed code" text={linkedFrame(link, opened.lesson.title)} />
      )}
      <p class="quiet" key={advice}>
        {advice} Give students the embed or the link, not both: each keeps its own progress.
      </p>
    </>
  );
}
