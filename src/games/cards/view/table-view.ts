import { drawSprite, type Sprite } from '../../../platform/paint';
import type { Frame } from '../../../ui/field';
import type { Deck, Face } from '../decks/deck';
import { type CardSize, cardSize } from '../rules/card-size';
import { SPECIAL_CARDS } from '../rules/picture-words';
import { leftOf } from '../rules/seating';
import type { Card, FieldSize, GameEvent, State } from '../rules/types';
import { INK, markCard, paintCard, paintCardBack, paintLabel, paintSnowflake } from './card-art';
import { burst, drawEmbers, drawSnow, type Effect, flipAway, flyToScore, heartbreak } from './effects';

const ALERT_COLOURS = { GREAT: '#00703c', OK: '#8a5200', BAD: '#b3123a' };
const NO_PICTURE = { picture: '🌟' };
const TURN_UP_TICKS = 8;

export interface TableView {
  show(event: GameEvent): void;
  draw(frame: Frame): void;
}

/** What is painted once for a size of field, and then only copied. */
interface Art {
  field: FieldSize;
  density: number;
  back: Sprite;
  flake: Sprite;
  fronts: WeakMap<Card, { sprite: Sprite; typed: number }>;
}

/** From 0 to 3. Only a streak that earns a bonus heats up. */
export function streakHeat({ alert, streak }: State): number {
  return alert === 'BAD' ? 0 : Math.min(3, Math.floor(streak / 3));
}

/** Draws what moves. The table itself is still, so it is left to the page. */
export function createTableView(state: State, deck: Deck): TableView {
  const unseen: GameEvent[] = [];
  let effects: (Effect & { start: number })[] = [];
  let art: Art | undefined;

  /** An untimed card has the table to itself, and is larger where there is room. */
  function sizeOf(word: string): CardSize {
    const { field, untimed } = state;
    const size = cardSize(word, field);
    return untimed && !size.isCompact ? cardSize(word, { ...field, textScale: field.textScale * 1.6 }) : size;
  }

  function artFor({ density }: Frame): Art {
    const { field } = state;
    if (art?.field === field && art.density === density) return art;
    const back = paintCardBack(sizeOf('middling'), density);
    return (art = { field, density, back, flake: paintSnowflake(density), fronts: new WeakMap() });
  }

  function faceOf(card: Card): Face {
    return card.kind === 'plain' ? (deck.faceOf(card.word) ?? NO_PICTURE) : SPECIAL_CARDS[card.kind];
  }

  function spriteOf(card: Card, frame: Frame): Sprite {
    const { fronts, density } = artFor(frame);
    const known = fronts.get(card);
    if (known?.typed === card.typed) return known.sprite;
    const size = sizeOf(card.word);
    if (known) markCard(known.sprite, card, faceOf(card), size);
    const sprite = known?.sprite ?? paintCard(card, faceOf(card), size, density);
    fronts.set(card, { sprite, typed: card.typed });
    return sprite;
  }

  function placeOf(card: Card, sprite: Sprite, frame: Frame): [x: number, y: number] {
    if (state.untimed)
      return [(frame.width - sprite.width) / 2, Math.max(40, (frame.height - sprite.height) / 2)];
    return [leftOf(card, state.field, state.freeze > 0 || state.isOver ? 0 : frame.between), card.y];
  }

  function effectsOf(event: GameEvent, frame: Frame): Effect[] {
    if (event.type !== 'taken' && event.type !== 'lost') return [];
    const { density } = frame;
    const size = sizeOf(event.card.word);
    const front = spriteOf(event.card, frame);
    const [left, top] = placeOf(event.card, front, frame);
    const [x, y] = [left + size.width / 2, top + size.height / 2];
    if (event.type !== 'taken') return [heartbreak(paintLabel('💔', INK, size.fontSize * 2.4, density), y)];
    const heat = streakHeat(state);
    const text = `${event.alert} +${event.points}`;
    const bits = frame.calm || event.alert === 'BAD' ? 0 : (12 + heat * 6) * frame.detail;
    return [
      burst(x, y, bits, heat > 0),
      flipAway(front, artFor(frame).back, x, y),
      // It is the card's left edge, with its first letter, that decides the zone.
      flyToScore(
        paintLabel(text, ALERT_COLOURS[event.alert], size.fontSize * 1.25, density),
        state.untimed ? x : left,
        y,
      ),
    ];
  }

  function drawCard(card: Card, frame: Frame): void {
    const { context, density } = frame;
    const sprite = spriteOf(card, frame);
    const [x, y] = placeOf(card, sprite, frame);
    const isTurningUp = card.age < TURN_UP_TICKS && !(frame.calm || state.untimed || state.freeze > 0);
    if (isTurningUp) {
      context.drawImage(sprite.image, x, y, (sprite.width * (card.age + 1)) / TURN_UP_TICKS, sprite.height);
    } else {
      // Whole device pixels keep the type crisp, and make the copy cheap.
      drawSprite(context, sprite, Math.round(x * density) / density, Math.round(y * density) / density);
    }
  }

  return {
    show: (event) => unseen.push(event),
    draw(frame) {
      const { context, time } = frame;
      context.clearRect(0, 0, frame.width, frame.height);
      for (const event of unseen.splice(0)) {
        effects.push(...effectsOf(event, frame).map((effect) => ({ ...effect, start: time })));
      }
      if (!frame.calm && state.freeze > 0) drawSnow(frame, artFor(frame).flake);
      else if (!frame.calm) drawEmbers(frame, streakHeat(state) * 12);
      effects = effects.filter(({ start, seconds }) => time - start < seconds);
      for (const effect of effects) {
        effect.draw(frame, (time - effect.start) / effect.seconds);
        context.globalAlpha = 1;
      }
      // Cards come last, so that nothing covers a word.
      for (const card of state.cards) drawCard(card, frame);
    },
  };
}
