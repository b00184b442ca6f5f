import type { VNode } from 'preact';
import { PageScreen, Section } from './page-screen';

const SECTIONS = {
  'Nothing is sent':
    'The arcade has no accounts, adverts, cookies or tracking. It only downloads its own files, and the site that hosts them may log those downloads, as any site can.',
  'What is stored':
    'Nicknames and pictures, settings, scores and their dates, games in progress, progress with roots, and a teacher’s lists, assignments and class results. All of it stays in this browser, where anyone who uses it can see it. No real name is needed.',
  'What you can share':
    'A backup, link or result code leaves this device only when you pass it on. It can hold nicknames and scores.',
  'How to erase it':
    'Delete a player to erase what is theirs. Clear this site’s data in the browser to erase everything.',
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
