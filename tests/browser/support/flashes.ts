/**
 * Plays `seconds` with frames taken over, and returns the most flashes that the canvas shows in any one second.
 * As in WCAG 2.3.1, a flash is a pair of opposite changes of 10% in relative luminance; each of 6 × 6 regions counts alone.
 * A canvas that is blank or still would pass for the wrong reason, so it is an error.
 */
export function mostFlashesPerSecond(page, seconds) {
  return page.evaluate(async (duration) => {
    const [SIDE, HZ] = [6, 30];
    const small = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
    small.imageSmoothingQuality = 'high';
    const linear = (byte) => (byte / 255) ** 2.2;
    const regions = Array.from({ length: SIDE * SIDE }, () => ({ turns: [], way: 0 }));
    const pictures = new Set();
    for (let frame = 0; frame < duration * HZ; frame++) {
      await window.pump(1 / HZ, HZ);
      small.clearRect(0, 0, SIDE, SIDE);
      for (const canvas of document.querySelectorAll('canvas')) {
        // The flood's canvas is a band that moves up the screen. Any other counts as filling it.
        const band = canvas.closest('.rain-flood') && canvas.getBoundingClientRect();
        const [top, height] = band ? [band.y / innerHeight, band.height / innerHeight] : [0, 1];
        small.drawImage(canvas, 0, top * SIDE, SIDE, height * SIDE);
      }
      const { data } = small.getImageData(0, 0, SIDE, SIDE);
      pictures.add(String(data));
      regions.forEach((region, index) => {
        const [red, green, blue, alpha] = data.subarray(index * 4);
        const light = ((0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue)) * alpha) / 255;
        const change = light - (region.extreme ??= light);
        if (Math.sign(change) === region.way) region.extreme = light;
        else if (Math.abs(change) >= 0.1) {
          Object.assign(region, { way: Math.sign(change), extreme: light });
          region.turns.push(frame);
        }
      });
    }
    if (pictures.size < 10) throw new Error(`The canvas showed only ${pictures.size} different pictures.`);
    const within = (turns, start) => turns.filter((turn) => turn >= start && turn < start + HZ).length / 2;
    return Math.max(0, ...regions.flatMap(({ turns }) => turns.map((start) => within(turns, start))));
  }, seconds);
}
