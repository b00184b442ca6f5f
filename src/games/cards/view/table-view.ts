import { copySprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { Deck } from '../decks/deck';
import { leftOf } from '../rules/seating';
import type { Card, GameEvent, State } from '../rules/types';
import {
  burst,
  drawEmbers,
  drawSnow,
  type Effect,
  flipAway,
  flyToScore,
  heartbreak,
  showAnswer,
} from './effects';
import { paintSprites, type Sprites } from './sprites';

const TURN_UP_TICKS = 8;
/** Cards are painted ahead one at a time, so that no frame pays for two, or for one and a deal. */
const PAINTING_GAP_SECONDS = 0.05;

export interface TableView {
  show(event: GameEvent): void;
  draw(frame: Frame): void;
}

/** From 0 to 3. Only a streak that earns a bonus heats up. */
export function streakHeat({ alert, streak }: State): number {
  return alert === 'BAD' ? 0 : Math.min(3, Math.floor(streak / 3));
}

/** Draws what moves. The table itself is still, so it is left to the page. */
export function createTableView(state: State, deck: Deck): TableView {
  const unseen: GameEvent[] = [];
  let effects: (Effect & { start: number })[] = [];
  let painted: Sprites | undefined;
  let paintAheadAt = Infinity;

  function spritesFor({ density }: Frame): Sprites {
    if (painted?.field !== state.field || painted.density !== density || painted.untimed !== state.untimed)
      painted = paintSprites(state, deck, density);
    return painted;
  }

  const isStill = (): boolean => state.freeze > 0 || state.hold > 0 || state.isOver;

  function placeOf(card: Card, frame: Frame): [x: number, y: number] {
    if (!state.untimed) return [leftOf(card, state.field, isStill() ? 0 : frame.between), card.y];
    const { width, height } = spritesFor(frame).sizeOf(card.word);
    return [(frame.width - width) / 2, Math.max(44, (frame.height - height) / 2)];
  }

  function effectsOf(event: GameEvent, frame: Frame): Effect[] {
    if (event.type !== 'taken' && event.type !== 'lost' && event.type !== 'passed') return [];
    const { card } = event;
    const sprites = spritesFor(frame);
    const size = sprites.sizeOf(card.word);
    const [left, top] = placeOf(card, frame);
    const [x, y] = [left + size.width / 2, top + size.height / 2];
    if (event.type !== 'taken') {
      if (card.prompt) return [showAnswer(sprites.answerOf(card), top)];
      return event.type === 'lost' ? [heartbreak(sprites.heart, y)] : [];
    }
    const heat = streakHeat(state);
    const bits = frame.calm || event.alert === 'BAD' ? 0 : (12 + heat * 6) * frame.detail;
    return [
      flipAway(sprites.frontOf(card), sprites.back, left, top),
      burst(x, y, bits, heat > 0),
      // It is the card's left edge, with its first letter, that decides the zone.
      flyToScore(sprites.scoreOf(event.alert, event.points), state.untimed ? x : left, y),
    ];
  }

  function drawCard(card: Card, frame: Frame): void {
    const { context, density } = frame;
    const sprite = spritesFor(frame).frontOf(card);
    const [x, y] = placeOf(card, frame);
    if (card.age < TURN_UP_TICKS && !(frame.calm || state.untimed || isStill())) {
      context.drawImage(sprite.image, x, y, (sprite.width * (card.age + 1)) / TURN_UP_TICKS, sprite.height);
    } else copySprite(context, sprite, x, y, density);
  }

  function drawEffects(frame: Frame, onTop: boolean): void {
    for (const effect of effects) {
      if (Boolean(effect.isOnTop) === onTop) effect.draw(frame, (frame.time - effect.start) / effect.seconds);
      frame.context.globalAlpha = 1;
    }
  }

  return {
    show: (event) => unseen.push(event),
    draw(frame) {
      const { context, time } = frame;
      const sprites = spritesFor(frame);
      context.clearRect(0, 0, frame.width, frame.height);
      const events = unseen.splice(0);
      if (events.some(({ type }) => type === 'dealt')) paintAheadAt = time + PAINTING_GAP_SECONDS;
      if (time >= paintAheadAt) paintAheadAt = sprites.paintAhead() ? time + PAINTING_GAP_SECONDS : Infinity;
      for (const event of events) {
        effects.push(...effectsOf(event, frame).map((effect) => ({ ...effect, start: time })));
      }
      if (!frame.calm && state.freeze > 0) drawSnow(frame, sprites.flake);
      else if (!frame.calm) drawEmbers(frame, streakHeat(state) * 12);
      effects = effects.filter(({ start, seconds }) => time - start < seconds);
      // While cards move, nothing covers a word.
      drawEffects(frame, false);
      context.globalAlpha = state.hold > 0 ? 0.6 : 1;
      for (const card of state.cards) drawCard(card, frame);
      context.globalAlpha = 1;
      drawEffects(frame, true);
    },
  };
}
