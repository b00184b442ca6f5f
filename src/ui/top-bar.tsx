import type { ComponentChildren, VNode } from 'preact';
import { changeSettings, settings } from '../records/records';
import { Icon, ICONS } from './icon';

interface TopBarProps {
  /** Where the back arrow leads. Without it there is no arrow. */
  back?: string;
  /** Given while there is something to pause. */
  onPause?: () => void;
  children?: ComponentChildren;
}

export function TopBar({ back, onPause, children }: TopBarProps): VNode {
  const { muted } = settings();
  return (
    <div class="top-bar">
      {back && (
        <a class="button round" href={back} aria-label="Back">
          <Icon path={ICONS.back} />
        </a>
      )}
      <div class="top-bar-middle">{children}</div>
      <button
        class="button round"
        aria-label="Mute"
        aria-pressed={muted}
        onClick={() => changeSettings({ muted: !muted })}
      >
        <Icon path={muted ? ICONS.muted : ICONS.sound} />
      </button>
      {onPause && (
        <button class="button round" aria-label="Pause" onClick={onPause}>
          <Icon path={ICONS.pause} />
        </button>
      )}
    </div>
  );
}
