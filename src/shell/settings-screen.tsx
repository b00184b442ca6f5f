import type { VNode } from 'preact';
import { counted } from '../core/text';
import { isIos } from '../platform/install';
import {
  changeSettings,
  isPersistent,
  loadStore,
  settings,
  storageTrouble,
  wasRecordSetAside,
} from '../records/records';
import { Choice } from '../ui/choice';
import { isCalm } from '../ui/page';
import { SavePrompt } from '../ui/save-prompt';
import { Switch } from '../ui/switch';
import { useLoaded } from '../ui/use-loaded';
import { BackupSection } from './backup-section';
import { PageScreen, Section } from './page-screen';
import { PlayerButton } from './player-button';
import { TEXT_SIZES } from './text-sizes';

function StorageSection(): VNode {
  const found = useLoaded(
    () => loadStore().then((store) => Promise.all([isPersistent(), store.countSetAside()])),
    [wasRecordSetAside()],
  );
  const [isGranted, setAside] = found ?? [];
  return (
    <Section title="Storage">
      {storageTrouble() && <p class="alarm">New scores are not being saved. Export a backup to keep them.</p>}
      {found && (
        <p>
          <b>Persistent storage: {isGranted ? 'granted' : 'not granted'}.</b>{' '}
          {isGranted
            ? 'The browser will not clear scores to make room.'
            : 'The browser may clear scores to make room. Installing the arcade helps, and a backup is safest.'}
        </p>
      )}
      {!!setAside && <p>{counted(setAside, 'damaged record')} set aside.</p>}
      <div class="row">
        <a class="button" href="#/privacy">
          Privacy
        </a>
        <a class="button" href="notices.txt" target="_blank">
          Licenses and credits
        </a>
      </div>
    </Section>
  );
}

export function SettingsScreen(): VNode {
  const { muted, calm, textScale } = settings();
  return (
    <PageScreen title="Settings">
      <Section title="Just for you">
        <div class="row">
          <PlayerButton />
        </div>
        <Switch label="Sound" on={!muted} onChange={(on) => changeSettings({ muted: !on })} />
        {!muted && isIos() && (
          <p class="quiet">
            No sound? Turn off Silent Mode, with the switch on the side or the bell in Control Center.
          </p>
        )}
        <Switch label="Reduced motion" on={calm} onChange={(on) => changeSettings({ calm: on })} />
        {!calm && isCalm() && <p class="quiet">This device asks for reduced motion, so it is on anyway.</p>}
        <Choice
          label="Text size"
          options={TEXT_SIZES}
          value={textScale}
          onChange={(scale) => changeSettings({ textScale: scale })}
        />
      </Section>
      <BackupSection />
      <StorageSection />
      <SavePrompt />
    </PageScreen>
  );
}
