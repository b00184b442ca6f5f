import * as v from 'valibot';
import type { OptionsKind } from '../../records/records';
import type { Slide } from './warm-up';

/** More than a term of daily warm-ups asks. */
const MOST_KEPT = 400;

/** The words that this device's warm-ups have asked about, oldest first. */
export const PRESENTED: OptionsKind<{ seen: string[] }> = {
  key: 'present/seen',
  owner: 'device',
  schema: v.object({ seen: v.array(v.string()) }),
  defaults: { seen: [] },
};

export function withSeen(seen: string[], slides: Slide[]): string[] {
  const asked = slides.flatMap((slide) =>
    'question' in slide && slide.question.kind !== 'typed' ? slide.question.subject : [],
  );
  return [...seen.filter((word) => !asked.includes(word)), ...asked].slice(-MOST_KEPT);
}
