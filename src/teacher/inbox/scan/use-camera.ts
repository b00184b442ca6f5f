import type { RefObject } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { frameLoop, QRCamera, QRCanvas } from 'qr/dom.js';

/** The one that faces away from her, where there is such a one, or the one that faces her. */
export type Facing = 'environment' | 'user';

export interface CameraState {
  isOpen?: boolean;
  /** It faces whoever looks at the screen, who can aim only in a mirror. */
  isMirror?: boolean;
  hasOther?: boolean;
  problem?: string;
}

const PROBLEMS: Record<string, string> = {
  NotAllowedError: 'The camera is blocked. Allow it for this site, beside the address, and press Scan again.',
  NotFoundError: 'This device has no camera.',
  NotReadableError: 'Another program is using the camera. Close it, and press Scan again.',
};
const NO_CAMERA = 'The camera cannot be opened here. It needs an address that starts with https.';
const STOPPED = 'The camera has stopped. Press Scan again.';

/** Keeps the camera open for as long as `video` shows, and tells the text of each frame's QR code. No frame is kept. */
export function useCamera(
  video: RefObject<HTMLVideoElement | null>,
  facing: Facing,
  onText: (text: string) => void,
): CameraState {
  const [state, setState] = useState<CameraState>({});
  const latest = useRef(onText);
  latest.current = onText;

  useEffect(() => {
    let isWanted = true;
    let close: (() => void) | undefined;

    async function open(player: HTMLVideoElement): Promise<void> {
      const stream = await navigator.mediaDevices.getUserMedia({
        video: { facingMode: facing, width: 1280, height: 720, resizeMode: 'none' } as MediaTrackConstraints,
      });
      const camera = new QRCamera(player, stream);
      if (!isWanted) return camera.stop();
      const reader = new QRCanvas({}, { cropToSquare: false, effort: Infinity, timeLimit: 40 });
      const stopReading = frameLoop(async () => {
        const text = await camera.readFrame(reader, true);
        if (isWanted && typeof text === 'string') latest.current(text);
      }, player);
      close = () => {
        stopReading();
        camera.stop();
      };
      const [track] = stream.getVideoTracks();
      track?.addEventListener('ended', () => setState({ problem: STOPPED }));
      const isMirror = track?.getSettings().facingMode !== 'environment';
      setState({ isOpen: true, isMirror, hasOther: (await camera.listDevices()).length > 1 });
    }

    if (video.current)
      open(video.current).catch(({ name }: Error) => setState({ problem: PROBLEMS[name] ?? NO_CAMERA }));
    return () => {
      isWanted = false;
      close?.();
    };
  }, [video, facing]);

  return state;
}
