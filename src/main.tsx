import { render } from 'preact';
import { startSound } from './platform/sound';
import { openRecords, settings } from './records/records';
import { startPage } from './ui/page';
import { App } from './shell/app';

startSound(
  async (name) => (await fetch(`sounds/${name}.wav`)).arrayBuffer(),
  () => settings().muted,
);
void openRecords().then(() => {
  startPage();
  render(<App />, document.getElementById('app') as HTMLElement);
});
