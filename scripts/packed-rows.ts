// Rows such as "aerial⇥aer" and "aerate⇥aer" spell their root over and over, which costs the bank a sixth of its
// gzipped size. Packed, they are "~ial⇥aer" and "~ate⇥~". The app imports `unpackRows`, so this file imports nothing.
const ROW_START = /^([^\t\n]*)\t([^ \t\n]+)/gm;

export function packRows(text: string): string {
  let last = '';
  return text.replace(ROW_START, (_, word: string, root: string) => {
    const packed = `${word.replace(root, '~')}\t${root === last ? '~' : root}`;
    last = root;
    return packed;
  });
}

export function unpackRows(text: string): string {
  let last = '';
  return text.replace(ROW_START, (_, word: string, root: string) => {
    if (root !== '~') last = root;
    return `${word.split('~').join(last)}\t${last}`;
  });
}
