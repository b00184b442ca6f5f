import type { VNode } from 'preact';
import { counted } from '../../core/text';
import { readBook } from '../gradebook/book';
import { BookPage } from '../gradebook/book-page';
import { ProgressPage } from '../gradebook/progress-page';
import { StudentPage } from '../gradebook/student-page';
import { DESK_TABS, DeskFrame, Tabs } from '../kit/desk-frame';
import { ClassesPage } from './classes-page';
import { StudentsPage } from './students-page';
import { readClasses } from './roster';
import { useClassData } from './use-classes';
import '../gradebook/results/results.css';
import '../gradebook/book.css';
import './classes.css';

const ADDRESS = '#/teacher/classes';

/** With no `classId`, the list of classes. `page` is the name of one of a class's pages, or a student's id. */
export function ClassPages({ classId, page }: { classId: string; page: string }): VNode | undefined {
  const stored = useClassData(async () => {
    const classes = await readClasses();
    const group = classes.find(({ id }) => id === classId);
    return { classes, own: group && { group, book: await readBook(group) } };
  }, [classId]);
  if (!stored) return undefined;
  const { classes, own } = stored;
  if (!own) {
    return (
      <DeskFrame
        title="Teacher’s desk"
        subtitle="A whole term’s work, by name, on this device only."
        back="#/"
        step="classes"
        tabs={<Tabs label="The desk" tabs={DESK_TABS} current={ADDRESS} />}
      >
        {classId && <p class="desk-note">That class is not on this device.</p>}
        <ClassesPage classes={classes} />
      </DeskFrame>
    );
  }
  const home = `${ADDRESS}/${classId}`;
  const row = own.book.rows.find(({ student }) => student.id === page);
  const pages: Record<string, VNode> = {
    progress: <ProgressPage {...own} />,
    pupils: <StudentsPage group={own.group} classes={classes} />,
  };
  const isNamed = Object.hasOwn(pages, page);
  const tabs = { [home]: 'Book', [`${home}/progress`]: 'Progress', [`${home}/pupils`]: 'Students' };
  return (
    <DeskFrame
      title={own.group.name}
      subtitle={`${counted(own.group.students.length, 'student')} · ${counted(own.book.columns.length, 'assignment')}`}
      back={row ? home : ADDRESS}
      step={page}
      isPaper={row !== undefined}
      tabs={<Tabs label="This class" tabs={tabs} current={row || isNamed ? `${home}/${page}` : home} />}
    >
      {row ? <StudentPage {...own} row={row} /> : isNamed ? pages[page] : <BookPage {...own} />}
    </DeskFrame>
  );
}
