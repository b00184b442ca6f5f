export type SoundName =
  | 'tap'
  | 'win'
  | 'lose'
  | 'record'
  | 'splash'
  | 'spill'
  | 'chime'
  | 'thunder'
  | 'flood'
  | 'dig'
  | 'bump'
  | 'danger'
  | 'warp'
  | 'take'
  | 'miss'
  | 'freeze'
  | 'life';

export interface SoundOptions {
  /** Speed and pitch: 2 is an octave up. */
  rate?: number;
  volume?: number;
  /** In seconds. */
  delay?: number;
}

type SoundSource = (name: SoundName) => Promise<ArrayBuffer>;

/** A sound that loads later than this no longer belongs to its action. */
const LATEST_START_MS = 300;
/** What a press opens comes before the sounds that it will need. */
const LOADING_DELAY_MS = 100;

const wanted = new Set<SoundName>(['tap']);
const buffers = new Map<SoundName, Promise<AudioBuffer | undefined>>();
let source: SoundSource | undefined;
let isMuted = (): boolean => false;
let audio: AudioContext | undefined;

function load(context: AudioContext, name: SoundName): Promise<AudioBuffer | undefined> | undefined {
  if (source && !buffers.has(name)) {
    const decoded = source(name).then((bytes) => context.decodeAudioData(bytes));
    buffers.set(
      name,
      decoded.catch(() => void buffers.delete(name)),
    );
  }
  return buffers.get(name);
}

/** Runs on every press, because a call or an app switch can lock audio again at any time. */
function wake(): void {
  if (isMuted()) return;
  try {
    const context = (audio = audio && audio.state !== 'closed' ? audio : new AudioContext());
    if (context.state !== 'running') context.resume().catch(() => (audio = undefined));
    if ([...wanted].every((name) => buffers.has(name))) return;
    setTimeout(() => wanted.forEach((name) => load(context, name)), LOADING_DELAY_MS);
  } catch {
    // Sound was refused; the next press asks again.
  }
}

export function startSound(soundSource: SoundSource, muted: () => boolean): void {
  source = soundSource;
  isMuted = muted;
  for (const type of ['click', 'keydown', 'pointerup']) addEventListener(type, wake, true);
  document.addEventListener('visibilitychange', () => {
    // On iOS, resuming can stay silent unless the context was suspended first.
    if (document.hidden) audio?.suspend().catch(() => undefined);
  });
}

/** These load at the next press, so that they never hold up a screen. */
export function prepareSounds(names: readonly SoundName[]): void {
  for (const name of names) wanted.add(name);
}

export function playSound(name: SoundName, { rate = 1, volume = 1, delay = 0 }: SoundOptions = {}): void {
  const context = audio;
  if (!context || isMuted()) return;
  const asked = performance.now();
  void load(context, name)?.then((buffer) => {
    // A sound started while audio is locked would burst out with all the others on the next tap.
    if (!buffer || context.state !== 'running' || performance.now() - asked > LATEST_START_MS) return;
    const player = new AudioBufferSourceNode(context, { buffer, playbackRate: rate });
    player.connect(new GainNode(context, { gain: volume })).connect(context.destination);
    player.start(context.currentTime + delay);
  });
}
