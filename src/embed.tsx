import { base64 } from '@scure/base';
import { render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { startPage } from './ui/page';
import { Rain } from './games/rain/screens/rain-screen';
import { startSound } from './platform/sound';
import { openRecords, settings } from './records/records';
import { LessonGame } from './games/rain/screens/lesson-game';
import { AssignmentScreen } from './assignments/screens/assignment-screen';
import { StorageNotice } from './ui/storage-notice';

const sounds = import.meta.glob<string>(
  '../public/sounds/{tap,win,lose,record,splash,spill,chime,thunder,flood}.wav',
  {
    eager: true,
    query: '?inline',
    import: 'default',
  },
);

/** The teacher's desk writes an assignment's code here. */
const assignment = document.querySelector<HTMLMetaElement>('meta[name=assignment]')?.content;

/** Keeps its place through a reload, but out of the address and of Back: in a frame, those belong to the page around it. */
function StandaloneRain(): VNode {
  const [place, setPlace] = useState(typeof history.state === 'string' ? history.state : '');
  function goTo(next: string): void {
    setPlace(next);
    history.replaceState(next, '');
  }
  return <Rain place={place} goTo={goTo} />;
}

startSound(
  async (name) => {
    const [, encoded = ''] = sounds[`../public/sounds/${name}.wav`]?.split(',') ?? [];
    return base64.decode(encoded).slice().buffer;
  },
  () => settings().muted,
);
void openRecords().then(() => {
  startPage();
  render(
    <>
      <StorageNotice />
      {assignment ? <AssignmentScreen route="" code={assignment} Game={LessonGame} /> : <StandaloneRain />}
    </>,
    document.getElementById('app') as HTMLElement,
  );
});
