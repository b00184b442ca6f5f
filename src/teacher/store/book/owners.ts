// Whose each code is. Where the clues fit two students, or only come near one, she is asked.
import { fold } from '../../../core/text';
import {
  type Fact,
  type Facts,
  keyOf,
  NOBODY,
  type SenderRecord,
  type Signature,
  type Submission,
} from './facts';
import { distinct, groupsOf, indexOf, remembered } from './groups';
import { nameKey } from './names';
import { type People, peopleOf, type Student } from './people';
import { type Roll, rollOf } from './roll';

type Sender = Fact<SenderRecord>;
/** Undefined while she has to be asked. */
export type Owner = Student | typeof NOBODY | undefined;

/** What is known before any submission is read. */
export interface Senders extends People {
  roll: Roll;
  /** Of what one player sent under one signature. */
  ownerOf(sender: Sender, player: string): Owner;
  /** Of one submission, if she has said. */
  answerFor(key: string): Owner;
  sendersOf(student: Student): Sender[];
  /** Those who may have a code that is open to question, or damaged and not sent again. */
  doubtful(): Sender[];
}

function only(owners: Owner[]): Owner {
  return owners.every((owner) => owner === owners[0]) ? owners[0] : undefined;
}

const playerKey = ({ nickname }: Signature, player: string): string =>
  player && `${player} ${fold(nickname)}`;

export function sendersIn(facts: Omit<Facts, 'submissions' | 'assignments'>): Senders {
  const people = peopleOf(facts);
  const roll = rollOf(people);
  const answers = facts.matches.flatMap((match) => {
    const [student, [named, rival]] = [people.studentOf(match.studentId), roll.named(match)];
    // A stranger stops being one when his class is added.
    const isStranger =
      match.studentId === NOBODY && !(named && !rival && named.records[0].added > match.date);
    return student || isStranger ? { ...match, owner: (student ?? NOBODY) as Owner } : [];
  });
  const answersBy = indexOf(answers, (match) => [
    match.id,
    `${match.id.split('/')[0]} ${match.player}`,
    playerKey(match, match.player),
    match.email,
    `name ${nameKey(match.name)}`,
    `nickname ${fold(match.nickname)}`,
  ]);
  const answered = (key: string): Owner[] => answersBy(key).map(({ owner }) => owner);
  const withNickname = indexOf(facts.senders, ({ nickname }) => [fold(nickname)]);
  const isOnlyHis = (name: string, owner: Owner): boolean => roll.fitting(name).every((one) => one === owner);

  /** By her answer for this very sender and player, or by the roster. */
  function plainOwner(sender: Sender, player: string): Owner {
    const own = answers.length > 0 ? answered(`${sender.id} ${player}`) : [];
    return only(own.length > 0 ? own : [...roll.named(sender), ...roll.rivals(sender)]);
  }

  /** By her answers, and by other codes that the roster settled. */
  function knownUnder(sender: Sender, player?: string): Owner[] {
    const others = withNickname(fold(sender.nickname)).flatMap((other) =>
      other.players.filter((one) => one === (player ?? one)).flatMap((one) => plainOwner(other, one) ?? []),
    );
    return [...others, ...answered(player ? playerKey(sender, player) : `nickname ${fold(sender.nickname)}`)];
  }
  const knownByNickname = remembered((sender: Sender) => only(knownUnder(sender)));

  /** A nickname stands in for the player that an old code does not tell, unless two used it in that assignment. */
  function byNickname(sender: Sender, player: string): Owner {
    const owner = knownByNickname(sender);
    if (owner === undefined || !isOnlyHis(sender.nickname, owner)) return undefined;
    if (!player.includes('/')) return roll.fitting(sender.nickname).length > 0 ? owner : undefined;
    const start = player.slice(0, player.indexOf('/') + 1);
    const players = withNickname(fold(sender.nickname)).flatMap((other) => other.players);
    return players.some((other) => other.startsWith(start) && other !== player) ? undefined : owner;
  }

  function ownerOf(sender: Sender, player: string): Owner {
    const plain = plainOwner(sender, player);
    if (plain !== undefined || answered(`${sender.id} ${player}`).length > 0) return plain;
    if (roll.rivals(sender).length > 0) return undefined;
    const [named, name] = [roll.named(sender), nameKey(sender.name)];
    const byName = name ? only(answered(`name ${name}`)) : undefined;
    const fits = (owner: Owner): boolean => {
      if (!owner) return owner === NOBODY && named.length === 0;
      return named.length > 0 ? named.includes(owner) : owner === byName || !roll.contradicts(sender, owner);
    };
    const byPlayer = player ? knownUnder(sender, player) : [];
    const byEmail = named.length > 1 && !name ? undefined : only(answered(sender.email));
    // An email that is new to the desk may be a stranger's, whatever name or nickname is beside it.
    const isLoose = byPlayer.length === 0 && !sender.email;
    return [
      only(byPlayer),
      named.length === 0 || byEmail === byName ? byEmail : undefined,
      isLoose && isOnlyHis(name, byName) ? byName : undefined,
      byPlayer.length === 0 ? only(roll.byWholeName(sender.nickname)) : undefined,
      isLoose ? byNickname(sender, player) : undefined,
    ].find(fits);
  }

  const ownersOf = remembered((sender: Sender) =>
    distinct(sender.players.map((player) => ownerOf(sender, player))),
  );
  const sentBy = indexOf(facts.senders, (sender) => ownersOf(sender).map((owner) => (owner ? owner.id : '')));
  const sendersOf = ({ id }: Student): Sender[] => sentBy(id);

  function isDoubtful(sender: Sender): boolean {
    const [owner] = ownersOf(sender);
    if (owner === undefined || ownersOf(sender).length > 1) return true;
    if (sender.players.includes('')) {
      const sound = owner ? sendersOf(owner).filter(({ players }) => !players.includes('')) : [];
      return sender.assignments.some((id) => !sound.some(({ assignments }) => assignments.includes(id)));
    }
    // One player under two students' names may be one code that both sent.
    return withPlayer(sender).some((other) => ownersOf(other).some((one) => one !== owner));
  }
  const sharing = remembered((nickname: string) => indexOf(withNickname(nickname), ({ players }) => players));
  const withPlayer = (sender: Sender): Sender[] => sender.players.flatMap(sharing(fold(sender.nickname)));

  return {
    ...people,
    roll,
    ownerOf,
    answerFor: (key) => answered(key)[0],
    sendersOf,
    doubtful: () => facts.senders.filter(isDoubtful),
  };
}

/** The codes of one sender and player that are nobody's yet. */
export interface Question {
  submissions: [Submission, ...Submission[]];
  /** Whoever has not turned the first of them in comes first. */
  likely: Student[];
  /** The likeliest has turned it in already. */
  isTaken: boolean;
}

export interface Sorted {
  owners: Map<Submission, Owner>;
  questions: Question[];
  /** Less those whose student has since sent a sound one. */
  damaged: Question[];
}

export function sortOut({ senders, submissions }: Facts, known: Senders): Sorted {
  const byId = new Map(senders.map((sender) => [sender.id, sender]));
  const owners = new Map<Submission, Owner>();
  for (const one of submissions) {
    const sender = byId.get(one.senderId);
    owners.set(one, known.answerFor(keyOf(one)) ?? (sender && known.ownerOf(sender, one.player)));
  }
  const copiesOf = indexOf(submissions, ({ id }) => [id]);
  const isCopied = (one: Submission): boolean =>
    distinct(copiesOf(one.id).flatMap((copy) => owners.get(copy) || [])).length > 1;
  const copied = submissions.filter((one) => copiesOf(one.id).length > 1 && isCopied(one));
  for (const one of copied) owners.set(one, known.answerFor(keyOf(one)));

  const hasSent = (student: Student, assignmentId: string): boolean =>
    known
      .sendersOf(student)
      .some(({ players, assignments }) => players[0] && assignments.includes(assignmentId));
  const questionOf = (own: Question['submissions']): Question => {
    const [first] = own;
    const owner = owners.get(first);
    const hasOwn = (student: Student): boolean =>
      !copied.includes(first) && hasSent(student, first.assignmentId);
    const likely = [...(owner ? [owner] : known.roll.likely(first))].sort(
      (a, b) => Number(hasOwn(a)) - Number(hasOwn(b)),
    );
    return { submissions: own, likely, isTaken: likely.slice(0, 1).some(hasOwn) };
  };
  const open = submissions.filter(
    (one) => known.classes.length > 0 && one.player && owners.get(one) === undefined,
  );
  return {
    owners,
    questions: groupsOf(open, ({ senderId, player }) => [`${senderId} ${player}`]).map(questionOf),
    damaged: submissions
      .filter(({ player }) => !player)
      .map((one) => questionOf([one]))
      .filter(({ likely, isTaken }) => !(isTaken && likely.length === 1)),
  };
}
