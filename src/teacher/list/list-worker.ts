// Reads lists away from the page, so that a 5 MB file cannot freeze it.
import { ListRefusal, readListFile, readListText } from '../../words/lists/read-list';
import { DAMAGED } from '../../words/lists/refusal';

addEventListener('message', async ({ data: source, ports: [port] }: MessageEvent<File | string>) => {
  try {
    const reading =
      typeof source === 'string'
        ? readListText(source)
        : await readListFile(new Uint8Array(await source.arrayBuffer()), source.name);
    port?.postMessage(reading);
  } catch (error) {
    port?.postMessage(error instanceof ListRefusal ? error.message : DAMAGED);
  }
});
