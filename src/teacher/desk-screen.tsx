import type { VNode } from 'preact';
import { useLoaded } from '../ui/use-loaded';
import { AssignmentPages } from './assignment-pages';
import { DeskFrame } from './desk-frame';
import { EMPTY_DRAFT } from './list/draft';
import { ListEditor } from './list/list-editor';
import { openDraft } from './list/use-draft';
import { PresentUnit } from './present/present-unit';
import { Shelf } from './shelf';
import { moveVersion1 } from './version-1';

function NewAssignment(): VNode {
  const start = useLoaded(() => openDraft(undefined, async () => EMPTY_DRAFT), []);
  return (
    <DeskFrame
      title="Teacher’s desk"
      subtitle="From your list to a playing class, with no accounts."
      back="#/"
      step="new"
      tabs={
        <nav class="desk-tabs" aria-label="The desk">
          <a href="#/teacher" aria-current="page">
            Assignments
          </a>
          <a href="#/teacher/present">Present</a>
        </nav>
      }
    >
      {start && <ListEditor start={start} aside={<Shelf />} />}
    </DeskFrame>
  );
}

/** `path` is empty for a new assignment, or else a saved one's id and then the name of one of its pages. */
export default function DeskScreen({ path }: { path: string }): VNode | undefined {
  const isReady = useLoaded(() => moveVersion1().then(() => true), []);
  if (!isReady) return undefined;
  const [id = '', page = ''] = path.split('/');
  if (id === 'present') return <PresentUnit number={page} />;
  return id ? <AssignmentPages key={id} id={id} page={page} /> : <NewAssignment />;
}
