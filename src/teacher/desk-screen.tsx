import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { loadBackups } from '../records/records';
import { useLoaded } from '../ui/use-loaded';
import { AssignmentPages } from './assignment-pages';
import { ClassPages } from './class-pages';
import { KINDS } from './kinds';
import { forgetUndoables } from './kit/notices';
import { DeskFrame } from './kit/desk-frame';
import { ListEditor } from './lists/list-editor';
import { openNewList } from './lists/use-draft';
import { PresentUnit } from './present/present-unit';
import { Shelf } from './shelf';

const NOT_UPGRADED =
  'Your classes and codes are safe, but this version has to store them anew, and storage refused. Free some space on this device, and reload.';

function NewAssignment(): VNode {
  const start = useLoaded(openNewList, []);
  return (
    <DeskFrame subtitle="From your list to a playing class, with no accounts." current="#/teacher">
      {start && <ListEditor start={start} aside={<Shelf />} />}
    </DeskFrame>
  );
}

/** `path` is empty for a new assignment, and otherwise starts with "classes", "present" or a saved assignment's id. */
export default function DeskScreen({ path }: { path: string }): VNode | undefined {
  const isUpgraded = useLoaded(async () => (await loadBackups()).upgradeStored(KINDS), []);
  useEffect(() => forgetUndoables, []);
  if (!isUpgraded)
    return (
      <DeskFrame>
        <p role="status">{isUpgraded === false ? NOT_UPGRADED : 'Opening…'}</p>
      </DeskFrame>
    );
  const [id = '', page = '', subpage = ''] = path.split('/');
  if (id === 'classes') return <ClassPages key={page} classId={page} page={subpage} />;
  if (id === 'present') return <PresentUnit number={page} />;
  return id ? <AssignmentPages key={id} id={id} page={page} /> : <NewAssignment />;
}
