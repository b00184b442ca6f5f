import { afterEach, expect, test, vi } from 'vitest';
import { nextDetail, startFrameLoop } from '../../src/platform/frame-loop';

afterEach(() => vi.unstubAllGlobals());

/** Runs a frame at each of `times`, and returns how many ticks there have been after each. */
function ticksAfter(times, { pressesEvery = 0 } = {}) {
  let [frame, ticks, pressed] = [undefined, 0, false];
  vi.stubGlobal('requestAnimationFrame', (callback) => (frame = callback));
  startFrameLoop({ tick: () => (ticks++, (pressed = false)), draw() {}, hasInput: () => pressed });
  return times.map((time, index) => {
    pressed ||= pressesEvery > 0 && index % pressesEvery === 1;
    frame(time);
    return ticks;
  });
}
const frames = (hz, seconds) => Array.from({ length: hz * seconds + 1 }, (_, index) => (index * 1000) / hz);

test.each([30, 60, 120, 144])('a minute at %i Hz is 3,600 ticks, however often keys are pressed', (hz) => {
  expect(ticksAfter(frames(hz, 60)).at(-1)).toBe(3600);
  expect(ticksAfter(frames(hz, 60), { pressesEvery: 2 }).at(-1) - 3600).toBeLessThanOrEqual(1);
});

test('a press is taken in the next frame even at 120 Hz', () => {
  expect(ticksAfter(frames(120, 1))[1]).toBe(0);
  expect(ticksAfter(frames(120, 1), { pressesEvery: 50 })[1]).toBe(1);
});

test('an hour without frames, or a clock that goes back, brings no burst', () => {
  expect(ticksAfter([0, 3_600_000, 5])).toEqual([0, 15, 15]);
});

test('decoration thins out on slow frames, and returns on quick ones', () => {
  const after = (detail, hz, seconds) => frames(hz, seconds).reduce((now) => nextDetail(now, 1 / hz), detail);
  expect([after(1, 60, 5), after(1, 20, 5), after(0.2, 60, 30)]).toEqual([1, 0.2, 1]);
});
