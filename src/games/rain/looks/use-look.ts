import { useLayoutEffect, useState } from 'preact/hooks';
import { currentPlayer, optionsOf } from '../../../records/records';
import { CHOICES, choicesMade, type Look, PLAIN_LOOK } from './choices';

/** So that the next screen opens in it, and not in the plain look. */
let lastWorn: { playerId: string; look: Look } | undefined;

async function readLook(playerId: string): Promise<Look> {
  const choices = await optionsOf(CHOICES, '', playerId).read();
  const { bucket, sky } = CHOICES.defaults;
  if (choices.bucket === bucket && choices.sky === sky) return PLAIN_LOOK;
  return import('./catalog').then(({ lookOf }) => lookOf(choices)).catch(() => PLAIN_LOOK);
}

/** What the player wears. While `isLive`, nothing is fetched and nothing changes. */
export function useLook(isLive = false): Look {
  const playerId = currentPlayer().id;
  const [worn, setWorn] = useState(lastWorn);
  useLayoutEffect(() => {
    if (isLive) return;
    let isWanted = true;
    void readLook(playerId).then((look) => isWanted && setWorn((lastWorn = { playerId, look })));
    return () => (isWanted = false);
  }, [playerId, isLive, choicesMade.value]);
  return worn?.playerId === playerId ? worn.look : PLAIN_LOOK;
}
