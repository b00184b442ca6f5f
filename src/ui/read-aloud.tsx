import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { canSpeak, speak, watchVoices } from '../platform/speech';
import { Icon } from './icon';

const SPEECH_BUBBLE = 'M4 5h16v11H11l-4 4v-4H4zM9 9.5v2M12 8v5M15 9.5v2';

export function useCanSpeak(): boolean {
  const [isAble, setAble] = useState(canSpeak);
  useEffect(() => watchVoices(() => setAble(canSpeak())), []);
  return isAble;
}

/** Absent where the device has no voice of its own. */
export function ReadAloud({ text }: { text: string }): VNode | null {
  if (!useCanSpeak()) return null;
  return (
    <button class="button" onClick={() => speak(text)}>
      <Icon path={SPEECH_BUBBLE} /> Read aloud
    </button>
  );
}
