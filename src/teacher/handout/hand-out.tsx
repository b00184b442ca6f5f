import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CopyBox } from '../../ui/copy-box';
import { useLoaded } from '../../ui/use-loaded';
import { assignmentPage, iframeSnippet } from '../../words/assignments/embedding';
import type { Opened } from '../../words/assignments/open-assignment';
import { Card } from '../card';
import { download } from '../download';
import { DESK_ICONS } from '../icons';
import { prepared, toppedOf } from '../list/draft';
import { readDraft } from '../storage';
import { QrCard } from './qr-card';
import './handout.css';

const LONGEST_SAFE_LINK = 2000;
const NAMED_ROOTS = 12;

const STEPS = [
  [
    'Google Classroom',
    'In Classwork, choose Create, then Assignment.',
    'Under Attach, choose Link and paste the link.',
    'Ask for hand-in codes in a private comment or a form.',
  ],
  [
    'Google Sites',
    'Choose Insert, then Embed, then Embed code.',
    'Paste the embed code, and choose Next and Insert.',
    'Drag the frame tall. Add the link too, as a frame may not keep a game.',
  ],
  [
    'Canvas',
    'Edit a page or an assignment, and open the HTML editor (</>).',
    'Paste the embed code, and save.',
    'Take hand-in codes by Text Entry.',
  ],
];

function FileCard({ opened: { code, lesson } }: { opened: Opened }): VNode {
  const [outcome, setOutcome] = useState('');
  async function save(): Promise<void> {
    const game = await fetch('rain.html')
      .then((response) => response.text())
      .catch(() => '');
    const page = assignmentPage(game, lesson.title, code);
    setOutcome(
      page
        ? `Look for ${download(lesson.title, '.html', 'text/html', page)} in your downloads.`
        : 'The game could not be fetched. Go online once, and try again.',
    );
  }
  return (
    <Card title="Save it as one file" badge={DESK_ICONS.file}>
      <p class="quiet">
        The whole game with your roots. It opens in a computer’s browser with no internet, from a shared drive
        or a USB stick.
      </p>
      <button class="button" onClick={save}>
        Download the HTML file
      </button>
      <p class="desk-note" role="status">
        {outcome}
      </p>
    </Card>
  );
}

export function HandOut({ opened }: { opened: Opened }): VNode {
  const { code, lesson } = opened;
  const site = location.href.replace(/[?#].*/, '');
  const link = `${site}#/play/${code}`;
  const leftOut = useLoaded(async () => {
    const flagged =
      (await readDraft(lesson.id).then(prepared))?.roots.filter((root) => toppedOf(root).problem) ?? [];
    return (
      flagged
        .slice(0, NAMED_ROOTS)
        .map(({ forms }) => forms.join('/'))
        .join(', ') + (flagged.length > NAMED_ROOTS ? ' and more' : '')
    );
  }, [lesson.id]);
  return (
    <div class="desk-handout">
      <Card title="Send the link" badge={DESK_ICONS.link} class="desk-link">
        <CopyBox label="Assignment link" action="Copy link" text={link} />
        <p class="quiet">
          It opens straight into this game. At the end each pupil gets a hand-in code to send you: paste those
          under Results.
        </p>
        {leftOut && <p class="desk-note">Flagged, and so left out: {leftOut}. To add them, choose Edit.</p>}
        {link.length >= LONGEST_SAFE_LINK && (
          <p class="desk-note">This link is very long, and some apps will cut it short. The file is safer.</p>
        )}
        {/^(localhost|127\.|\[::1)/.test(location.hostname) && (
          <p class="desk-note">
            This address works only on this computer. Hand out the file, or open the desk at your school’s
            address.
          </p>
        )}
        <a class="button" href={link} target="_blank">
          Try it as a pupil
        </a>
      </Card>
      <QrCard link={link} title={lesson.title} />
      <FileCard opened={opened} />
      <Card title="Put it on your class page" badge={DESK_ICONS.frame} class="desk-embed">
        <CopyBox label="Embed code" action="Copy embed code" text={iframeSnippet(link, lesson.title)} />
        <div>
          {STEPS.map(([name, ...steps]) => (
            <details key={name}>
              <summary>{name}</summary>
              <ol>
                {steps.map((step) => (
                  <li key={step}>{step}</li>
                ))}
              </ol>
            </details>
          ))}
        </div>
      </Card>
      <Card title="Play it in Card Rush" badge={DESK_ICONS.cards}>
        <p class="quiet">A typing race with the same words. It gives no hand-in code.</p>
        <CopyBox label="Card Rush link" action="Copy deck link" text={`${site}#/deck/${code}`} />
        <a class="button" href={`#/deck/${code}`} target="_blank">
          Try the deck
        </a>
      </Card>
    </div>
  );
}
