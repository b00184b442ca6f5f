import type { VNode } from 'preact';
import { useState } from 'preact/hooks';

import { useLoaded } from '../ui/use-loaded';
import { LinkError } from '../assignments/link';
import type { Opened } from '../assignments/open-assignment';
import { isJustGame } from '../assignments/types';
import { DeskFrame } from './kit/desk-frame';
import { HandOut } from './handout/hand-out';
import { QuizPaper } from './handout/quiz-paper';
import { StudySheet } from './handout/study-sheet';
import { draftOf } from './lists/draft';
import { ListEditor } from './lists/list-editor';
import { readMadeList } from './lists/stored-draft';
import { openEdit } from './lists/use-draft';
import { Present } from './present/present';
import { ResultsPage } from './gradebook/results/results';
import { opened as openCode } from './store/book/book';
import { readShelf, shelf } from './store/shelf';
import { summaryOf } from './kit/summary';
import { useStored } from '../ui/use-stored';

/** It starts from the assignment as it is, or a change that she has forgotten would make a new one unawares. */
function EditCopy({ opened }: { opened: Opened }): VNode | undefined {
  const { id } = opened.lesson;
  const [resumes, setResumes] = useState(false);
  const edit = useLoaded(async () => openEdit(id, draftOf(opened, await readMadeList(id))), [id]);
  if (!edit) return undefined;
  const start = (resumes && edit.left) || edit.fresh;
  return (
    <>
      <p class="desk-note">
        Changes make a new assignment with a new link. This one keeps its link and its results. If you change
        only the due date, the form or the slower pace, it stays the same assignment, and codes from both
        links count.
      </p>
      {edit.left && !resumes && (
        <div class="row">
          <button class="button" onClick={() => setResumes(true)}>
            Go on with the changes that you left unfinished
          </button>
        </div>
      )}
      <ListEditor key={resumes} original={opened} start={start} />
    </>
  );
}

async function openSaved(id: string): Promise<Opened | LinkError> {
  const saved = (await readShelf()).find((one) => one.id === id);
  return saved
    ? openCode(saved.code)
    : new LinkError('This assignment is not on this device. Paste its link at the desk to bring it here.');
}

const PAGES = [
  ['', 'Hand out', HandOut],
  ['results', 'Results', ResultsPage],
  ['sheet', 'Study sheet', StudySheet],
  ['quiz', 'Quiz', QuizPaper],
  ['edit', 'Edit', EditCopy],
] as const;

export function AssignmentPages({ id, page }: { id: string; page: string }): VNode | undefined {
  const opened = useStored(() => openSaved(id), [shelf], [id, page]);
  if (!opened) return undefined;
  if (opened instanceof LinkError) {
    return (
      <DeskFrame back="#/teacher">
        <p class="panel">{opened.message}</p>
      </DeskFrame>
    );
  }
  const { title, studied, questions } = opened.lesson;
  if (page === 'present')
    return (
      <Present title={title || 'Warm-up'} parts={studied} grading={questions} back={`#/teacher/${id}`} />
    );
  const pages = PAGES.filter(([name]) => name !== 'results' || !isJustGame(opened.assignment));
  const [current, , Page] = pages.find(([name]) => name === page) ?? PAGES[0];
  const addressOf = (name: string): string => `#/teacher/${id}/${name}`;
  const tabs = Object.fromEntries(pages.map(([name, label]) => [addressOf(name), label]));
  return (
    <DeskFrame
      title={title || 'Assignment'}
      subtitle={summaryOf(opened)}
      back="#/teacher"
      isPaper={Page === StudySheet || Page === QuizPaper}
      tabs={{ ...tabs, [addressOf('present')]: 'Present' }}
      current={addressOf(current)}
    >
      <Page opened={opened} />
    </DeskFrame>
  );
}
