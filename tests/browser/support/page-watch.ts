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

/** Call before `goto`. Returns a function that gives the length, in seconds, of each sound played so far. */
export async function listenToSounds(page) {
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    window.soundsPlayed = [];
    AudioBufferSourceNode.prototype.start = function (...args) {
      window.soundsPlayed.push(this.buffer.duration);
      return start.apply(this, args);
    };
  });
  return () => page.evaluate(() => window.soundsPlayed);
}
