import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Opened } from '../../assignments/open-assignment';
import { isJustGame } from '../../assignments/types';
import { GAMES } from '../../games/games';
import { Choice } from '../../ui/choice';
import { CopyBox } from '../../ui/copy-box';
import { useLoaded } from '../../ui/use-loaded';
import { useStored } from '../../ui/use-stored';
import { BeforeSwitch, WhoAndWhen } from '../gradebook/who-and-when';
import { Card } from '../kit/card';
import { Fold } from '../kit/fold';
import { DESK_ICONS } from '../kit/icons';
import { prepared, toppedOf } from '../lists/draft';
import { readMadeList } from '../lists/stored-draft';
import { deskOptions } from '../store/options';
import { AfterCard } from './after-card';
import { linkTo, siteOf } from '../site';
import { JustTheGame, Undecided, WAYS } from './ways';
import './handout.css';

const NAMED_PARTS = 12;
const WAY_OPTIONS = WAYS.map(({ id, name }) => [id, name] as const);
const GAME_LINKS = GAMES.flatMap(({ name, links = [] }) => (links[0] ? { name, ...links[0] } : []));

export function HandOut({ opened }: { opened: Opened }): VNode | undefined {
  const { code, lesson, assignment } = opened;
  const options = useStored(deskOptions.read, [deskOptions], []);
  // A press shows at once, without waiting for storage.
  const [chosen, setChosen] = useState('');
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
  const site = siteOf(options);
  const link = linkTo(site, opened);
  const isGame = isJustGame(assignment);
  const way = chosen || options.way;
  const Way = isGame ? JustTheGame : (WAYS.find(({ id }) => id === way)?.Way ?? Undecided);
  return (
    <div class="stack">
      {leftOut && <p class="desk-note">Flagged, and so left out: {leftOut}. To add them, choose Edit.</p>}
      <BeforeSwitch id={lesson.id} />
      <div class="desk-way">
        {!isGame && (
          <Choice
            label="How do your students get work?"
            options={WAY_OPTIONS}
            value={way}
            onChange={(id) => (setChosen(id), deskOptions.change({ way: id }))}
          />
        )}
        <a class="button" href={linkTo('', opened)} target="_blank">
          Try it as a student
        </a>
      </div>
      <Way {...{ opened, site, link }} />
      <WhoAndWhen id={lesson.id} />
      <Fold title="More with this list">
        <div class="desk-pair">
          <AfterCard opened={opened} />
          {GAME_LINKS.filter(({ route }) => !link.includes(`#/${route}/`)).map(({ name, route, line }) => (
            <Card key={route} title={`Play it in ${name}`} badge={DESK_ICONS.cards}>
              <p class="quiet">{line}</p>
              <CopyBox label={`${name} link`} action="Copy game link" text={`${site}#/${route}/${code}`} />
              <a class="button" href={`#/${route}/${code}`} target="_blank">
                {`Try ${name}`}
              </a>
            </Card>
          ))}
        </div>
      </Fold>
    </div>
  );
}
