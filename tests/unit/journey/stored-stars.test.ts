import { expect, test } from 'vitest';
import { DAY } from '../../../src/learning/stars/history';
import { openArcade } from '../records/device';

test('a part that version 1 mastered keeps three stars, whatever another device adds later', async () => {
  const arcade = await openArcade();
  const { LEVELS } = await import('../../../src/games/rain/history');
  const { readStandings } = await import('../../../src/course/stars/read-standings');
  const played = (partId, day, isWon) => ({
    id: `${partId}/${day}`,
    date: day * DAY,
    data: { version: 1, partId, right: 10, wrong: isWon ? 0 : 12, missed: 0, isWon, fooledBy: [] },
  });
  const stars = async () =>
    Object.fromEntries([...(await readStandings())].map(([id, { stars }]) => [id, stars]));
  const levels = arcade.collectionOf(LEVELS);
  await levels.add([played('port', 1, true), played('man', 2, true), played('port', 5, true)]);
  expect(await stars()).toEqual({ port: 3, man: 1 });
  await levels.add([played('port', 3, false)]);
  expect(await stars()).toEqual({ port: 3, man: 1 });
});
