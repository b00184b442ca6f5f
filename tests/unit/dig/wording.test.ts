import { expect, test } from 'vitest';
import { raceLine, timeText } from '../../../src/games/dig/wording';

test('the margin over a ghost is the difference of the two times shown', () => {
  const hundredths = (text) => Number(text.replace(/\D/g, ''));
  for (let own = 120; own < 150; own++) {
    for (let ghost = 120; ghost < 150; ghost++) {
      const gap = Math.abs(hundredths(timeText(own / 60)) - hundredths(timeText(ghost / 60)));
      const [, margin = '0'] = raceLine(own / 60, ghost / 60, 'the ghost').match(/([\d.]+) s\b/) ?? [];
      expect(hundredths(margin)).toBe(gap);
    }
  }
  expect(raceLine(61 / 60, 62 / 60, 'the ghost')).toBe('You beat the ghost (0:01.03) by 0.01 s!');
});
