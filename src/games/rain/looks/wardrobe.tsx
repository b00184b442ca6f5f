// Where buckets and skies are chosen, and where a new one is handed over.
import type { VNode } from 'preact';
import { useEffect, useId } from 'preact/hooks';
import { counted } from '../../../core/text';
import { playSound, prepareSounds } from '../../../platform/sound';
import { collectionOf, currentPlayer, optionsOf } from '../../../records/records';
import { announce } from '../../../ui/announce';
import { Dialog } from '../../../ui/dialog';
import { StarCount } from '../../../ui/stars';
import { useLoaded } from '../../../ui/use-loaded';
import { kindOf, nextSkin, type Skin, SKINS } from './catalog';
import { Portrait } from './portrait';
import { useChoices } from './use-look';
import { CHOICES, UNLOCKS_SEEN } from './choices';
import './wardrobe.css';

const SHELVES = [
  ['bucket', 'Buckets'],
  ['sky', 'Skies'],
] as const;

prepareSounds(['chime']);

function useWearing(): [isWorn: (skin: Skin) => boolean, wear: (skin: Skin) => void] {
  const choices = useChoices();
  return [
    (skin) => choices[kindOf(skin)] === skin.id,
    (skin) => void optionsOf(CHOICES).change({ [kindOf(skin)]: skin.id }),
  ];
}

function NextSkin({ stars }: { stars: number }): VNode | undefined {
  const next = nextSkin(stars);
  if (!next) return;
  const text = `${counted(next.stars - stars, 'more star')} for ${next.name}`;
  return (
    <div class="rain-next">
      <Portrait {...next.wears} />
      <p key={text}>
        {text}
        <progress value={stars} max={next.stars} aria-label={`Stars toward ${next.name}`} />
      </p>
      <StarCount stars={stars} of={next.stars} />
    </div>
  );
}

export function Chooser({ stars, onClose }: { stars: number; onClose(): void }): VNode {
  const [isWorn, wear] = useWearing();
  const group = useId();
  return (
    <Dialog title="Buckets and skies" class="rain-chooser" onClose={onClose}>
      <button class="button primary" data-focus onClick={onClose}>
        Done
      </button>
      <div class="stack">
        <NextSkin stars={stars} />
        <p class="quiet">Earn stars by filling the bucket on new parts, and in the Journey’s Checks.</p>
        {SHELVES.map(([kind, heading]) => (
          <fieldset key={kind} class="choice">
            <legend>{heading}</legend>
            <div>
              {SKINS.filter((skin) => kindOf(skin) === kind).map((skin) => (
                <label key={skin.id}>
                  <input
                    type="radio"
                    name={group + kind}
                    checked={isWorn(skin)}
                    disabled={skin.stars > stars}
                    onChange={() => wear(skin)}
                  />
                  <span>
                    <Portrait {...skin.wears} />
                    {skin.name} {skin.stars > stars && <StarCount stars={skin.stars} />}
                  </span>
                </label>
              ))}
            </div>
          </fieldset>
        ))}
      </div>
    </Dialog>
  );
}

function Unlocked({ skin, others }: { skin: Skin; others: number }): VNode {
  const [isWorn, wear] = useWearing();
  const news = `New ${kindOf(skin)}!`;
  useEffect(() => {
    announce(`${news} ${skin.name}.`);
    [1, 1.26, 1.5, 2, 1.5, 2].forEach((rate, note) => playSound('chime', { rate, delay: 0.7 + note * 0.11 }));
  }, []);
  return (
    <div class="rain-unlocked">
      <Portrait {...skin.wears} />
      <div>
        <h2>
          {news} <strong>{skin.name}</strong>
        </h2>
        {others > 0 && <p>And {others} more!</p>}
        <button class="button" onClick={() => wear(skin)}>
          <span key={String(isWorn(skin))}>{isWorn(skin) ? '✓ In use' : 'Use it'}</span>
        </button>
      </div>
    </div>
  );
}

/** An unlocking is shown once. It stays for as long as this screen does. */
export function PrizeCard({ stars }: { stars: number }): VNode | undefined {
  const seen = useLoaded(() => collectionOf(UNLOCKS_SEEN).read(), [currentPlayer().id]);
  const isNew = ({ id, stars: price }: Skin): boolean =>
    price > 0 && price <= stars && seen?.every((row) => row.id !== id) === true;
  const unlocked = SKINS.filter(isNew);
  const newest = unlocked.at(-1);
  useEffect(() => {
    if (newest) void collectionOf(UNLOCKS_SEEN).add(unlocked.map(({ id }) => ({ id, data: true })));
  }, [newest]);
  if (!seen) return;
  return newest ? (
    <Unlocked key={newest.id} skin={newest} others={unlocked.length - 1} />
  ) : (
    <NextSkin stars={stars} />
  );
}
