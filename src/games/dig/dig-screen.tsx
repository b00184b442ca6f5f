import type { VNode } from 'preact';
import { Screen } from '../../ui/screen';
import { TopBar } from '../../ui/top-bar';

export default function DigScreen(): VNode {
  return (
    <Screen title="Dig, Dig, Repeat" class="page">
      <TopBar back="#/">
        <h1>Dig, Dig, Repeat</h1>
      </TopBar>
    </Screen>
  );
}
