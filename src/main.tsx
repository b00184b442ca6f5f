import { render } from 'preact';
import { startOffline } from './platform/offline';
import { startSound } from './platform/sound';
import { current } from './records/current';
import { openRecords, settings } from './records/records';
import { startPage } from './ui/page';
import { App } from './shell/app';

startSound(
  async (name) => (await fetch(`sounds/${name}.wav`)).arrayBuffer(),
  () => settings().muted,
);
startPage();
render(<App />, document.getElementById('app') as HTMLElement);
// The database code waits its turn behind the first paint.
setTimeout(openRecords);
startOffline(() => !current.trouble);
