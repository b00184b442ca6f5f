import type { VNode } from 'preact';
import { counted, formatDuration } from '../core/text';
import type { Listing, RouteProps } from '../games/listing';
import {
  currentPlayer,
  listPlayers,
  loadStore,
  type Player,
  type Result,
  watchResults,
} from '../records/records';
import { useStored } from '../ui/use-stored';
import { GAMES } from '../games/games';
import { PageScreen } from './page-screen';
import { PlayerTag } from '../ui/players/player-tag';

const DAY = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

interface Scores {
  game: Listing;
  players: Player[];
  totals: { player: Player; points: number; games: number }[];
  tables: [table: string, top: Result[]][];
}

async function loadScores(game: Listing): Promise<Scores> {
  const players = await listPlayers();
  const { bestResults, tablesOf, totalOf } = await loadStore();
  const names = [...new Set([game.mainTable, ...(await tablesOf(game.id))])];
  const [totals, tables] = await Promise.all([
    Promise.all(players.map(async (player) => ({ player, ...(await totalOf(player.id, game.id)) }))),
    Promise.all(
      names.map(async (name): Promise<[string, Result[]]> => [name, await bestResults(game.id, name)]),
    ),
  ]);
  return {
    game,
    players,
    totals: totals.filter(({ points }) => points).sort((a, b) => b.points - a.points),
    tables: tables.filter(([, top]) => top.length),
  };
}

function TopTen({ game, players, table, top }: Scores & { table: string; top: Result[] }): VNode {
  return (
    <table class="top-ten">
      <caption>{game.tableName(table)}</caption>
      <thead>
        <tr>
          {['Place', 'Who', 'Result', 'Time', 'Date'].map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {top.map((result, index) => (
          <tr key={result.id} class={result.playerId === currentPlayer().id ? 'own' : undefined}>
            <td>
              <b>{index + 1}</b>
            </td>
            <td>
              <PlayerTag player={players.find(({ id }) => id === result.playerId)} />
            </td>
            <td>{game.describeResult(result)}</td>
            <td>{formatDuration(result.seconds, game.timeDecimals)}</td>
            <td>{DAY.format(result.date)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function GameScores({ scores }: { scores: Scores }): VNode {
  const { game, totals, tables } = scores;
  return (
    <section class="panel stack" aria-label={game.name}>
      <div class="row">
        <div class="thumbnail">
          <game.Picture />
        </div>
        <h2>{game.name}</h2>
        <a class="button primary" href={`#/${game.id}`} aria-label={`Play ${game.name}`}>
          Play
        </a>
      </div>
      {tables.map(([table, top]) => (
        <TopTen key={table} {...scores} table={table} top={top} />
      ))}
      {!tables.length && <p>The top 10 is empty. Press Play and take first place!</p>}
      {totals.length > 0 && (
        <>
          <h3>Lifetime totals</h3>
          <ul class="row plain-list lifetime">
            {totals.map(({ player, points, games }) => (
              <li key={player.id}>
                <PlayerTag player={player} /> <b>{game.describeTotal(points)}</b> in {counted(games, 'game')}
              </li>
            ))}
          </ul>
        </>
      )}
    </section>
  );
}

/** Every game's scores, or with a game's id as `path` that game's alone. */
export function ResultsScreen({ path }: RouteProps): VNode {
  const only = GAMES.find(({ id }) => id === path);
  const shown = useStored(
    () => Promise.all((only ? [only] : GAMES).map(loadScores)),
    [{ watch: watchResults }],
    [only],
  );
  return (
    <PageScreen title="Results">
      <nav class="row spread">
        {[undefined, ...GAMES].map((game) => (
          <a
            key={game?.id}
            class="button"
            href={game ? `#/results/${game.id}` : '#/results'}
            aria-current={game === only && 'page'}
          >
            {game?.name ?? 'All games'}
          </a>
        ))}
      </nav>
      {shown?.map((scores) => (
        <GameScores key={scores.game.id} scores={scores} />
      ))}
    </PageScreen>
  );
}
