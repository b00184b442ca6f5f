import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { counted } from '../core/text';
import { type ImportPlan, type Offer, type Player, type Preview, settings } from '../records/records';
import { Dialog } from '../ui/dialog';
import { nameOf } from '../ui/players/player-tag';
import { Switch } from '../ui/switch';
import { TEXT_SIZES } from './text-sizes';

const tagOf = (player: Player): string => `${player.picture} ${nameOf(player)}`;

const OFFERS: Record<Offer['type'], (who: string) => string> = {
  guest: (who) => `Give this device’s guest scores and games to ${who}, for good`,
  twin: (who) => `${who} is on both devices. Join them into one player`,
  deleted: (who) => `${who} was deleted here. Bring them back`,
};

function additions({ players, results, entries, games, saves }: Preview): string[] {
  return [
    players.length && `${counted(players.length, 'player')}: ${players.map(nameOf).join(', ')}`,
    results && counted(results, 'result'),
    entries,
    ...games.map((game) => `Game in progress: ${game}`),
    saves && `${counted(saves, 'save')} (games in progress, settings, assignments)`,
  ].flatMap((line) => line || []);
}

function settingsChanges({ settings: after }: Preview): string[] {
  const now = settings();
  const sizeName = (scale: number): string | undefined => TEXT_SIZES.find(([size]) => size === scale)?.[1];
  return [
    now.textScale !== after.textScale &&
      `Text size changes from ${sizeName(now.textScale)} to ${sizeName(after.textScale)}.`,
    now.muted !== after.muted && `Sound is turned ${after.muted ? 'off' : 'on'}.`,
    now.calm !== after.calm && `Reduced motion is turned ${after.calm ? 'on' : 'off'}.`,
  ].filter((line) => line !== false);
}

function warnings(preview: Preview): string[] {
  const { replacements, joins, removals } = preview;
  return [
    ...replacements.map(
      ({ player, lost, kept }) =>
        `${player ? `${tagOf(player)}: ` : ''}“${lost}” ${kept ? `is replaced by “${kept}”` : 'goes, as it was ended on the other device'}.`,
    ),
    ...joins.map(
      ([own, heir]) => `${tagOf(own)} and ${tagOf(heir)} become one player, as on the other device.`,
    ),
    ...(removals ? [`What was deleted on the other device is deleted here too: ${removals}.`] : []),
    ...settingsChanges(preview),
  ];
}

export function changesNothing(plan: ImportPlan): boolean {
  const preview = plan.preview([]);
  return ![...plan.offers, ...additions(preview), ...warnings(preview)].length;
}

function Lines({ lead, lines }: { lead: string; lines: string[] }): VNode | null {
  if (!lines.length) return null;
  return (
    <>
      <p>{lead}</p>
      <ul>
        {lines.map((line, index) => (
          <li key={index + line}>{line}</li>
        ))}
      </ul>
    </>
  );
}

interface ImportDialogProps {
  plan: ImportPlan;
  onImport(accepted: Offer[]): void;
  onCancel(): void;
}

/** Says what an import would add and what would go, for the choices as they stand. */
export function ImportDialog({ plan, onImport, onCancel }: ImportDialogProps): VNode {
  const [accepted, setAccepted] = useState(plan.offers.filter(({ isObvious }) => isObvious));
  const [isBusy, setBusy] = useState(false);
  const preview = useMemo(() => plan.preview(accepted), [plan, accepted]);
  const [added, lost] = [additions(preview), warnings(preview)];
  function confirm(): void {
    if (!isBusy) onImport(accepted);
    setBusy(true);
  }
  return (
    <Dialog title="Import this backup?" onClose={() => isBusy || onCancel()}>
      <div class="import-preview stack" aria-live="polite">
        <Lines lead="It is merged with what is here. It adds or updates:" lines={added} />
        <Lines lead="What changes here:" lines={lost} />
        {!lost.length && <p>{added.length ? 'Nothing here is lost.' : 'As it stands, it adds nothing.'}</p>}
      </div>
      {plan.offers
        .filter(({ isObvious }) => !isObvious)
        .map((offer) => (
          <Switch
            key={offer.player.id}
            label={OFFERS[offer.type](tagOf(offer.player))}
            on={accepted.includes(offer)}
            onChange={(on) =>
              setAccepted(on ? [...accepted, offer] : accepted.filter((one) => one !== offer))
            }
          />
        ))}
      <button class="button primary" onClick={confirm}>
        {isBusy ? 'Importing…' : 'Import'}
      </button>
      <button class="button" disabled={isBusy} onClick={onCancel}>
        Cancel
      </button>
    </Dialog>
  );
}
