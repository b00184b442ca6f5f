// Whose a code is. Where the clues fit two students, or only come near one, there is no verdict and she is asked.
import { fold } from '../../core/text';
import { type Match, NOBODY } from '../roster/marks';
import { nameKey, wordsOf } from '../roster/names';
import type { Student } from '../roster/roster';
import type { Collected } from '../store/collected';
import { type Clues, cluesOf } from './clues';

/** Two words that start alike for this long are worth suggesting: Sam and Samuel. */
const STEM_LETTERS = 3;

type Code = Pick<Collected, 'senders' | 'turnIn'>;

export interface Verdict {
  pupilId: string;
  /** The id of the earlier match that it rests on, or "" if the roster alone settles it. */
  via: string;
}

export interface Matcher {
  /** `isNicknameShared`: another player used this nickname in the same assignment, so it proves nothing. */
  verdict(code: Code, isNicknameShared: boolean): Verdict | undefined;
  /** Those whom it most resembles. */
  likely(code: Code): Student[];
  /** Those whom the text beside it names, however loosely. A first name before another last name names nobody. */
  named(code: Code): Student[];
}

function indexOf<Item>(items: Item[], keysOf: (item: Item) => string[]): (key: string) => Item[] {
  const index = new Map<string, Item[]>();
  for (const item of items)
    for (const key of new Set(keysOf(item))) if (key) index.set(key, [...(index.get(key) ?? []), item]);
  return (key) => index.get(key) ?? [];
}

function only(verdicts: Verdict[]): Verdict | undefined {
  return verdicts.every(({ pupilId }) => pupilId === verdicts[0]?.pupilId) ? verdicts[0] : undefined;
}

const stemOf = (word: string): string => word.slice(0, STEM_LETTERS);
const isWithin = (key: string, name: string): boolean =>
  key.split(' ').every((word) => name.split(' ').includes(word));
const startAlike = (one: string, other: string): boolean => one.startsWith(other) || other.startsWith(one);
const isNear = (one: string, other: string): boolean =>
  one === other || (Math.min(one.length, other.length) >= STEM_LETTERS && startAlike(one, other));
const onRoster = ({ id }: Student): Verdict => ({ pupilId: id, via: '' });

function nicknameOf({ turnIn }: Code): string {
  return fold(turnIn?.nickname ?? '');
}

/** What to remember of a code once it is known whose it is. */
export function matchOf(code: Code, pupilId: string, date: number): Match {
  const all = code.senders.map(cluesOf);
  // If two students sent it, neither line says who he is.
  const clues = new Set(all.map((one) => JSON.stringify(one))).size === 1 ? all.slice(0, 1) : [];
  return {
    version: 2,
    pupilId,
    emails: clues.flatMap(({ emails }) => emails),
    names: clues.flatMap(({ phrases }) => phrases.map(({ key }) => key)),
    nickname: nicknameOf(code),
    date,
  };
}

export function createMatcher(students: Student[], rows: { id: string; data: Match }[]): Matcher {
  const keys = new Map(students.map(({ id, name }) => [id, nameKey(name)]));
  const keyOf = (id: string): string => keys.get(id) ?? '';
  const matches = rows
    .map(({ id, data }) => ({ ...data, via: id }))
    .filter(({ pupilId }) => pupilId === NOBODY || keys.has(pupilId));
  const withEmail = indexOf(students, ({ email }) => [email]);
  const withName = indexOf(students, ({ id }) => [keyOf(id)]);
  const withStem = indexOf(students, ({ id }) => keyOf(id).split(' ').map(stemOf));
  const matchesOf = indexOf(matches, ({ pupilId }) => [`of ${pupilId}`]);
  const matchedEmail = indexOf(matches, ({ emails, date }) => (date > 0 ? emails : []));
  const matchedNickname = indexOf(matches, ({ nickname }) => [nickname]);
  const resembling = (key: string): Student[] => key.split(' ').flatMap((word) => withStem(stemOf(word)));
  const fitting = (key: string): Student[] => resembling(key).filter(({ id }) => isWithin(key, keyOf(id)));
  // Only a phrase that is like his own name stands for him: "Period Three" does not.
  const matchedName = indexOf(matches, ({ names, pupilId, date }) =>
    names.filter((key) => date > 0 && resembling(key).some(({ id }) => id === pupilId)),
  );

  function byEmail({ emails }: Clues): Verdict[] {
    const listed = emails.flatMap(withEmail).map(onRoster);
    // A stranger stops being one when his class is added.
    return [...listed, ...emails.flatMap(matchedEmail).filter(({ pupilId }) => pupilId !== NOBODY)];
  }

  function byName({ spans, phrases }: Clues): Verdict[] {
    const exact = spans.filter((key) => withName(key).length > 0);
    const whole = exact.filter((key) => !exact.some((other) => other !== key && isWithin(key, other)));
    if (whole.length > 0)
      return whole.flatMap((key) => (key.includes(' ') ? withName(key) : fitting(key))).map(onRoster);
    return phrases.flatMap(({ key }) => {
      const known = matchedName(key);
      return known.length > 0 ? [...known, ...fitting(key).map(onRoster)] : [];
    });
  }

  /** "Sam" may also be any Sam who has not shown another nickname yet. */
  function byNickname(nickname: string): Verdict | undefined {
    const known = matchedNickname(nickname);
    const unheard = fitting(nameKey(nickname)).filter(({ id }) => matchesOf(`of ${id}`).length === 0);
    return known.length > 0 ? only([...known, ...unheard.map(onRoster)]) : undefined;
  }

  /** Nothing beside the code may point to someone else. */
  function allows({ emails, phrases }: Clues, pupilId: string): boolean {
    const seen = matchesOf(`of ${pupilId}`);
    return (
      emails.every((email) => seen.some((match) => match.emails.includes(email))) &&
      phrases.every(
        ({ key, isCapitalised }) =>
          isWithin(key, keyOf(pupilId)) ||
          seen.some(({ names }) => names.includes(key)) ||
          !(isCapitalised || key.split(' ').some((word) => fitting(word).length > 0)),
      )
    );
  }

  /** As when he types his own first name on a friend's account. */
  function namesAnother({ phrases }: Clues, pupilId: string): boolean {
    const isHis = (key: string): boolean =>
      resembling(key).some(({ id }) => id === pupilId) ||
      matchesOf(`of ${pupilId}`).some(({ names }) => names.includes(key));
    const names = phrases.map(({ key }) => key).filter((key) => fitting(key).length > 0);
    return names.length > 0 && !names.some(isHis);
  }

  function verdictOf(clues: Clues, nicknamed: Verdict | undefined): Verdict | undefined {
    const [mailed, named] = [byEmail(clues), byName(clues)];
    const among = (some: Verdict[], others: Verdict[]): Verdict[] =>
      some.filter(({ pupilId }) => others.some((other) => other.pupilId === pupilId));
    const hasOtherEmail = ({ pupilId }: Verdict): boolean =>
      clues.emails.length > 0 && students.some(({ id, email }) => id === pupilId && email);
    if (mailed.length + named.length === 0) {
      const stranger = clues.emails.flatMap(matchedEmail)[0];
      return stranger ?? (nicknamed && allows(clues, nicknamed.pupilId) ? nicknamed : undefined);
    }
    if (mailed.length === 0 && named.some(hasOtherEmail)) return clues.emails.flatMap(matchedEmail)[0];
    if (named.length === 0 && mailed.every(({ pupilId }) => namesAnother(clues, pupilId))) return undefined;
    const fits = mailed.length > 0 && named.length > 0 ? among(mailed, named) : [...mailed, ...named];
    return only(fits) ?? (nicknamed && among([nicknamed], fits)[0]);
  }

  function pointedTo(lines: Clues[]): Student[] {
    const ids = new Set(
      lines.flatMap((clues) => [...byEmail(clues), ...byName(clues)]).map(({ pupilId }) => pupilId),
    );
    return students.filter(({ id }) => ids.has(id));
  }

  function likely(code: Code): Student[] {
    const pointed = pointedTo(code.senders.map(cluesOf));
    if (pointed.length > 0) return pointed;
    const scores = new Map<string, number>();
    const add = (id: string, points: number): unknown => scores.set(id, (scores.get(id) ?? 0) + points);
    const nickname = wordsOf(nicknameOf(code));
    const isHisName = (id: string): boolean =>
      keyOf(id)
        .split(' ')
        .some((own) => nickname.some((word) => isNear(word, own)));
    // A nickname that is only his name is as likely for a namesake who has not been heard from.
    for (const id of new Set(matchedNickname(nicknameOf(code)).map(({ pupilId }) => pupilId)))
      if (!isHisName(id)) add(id, 1);
    const words = wordsOf(
      [...code.senders.map((line) => line.replace(/@\S+/g, '')), nicknameOf(code)].join(' '),
    );
    for (const { id } of new Set(words.flatMap((word) => withStem(stemOf(word)))))
      for (const own of keyOf(id).split(' ')) add(id, Number(words.some((word) => isNear(word, own))));
    scores.delete(NOBODY);
    const best = Math.max(1, ...scores.values());
    return students.filter(({ id }) => scores.get(id) === best);
  }

  return {
    verdict(code, isNicknameShared) {
      const nicknamed = isNicknameShared ? undefined : byNickname(nicknameOf(code));
      const lines = code.senders.length > 0 ? code.senders : [''];
      const verdicts = lines.flatMap((line) => verdictOf(cluesOf(line), nicknamed) ?? []);
      // One code may have been sent by two students.
      return verdicts.length === lines.length ? only(verdicts) : undefined;
    },
    likely,
    named(code) {
      const lines = code.senders.map(cluesOf);
      const pointed = pointedTo(lines);
      if (pointed.length > 0) return pointed;
      const names = lines
        .flatMap(({ phrases, emails }) => [
          ...phrases.map(({ key }) => key),
          ...emails.map((email) => email.replace(/@.*/, '')),
        ])
        .map(wordsOf);
      return likely(code).filter(({ id }) => {
        const own = keyOf(id).split(' ');
        const alike = names.filter((words) => words.some((word) => own.some((his) => isNear(word, his))));
        return alike.length > 0 && alike.flat().every((word) => own.some((his) => startAlike(word, his)));
      });
    },
  };
}
