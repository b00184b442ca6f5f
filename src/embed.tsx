import { base64 } from '@scure/base';
import { render, type VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { startPage } from './ui/page';
import { guideOf } from './course/guide';
import { Journey } from './course/journey/journey';
import { isJourneyPlace } from './course/places';
import { GUIDE } from './games/guide';
import { StandardGame } from './games/rain/screens/rain-screen';
import { startSound } from './platform/sound';
import { openRecords, settings } from './records/records';
import { AssignmentScreen } from './assignments/screens/assignment-screen';
import { Lms } from './assignments/scorm/lms';
import { startVisit } from './assignments/scorm/visit';
import { StorageNotice } from './ui/storage-notice';

const sounds = import.meta.glob<string>('../public/sounds/*.wav', {
  eager: true,
  query: '?inline',
  import: 'default',
});

/** The teacher's desk writes an assignment's code here. */
const tag = document.querySelector<HTMLMetaElement>('meta[name=assignment]');
const assignment = tag?.content;

/** Keeps its place through a reload, but out of the address and of Back: in a frame, those belong to the page around it. */
function OneFileGame({ lms }: { lms?: Lms | 'absent' }): VNode {
  const [place, setPlace] = useState(typeof history.state === 'string' ? history.state : '');
  function goTo(next: string): void {
    setPlace(next);
    history.replaceState(next, '');
  }
  const guide = useMemo(() => guideOf(() => goTo('journey')), []);
  const standalone = isJourneyPlace(place) ? <Journey place={place} goTo={goTo} /> : <StandardGame />;
  return (
    <GUIDE.Provider value={guide}>
      {assignment ? <AssignmentScreen route="" code={assignment} lms={lms} /> : standalone}
    </GUIDE.Provider>
  );
}

startSound(
  async (name) => {
    const [, encoded = ''] = sounds[`../public/sounds/${name}.wav`]?.split(',') ?? [];
    return base64.decode(encoded).slice().buffer;
  },
  () => settings().muted,
);
void openRecords().then(async () => {
  const lms = tag?.hasAttribute('data-scorm') ? await startVisit() : undefined;
  startPage();
  render(
    <>
      {/* An LMS keeps his place, whatever the device can store. */}
      {!(lms instanceof Lms) && <StorageNotice />}
      <OneFileGame lms={lms} />
    </>,
    document.getElementById('app') as HTMLElement,
  );
});
