import type { VNode } from 'preact';
import { ASSIGNMENT_ROUTE } from '../../assignments/routes';
import { GAMES } from '../../games/games';
import { CopyBox } from '../../ui/copy-box';
import { useLoaded } from '../../ui/use-loaded';
import { useStored } from '../../ui/use-stored';
import type { Opened } from '../../assignments/open-assignment';
import { Card } from '../kit/card';
import { DESK_ICONS } from '../kit/icons';
import { prepared, toppedOf } from '../lists/draft';
import { readMadeList } from '../lists/stored-draft';
import { deskOptions } from '../store/shelf';
import { AfterCard } from './after-card';
import { EmbedCard } from './embed-card';
import { FileCard } from './file-card';
import { QrCard } from './qr-card';
import { SiteField } from './site-field';
import './handout.css';

const LONGEST_SAFE_LINK = 2000;
const NAMED_PARTS = 12;
const EXTRAS = GAMES.flatMap(({ name, links = [] }) => (links[0] ? { name, ...links[0] } : []));

export function HandOut({ opened }: { opened: Opened }): VNode | undefined {
  const { code, lesson } = opened;
  const options = useStored(deskOptions.read, [deskOptions], []);
  const site = options?.site || location.href.replace(/[?#].*/, '');
  const link = `${site}#/${ASSIGNMENT_ROUTE}/${code}`;
  const leftOut = useLoaded(async () => {
    const flagged =
      (await readMadeList(lesson.id).then(prepared))?.parts.filter((part) => toppedOf(part).problem) ?? [];
    return (
      flagged
        .slice(0, NAMED_PARTS)
        .map(({ forms }) => forms.join('/'))
        .join(', ') + (flagged.length > NAMED_PARTS ? ' and more' : '')
    );
  }, [lesson.id]);
  if (!options) return undefined;
  return (
    <div class="desk-handout">
      <Card title="Send the link" badge={DESK_ICONS.link} class="desk-link">
        <CopyBox label="Assignment link" action="Copy link" text={link} />
        <p class="quiet">
          It opens straight into this assignment. At the end each student gets a turn-in code to send you:
          paste those under Results.
        </p>
        {leftOut && <p class="desk-note">Flagged, and so left out: {leftOut}. To add them, choose Edit.</p>}
        {link.length >= LONGEST_SAFE_LINK && (
          <p class="desk-note">This link is very long, and some apps will cut it short. The file is safer.</p>
        )}
        <a class="button" href={`#/${ASSIGNMENT_ROUTE}/${code}`} target="_blank">
          Try it as a student
        </a>
        <SiteField site={site} onChange={(address) => deskOptions.change({ site: address })} />
      </Card>
      <QrCard link={link} title={lesson.title} />
      <FileCard opened={opened} />
      <AfterCard opened={opened} />
      {EXTRAS.map(({ name, route, line }) => (
        <Card key={route} title={`Play it in ${name}`} badge={DESK_ICONS.cards}>
          <p class="quiet">{line}</p>
          <CopyBox label={`${name} link`} action="Copy game link" text={`${site}#/${route}/${code}`} />
          <a class="button" href={`#/${route}/${code}`} target="_blank">
            {`Try ${name}`}
          </a>
        </Card>
      ))}
      <EmbedCard link={link} title={lesson.title} />
    </div>
  );
}
