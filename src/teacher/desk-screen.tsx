import type { VNode } from 'preact';
import { useLoaded } from '../ui/use-loaded';
import { AssignmentPages } from './assignment-pages';
import { DeskFrame } from './desk-frame';
import { EMPTY_DRAFT, prepared } from './list/draft';
import { ListEditor } from './list/list-editor';
import { Shelf } from './shelf';
import { readDraft, readShelf } from './storage';

function NewAssignment(): VNode {
  const loaded = useLoaded(() => Promise.all([readDraft('new').then(prepared), readShelf()]), []);
  return (
    <DeskFrame
      title="Teacher’s desk"
      subtitle="From your list to a playing class, with no accounts."
      back="#/"
      step="new"
    >
      {loaded && <ListEditor id="new" start={loaded[0] ?? EMPTY_DRAFT} aside={<Shelf saved={loaded[1]} />} />}
    </DeskFrame>
  );
}

/** `path` is empty for a new assignment, or else a saved one's id and then the name of one of its pages. */
export default function DeskScreen({ path }: { path: string }): VNode {
  const [id = '', page = ''] = path.split('/');
  return id ? <AssignmentPages key={id} id={id} page={page} /> : <NewAssignment />;
}
