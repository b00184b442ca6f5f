// What is painted once for a size of field, and then only copied.
import { paintSprite, pathOf, releaseCanvas, type Sprite } from '../../../platform/paint';
import { type Deck, type Face, NO_PICTURE } from '../decks/deck';
import { type CardSize, cardSize } from '../rules/card-size';
import { canJoin } from '../rules/dealing';
import { promptOf } from '../rules/meanings';
import { SPECIAL_CARDS } from '../rules/picture-words';
import type { Alert, Card, FieldSize, State } from '../rules/types';
import { markCard, paintCard, paintCardBack, type Shown } from './card-art';
import { paintLabel } from './lettering';

const ALERT_COLORS = { GREAT: '#5cffc0', OK: '#ffd54a', BAD: '#ff8fa0' };
const CARDS_AHEAD = 2;

export interface Sprites {
  field: FieldSize;
  density: number;
  untimed: boolean;
  back: Sprite;
  flake: Sprite;
  heart: Sprite;
  sizeOf(word: string): CardSize;
  frontOf(card: Card): Sprite;
  /** A lost meaning with its answer. */
  answerOf(card: Card): Sprite;
  /** "GREAT", "+", "1", "9", "0". */
  scoreOf(alert: Alert, points: number): Sprite[];
  /** Does half the painting of one of the cards that are likely to come next. False if all are ready. */
  paintAhead(): boolean;
}

function paintSnowflake(density: number): Sprite {
  return paintSprite(28, 28, density, (context) => {
    context.translate(14, 14);
    context.strokeStyle = '#d9f4ff';
    context.lineWidth = 2;
    for (let arm = 0; arm < 6; arm++) {
      context.rotate(Math.PI / 3);
      context.stroke(pathOf('M0 0v13M-4 11l4-4 4 4'));
    }
  });
}

export function paintSprites(state: State, deck: Deck, density: number): Sprites {
  const { field } = state;
  const fronts = new WeakMap<Card, { sprite: Sprite; marks: string }>();
  const ahead = new Map<string, Sprite>();
  // A browser puts off painting a canvas until it is first copied.
  const scrap = paintSprite(1, 1, 1, () => undefined).image.getContext('2d');
  function finished(sprite: Sprite): Sprite {
    scrap?.clearRect(0, 0, 1, 1);
    scrap?.drawImage(sprite.image, 0, 0);
    return sprite;
  }

  /** An untimed card has the table to itself, and is larger where there is room. */
  function sizeOf(word: string): CardSize {
    const size = cardSize(word, state);
    if (!state.untimed) return size;
    const { width, height, textScale } = field;
    if (!size.isCompact) return cardSize(word, { ...state, field: { ...field, textScale: textScale * 1.4 } });
    const scale = Math.max(1, Math.min(1.6, (width * 0.9) / size.width, (height - 60) / size.height));
    return cardSize(word, { ...state, field: { ...field, textScale: textScale * scale } });
  }

  function faceOf({ kind, word, prompt }: Shown): Face {
    if (prompt) return { picture: prompt.picture };
    return kind === 'plain' ? (deck.faceOf(word) ?? { picture: NO_PICTURE }) : SPECIAL_CARDS[kind];
  }

  const paint = (card: Shown, answer?: string): Sprite =>
    paintCard(card, faceOf(card), sizeOf(card.word), density, answer);
  const marksOf = (card: Shown): string =>
    card.typed > 0 || card.isShown ? `${card.letters}/${card.typed}` : '';

  function frontOf(card: Card): Sprite {
    let front = fronts.get(card);
    if (!front) {
      const ready = card.kind === 'plain' ? ahead.get(card.word) : undefined;
      if (ready) ahead.delete(card.word);
      fronts.set(
        card,
        (front = ready ? { sprite: ready, marks: '' } : { sprite: paint(card), marks: marksOf(card) }),
      );
    }
    const context = front.marks === marksOf(card) ? null : front.sprite.image.getContext('2d');
    if (context) markCard(context, card, faceOf(card), sizeOf(card.word));
    front.marks = marksOf(card);
    return front.sprite;
  }

  let unfinished: Sprite | undefined;
  function paintAhead(): boolean {
    if (unfinished) {
      finished(unfinished);
      unfinished = undefined;
      return true;
    }
    const next = [
      state.pile.find((word) => canJoin(state, word)) ?? [],
      state.pile.slice(0, CARDS_AHEAD),
    ].flat();
    for (const [word, { image }] of ahead)
      if (!next.includes(word) && ahead.delete(word)) releaseCanvas(image);
    const word = next.find((one) => !ahead.has(one));
    if (word === undefined) return false;
    const card: Shown = { kind: 'plain', word, letters: '', typed: 0, prompt: promptOf(state, word) };
    ahead.set(word, (unfinished = paint(card)));
    return true;
  }

  const usual = sizeOf('middle');
  const labels = new Map(
    [...Object.entries(ALERT_COLORS), ...[...'+0123456789'].map((sign) => [sign, '#fff'] as const)].map(
      ([text, color]) => [text, finished(paintLabel(text, color, usual.fontSize * 1.2, density))],
    ),
  );
  return {
    field,
    density,
    untimed: state.untimed,
    back: finished(paintCardBack(usual, density)),
    flake: paintSnowflake(density),
    heart: finished(paintLabel('💔', '#fff', usual.fontSize * 2.4, density)),
    sizeOf,
    frontOf,
    answerOf: (card) => paint(card, card.prompt?.label),
    scoreOf: (alert, points) => [alert, ...`+${points}`].flatMap((text) => labels.get(text) ?? []),
    paintAhead,
  };
}
