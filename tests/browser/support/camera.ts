// What a classroom's webcam sees of a code on a student's screen, as a film for Chromium's fake camera.
import { writeFileSync } from 'node:fs';
import encodeQR from 'qr';

const [WIDTH, HEIGHT] = [640, 480];
const [ROOM, WHITE, BLACK] = [90, 215, 55];

function blurred(pixels, radius) {
  for (const step of radius > 0 ? [1, WIDTH, 1, WIDTH] : []) {
    const before = pixels.slice();
    for (let at = radius * step; at < pixels.length - radius * step; at++) {
      let sum = 0;
      for (let away = -radius; away <= radius; away++) sum += before[at + away * step];
      pixels[at] = sum / (2 * radius + 1);
    }
  }
  return pixels;
}

/**
 * One gray picture. `size` is the code's width in pixels, with its margin; `turn` and `tilt` are in degrees; `blur` is a
 * radius; `glare` is how far a lamp's reflection takes black toward white; `shake` moves it a little, as a hand does.
 */
export function picture(text, { size = 300, turn = 0, tilt = 0, blur = 0, glare = 0, shake = 0 } = {}) {
  const modules = encodeQR(text, 'raw', { ecc: 'medium', border: 4 });
  const [cos, sin] = [Math.cos((turn * Math.PI) / 180), Math.sin((turn * Math.PI) / 180)];
  const [squeeze, depth] = [Math.cos((tilt * Math.PI) / 180), Math.sin((tilt * Math.PI) / 180) / 3];
  const [middleX, middleY] = [WIDTH / 2 + 7.3 * Math.sin(shake), HEIGHT / 2 + 5.7 * Math.cos(shake)];
  function lightAt(x, y) {
    const [across, down] = [(x - middleX) / size, (y - middleY) / size];
    const [a, b] = [across * cos + down * sin, down * cos - across * sin];
    const u = a / (squeeze - a * depth);
    const v = b * (1 + u * depth);
    const isDark = modules[Math.floor((v + 0.5) * modules.length)]?.[Math.floor((u + 0.5) * modules.length)];
    if (isDark === undefined) return ROOM;
    const light = isDark ? BLACK : WHITE;
    return light + (255 - light) * glare * Math.exp(-((u - 0.1) ** 2 + (v + 0.05) ** 2) / 0.04);
  }
  const pixels = new Uint8ClampedArray(WIDTH * HEIGHT).fill(ROOM);
  for (let at = 0; at < pixels.length; at++) {
    const [x, y] = [at % WIDTH, Math.floor(at / WIDTH)];
    if (Math.hypot(x - middleX, y - middleY) > size) continue;
    pixels[at] = (lightAt(x, y) + lightAt(x + 0.5, y) + lightAt(x, y + 0.5) + lightAt(x + 0.5, y + 0.5)) / 4;
  }
  let noise = 1 + shake;
  return blurred(pixels, blur).map((light) => light + ((noise = (noise * 16807) % 2147483647) % 21) - 10);
}

/** The film repeats for as long as the camera is open. */
export function writeFilm(path, pictures, framesASecond) {
  const noColor = Buffer.alloc((WIDTH * HEIGHT) / 2, 128);
  const frames = pictures.flatMap((pixels) => [Buffer.from('FRAME\n'), Buffer.from(pixels), noColor]);
  const head = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F${framesASecond}:1 Ip A1:1 C420jpeg\n`;
  writeFileSync(path, Buffer.concat([Buffer.from(head), ...frames]));
}

export const CONDITIONS = {
  square: {},
  tilted: { turn: 20, tilt: 40 },
  blurred: { blur: 2 },
  small: { size: 140 },
  glare: { glare: 0.9 },
};

/** For `test.use`. Chromium opens the film when the camera opens. */
export function fakeCamera(launchOptions, path) {
  const flags = ['--use-fake-device-for-media-stream', `--use-file-for-fake-video-capture=${path}`];
  return { launchOptions: { ...launchOptions, args: [...launchOptions.args, ...flags] } };
}
