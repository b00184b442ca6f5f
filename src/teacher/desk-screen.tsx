import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { useLoaded } from '../ui/use-loaded';
import { AssignmentPages } from './assignment-pages';
import { ClassPages } from './roster/class-pages';
import { sweepDeleted } from './roster/erase';
import { DESK_TABS, DeskFrame, Tabs } from './kit/desk-frame';
import { EMPTY_DRAFT } from './lists/draft';
import { ListEditor } from './lists/list-editor';
import { openDraft } from './lists/use-draft';
import { PresentUnit } from './present/present-unit';
import { Shelf } from './shelf';
import { moveVersion1 } from './store/version-1';

function NewAssignment(): VNode {
  const start = useLoaded(() => openDraft(undefined, async () => EMPTY_DRAFT), []);
  return (
    <DeskFrame
      title="Teacher’s desk"
      subtitle="From your list to a playing class, with no accounts."
      back="#/"
      step="new"
      tabs={<Tabs label="The desk" tabs={DESK_TABS} current="#/teacher" />}
    >
      {start && <ListEditor start={start} aside={<Shelf />} />}
    </DeskFrame>
  );
}

/** `path` is empty for a new assignment, and otherwise starts with "classes", "present" or a saved assignment's id. */
export default function DeskScreen({ path }: { path: string }): VNode | undefined {
  const isReady = useLoaded(() => moveVersion1().then(() => true), []);
  useEffect(() => void sweepDeleted(), []);
  if (!isReady) return undefined;
  const [id = '', page = '', subpage = ''] = path.split('/');
  if (id === 'classes') return <ClassPages key={page} classId={page} page={subpage} />;
  if (id === 'present') return <PresentUnit number={page} />;
  return id ? <AssignmentPages key={id} id={id} page={page} /> : <NewAssignment />;
}
