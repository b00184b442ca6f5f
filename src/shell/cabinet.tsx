import type { VNode } from 'preact';
import { formatDuration } from '../core/text';
import type { Listing } from '../games/listing';
import { areRecordsOpen, currentPlayer, loadStore, watchResults } from '../records/records';
import { useStored } from '../ui/use-stored';

/** The player's best in the game's main table, or else in another, or else their total. */
async function describeBest(game: Listing): Promise<string> {
  const { bestResults, tablesOf, totalOf } = await loadStore();
  const { id } = currentPlayer();
  for (const table of [game.mainTable, ...(await tablesOf(game.id))]) {
    const [best] = await bestResults(game.id, table, 1, id);
    const time = best && game.timeDecimals ? `, ${formatDuration(best.seconds, game.timeDecimals)}` : '';
    if (best) return `Best: ${game.describeResult(best)}${time}`;
  }
  const { points } = await totalOf(id, game.id);
  return points ? game.describeTotal(points) : 'Press to play';
}

/** A game on the menu, as an arcade machine. */
export function Cabinet({ game, hasFocus }: { game: Listing; hasFocus: boolean }): VNode {
  const { id } = game;
  const read = async (): Promise<string> => (areRecordsOpen() ? describeBest(game) : '');
  const best = useStored(read, [{ watch: watchResults }], [areRecordsOpen(), currentPlayer()]);
  return (
    <a
      class="cabinet"
      href={`#/${id}`}
      aria-labelledby={`${id}-name`}
      aria-describedby={`${id}-line ${id}-best`}
      data-focus={hasFocus || undefined}
    >
      <h2 id={`${id}-name`}>{game.name}</h2>
      <div class="cabinet-screen">
        <game.Picture />
      </div>
      <p id={`${id}-line`} class="cabinet-line">
        {game.line}
      </p>
      <svg class="cabinet-deck" viewBox="0 0 200 36" aria-hidden="true">
        <path d="M10 12h180l10 18v6H0v-6z" />
        <path d="M0 30h200v6H0zM32 23a12 4 0 100-.1M118 23h20M152 23h20" opacity=".35" fill="#000" />
        <g class="cabinet-stick">
          <path d="M44 23V8" stroke="#fff" stroke-width="3" />
          <circle cx="44" cy="7" r="7" fill="#f43f5e" />
        </g>
        <path d="M120 21a9 5 0 100-.1M148 21a9 5 0 100-.1" fill="#fff" stroke="#0006" />
      </svg>
      <p id={`${id}-best`} class="cabinet-best">
        {best}
      </p>
    </a>
  );
}
