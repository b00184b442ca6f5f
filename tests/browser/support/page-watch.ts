import { readdirSync, readFileSync } from 'node:fs';

/** Call before `goto`. The list fills with whatever the Content-Security-Policy refuses. */
export async function watchPolicy(page) {
  const violations = [];
  await page.exposeFunction('noteViolation', (violation) => violations.push(violation));
  await page.addInitScript(() => {
    addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI }) =>
      window.noteViolation(`${effectiveDirective} ${blockedURI}`),
    );
  });
  return violations;
}

/** Call before `goto`. Returns a function that names each sound played so far, known by its file's bytes. */
export async function listenToSounds(page) {
  await page.addInitScript(() => {
    const { decodeAudioData } = BaseAudioContext.prototype;
    const { start } = AudioBufferSourceNode.prototype;
    window.soundsPlayed = [];
    BaseAudioContext.prototype.decodeAudioData = async function (bytes) {
      const sum = new Uint8Array(bytes).reduce((total, byte) => total + byte);
      return Object.assign(await decodeAudioData.call(this, bytes), { sum });
    };
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.soundsPlayed.push(this.buffer.sum);
      return start.apply(this, args);
    };
  });
  const sumOf = (file) => readFileSync(`public/sounds/${file}`).reduce((total, byte) => total + byte);
  const names = new Map(readdirSync('public/sounds').map((file) => [sumOf(file), file.replace('.wav', '')]));
  return async () => (await page.evaluate(() => window.soundsPlayed)).map((sum) => names.get(sum));
}
