import { useEffect, useRef } from 'preact/hooks';
import { MAX_FILE_BYTES, TOO_LARGE } from '../../words/lists/refusal';
import type { ListReading } from '../../words/lists/types';

const NOT_LOADED = 'The list reader could not be loaded. Go online and try again.';

/** Gives a function that resolves to a reading, or to the reason why there is none. */
export function useReader(): (source: File | string) => Promise<ListReading | string> {
  const running = useRef<{ worker: Worker; failure: Promise<string> } | undefined>(undefined);
  function start(): { worker: Worker; failure: Promise<string> } {
    const worker = new Worker(new URL('./list-worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<string>((resolve) => {
      worker.onerror = (event) => {
        event.preventDefault();
        running.current = undefined;
        resolve(NOT_LOADED);
      };
    });
    return (running.current = { worker, failure });
  }
  // Started early, so that it is ready by the time she pastes.
  useEffect(() => {
    if (!running.current) start();
    return () => running.current?.worker.terminate();
  }, []);
  return async (source) => {
    if ((typeof source === 'string' ? source.length : source.size) > MAX_FILE_BYTES) return TOO_LARGE;
    const { worker, failure } = running.current ?? start();
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(source, [port2]);
    return Promise.race([
      failure,
      new Promise<ListReading | string>((resolve) => (port1.onmessage = ({ data }) => resolve(data))),
    ]);
  };
}
