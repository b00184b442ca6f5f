/** Apple's robots, bells and whispers. */
const NOVELTY = /^com\.apple\.(eloquence|speech\.synthesis\.voice)\./;

/** Only a voice on the device will do: the others send the text away. */
function localVoice(): SpeechSynthesisVoice | undefined {
  const voices = (globalThis.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.startsWith('en'),
  );
  const defaults = voices.filter((voice) => voice.default);
  const plain = voices.filter((voice) => !NOVELTY.test(voice.voiceURI));
  const speaking = (language: string): SpeechSynthesisVoice | undefined =>
    plain.find(({ lang }) => lang.replace('_', '-').toLowerCase() === language.toLowerCase());
  // Safari marks every voice as the default.
  if (defaults.length === 1) return defaults[0];
  return speaking(navigator.language) ?? speaking('en-US') ?? plain[0] ?? voices[0];
}

export function canSpeak(): boolean {
  return localVoice() !== undefined;
}

export function stopSpeaking(): void {
  globalThis.speechSynthesis?.cancel();
}

export function speak(text: string): void {
  const voice = localVoice();
  if (!voice) return;
  stopSpeaking();
  speechSynthesis.speak(
    Object.assign(new SpeechSynthesisUtterance(text), { voice, lang: voice.lang, rate: 0.9 }),
  );
}

/** Voices arrive late, and Safari 15 does not say when. Returns the way to stop watching. */
export function watchVoices(onChange: () => void): () => void {
  const timer = setTimeout(onChange, 1000);
  globalThis.speechSynthesis?.addEventListener?.('voiceschanged', onChange);
  return () => {
    clearTimeout(timer);
    globalThis.speechSynthesis?.removeEventListener?.('voiceschanged', onChange);
  };
}
