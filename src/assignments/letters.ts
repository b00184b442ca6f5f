/** An alphabet of 32 or 64 letters, for writing bytes as text. */
export const BASE_64 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_';
export const BASE_32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

function bitsOf(alphabet: string): number {
  return alphabet === BASE_32 ? 5 : 6;
}

function regrouped(values: Iterable<number>, fromBits: number, toBits: number, pads: boolean): number[] {
  const groups: number[] = [];
  let [held, bits] = [0, 0];
  for (const value of values) {
    held = ((held << fromBits) | value) & 0xffff;
    for (bits += fromBits; bits >= toBits; bits -= toBits)
      groups.push((held >> (bits - toBits)) % (1 << toBits));
  }
  if (pads && bits > 0) groups.push((held << (toBits - bits)) % (1 << toBits));
  return groups;
}

export function toLetters(bytes: Iterable<number>, alphabet: string): string {
  return regrouped(bytes, 8, bitsOf(alphabet), true)
    .map((digit) => alphabet[digit])
    .join('');
}

/** `text` must hold only letters of the alphabet. */
export function fromLetters(text: string, alphabet: string): Uint8Array {
  const digits = Array.from(text, (letter) => alphabet.indexOf(letter));
  return Uint8Array.from(regrouped(digits, bitsOf(alphabet), 8, false));
}
