import { installDigBot } from '../browser/support/dig';
import { takeOverRain } from '../browser/support/rain';

/**
 * Takes over frames and seeds, and gives the page a bot for each game, to call once before each frame.
 * `window.realFrame` is the browser's own `requestAnimationFrame`.
 */
export async function installBots(page) {
  await page.addInitScript(() => (window.realFrame = requestAnimationFrame.bind(window)));
  await takeOverRain(page);
  await installDigBot(page);
  await page.addInitScript(() => {
    let field;
    window.look = () => {
      if (!field?.isConnected) field = [...document.querySelectorAll('canvas')].find((one) => one.peek?.());
      return field?.peek();
    };
    const steerTo = (share) =>
      field.parentNode.dispatchEvent(
        new PointerEvent('pointermove', { buttons: 1, clientX: share * innerWidth }),
      );
    let frames = 0;
    window.bots = {
      rain() {
        // A storm has no stages.
        const { play } = window.look().stage ?? window.look();
        const drop = play?.drops[play.caught.length];
        if (drop) steerTo(drop.isRight ? drop.lane : Number(drop.lane < 0.5));
      },
      build() {
        const { drops } = window.look().shower;
        const drop = drops.find(({ isRight, isDown }) => isRight && !isDown);
        if (drop) steerTo((drop.column + 0.5) / drops.length);
      },
      map: () => document.querySelector('.map-city').scrollBy(0, 8),
      dig: (every = 8) => frames++ % every === 0 && window.digBotStep(),
      // It stops short of the True Goal, as the fall is Descent's.
      tunnel(every = 24) {
        const { size, cells, at, dug } = window.look();
        const ways = {
          ArrowUp: -size,
          ArrowDown: size,
          ArrowLeft: at % size ? -1 : 0,
          ArrowRight: (at + 1) % size ? 1 : 0,
        };
        const key = Object.keys(ways).find(
          (way) => cells[at + ways[way]] === '.' && !dug.includes(at + ways[way]),
        );
        if (key && frames++ % every === 0) dispatchEvent(new KeyboardEvent('keydown', { key, code: key }));
      },
      cards(every = 6) {
        const { cards, isOver } = window.look();
        const card = cards.find(({ typed }) => typed > 0) ?? cards[0];
        // It lets cards gather, as a child under pressure does.
        if (isOver || !card || card.age < card.duration * 0.5 || frames++ % every !== 0) return;
        dispatchEvent(new KeyboardEvent('keydown', { key: card.letters[card.typed] }));
      },
    };
  });
}
