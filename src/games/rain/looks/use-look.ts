import { useLayoutEffect, useRef } from 'preact/hooks';
import { currentPlayer, optionsOf } from '../../../records/records';
import { late } from '../../../ui/lazy';
import { useStored } from '../../../ui/use-stored';
import { CHOICES, type Choices, type Look, PLAIN_LOOK } from './choices';

const catalog = late(() => import('./catalog'));

/** By player, so that the next screen opens in it, and not in the plain look. */
const lastChosen = new Map<string, Choices>();

export function useChoices(): Choices {
  const { id } = currentPlayer();
  const stored = optionsOf(CHOICES, '', id);
  useStored(async () => (lastChosen.set(id, await stored.read()), lastChosen.get(id)), [stored], [id]);
  return lastChosen.get(id) ?? CHOICES.defaults;
}

/** What the player wears. While `isLive`, nothing changes. */
export function useLook(isLive = false): Look {
  const choices = useChoices();
  const isPlain = choices.bucket === CHOICES.defaults.bucket && choices.sky === CHOICES.defaults.sky;
  useLayoutEffect(() => void (isPlain || catalog.load()), [isPlain]);
  const worn = useRef<Look | undefined>(undefined);
  if (!isLive || !worn.current) worn.current = catalog.value?.lookOf(choices) ?? PLAIN_LOOK;
  return worn.current;
}
