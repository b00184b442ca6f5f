import type { VNode } from 'preact';
import { PageScreen, Section } from './page-screen';

const SECTIONS = {
  'Nothing is sent':
    'The arcade has no accounts, ads, cookies or tracking. It only downloads its own files, and the site that hosts them may log those downloads, as any site can.',
  'What is stored':
    'Nicknames and pictures, settings, scores and their dates, games in progress, stars, the assignments that you have opened, and a teacher’s lists, assignments and class results. All of it stays in this browser, where anyone who uses it can see it. No real name is needed to play.',
  'Real names':
    'A teacher’s classes hold students’ real names and emails, and so may the text pasted beside their codes. These stay on the teacher’s device, and never enter a link or a file for students. A backup asks before it includes them.',
  'What you can share':
    'A backup, link or turn-in code leaves this device only when you pass it on. It can hold nicknames and scores. Turn in opens your teacher’s form, with your code, only when you press it.',
  'The camera':
    'It opens only when a teacher presses Scan, to read students’ turn-in codes. They are read on her device, and no picture is kept.',
  'In a school’s LMS':
    'A SCORM package gives the LMS that opened it the student’s grade, progress and answers. It greets him by the LMS’s name for him, and does not store that name.',
  'How to erase it':
    'Delete a player to erase what is theirs. Deleting a class removes all of it: names, emails, codes and grades. Clear this site’s data in the browser to erase everything.',
};

export function PrivacyScreen(): VNode {
  return (
    <PageScreen title="Privacy" back="#/settings">
      {Object.entries(SECTIONS).map(([title, text]) => (
        <Section key={title} title={title}>
          <p>{text}</p>
        </Section>
      ))}
    </PageScreen>
  );
}
