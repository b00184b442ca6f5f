import { type Remote, wrap } from 'comlink';
import { useEffect, useRef } from 'preact/hooks';
import type { Jobs } from './desk-worker';

export const NOT_LOADED = 'This part of the desk could not be loaded. Go online and try again.';

/** Resolves to the job's answer, or to undefined if the worker cannot be loaded. */
type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>> | undefined>;

interface Running {
  worker: Worker;
  jobs: Remote<Jobs>;
  failure: Promise<undefined>;
}

export function useWorker(): RunJob {
  const running = useRef<Running | undefined>(undefined);

  function start(): Running {
    const worker = new Worker(new URL('./desk-worker.ts', import.meta.url), { type: 'module' });
    const failure = new Promise<undefined>((resolve) => {
      worker.onerror = (event) => {
        event.preventDefault();
        running.current = undefined;
        resolve(undefined);
      };
    });
    return (running.current = { worker, jobs: wrap<Jobs>(worker), failure });
  }

  // Started early, so that it is ready by the time she needs it.
  useEffect(() => {
    if (!running.current) start();
    return () => running.current?.worker.terminate();
  }, []);

  return (name, ...inputs) => {
    const { jobs, failure } = running.current ?? start();
    return Promise.race([Reflect.apply(jobs[name], undefined, inputs), failure]);
  };
}
