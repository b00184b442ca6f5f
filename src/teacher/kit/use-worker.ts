import { type Remote, wrap } from 'comlink';
import { useEffect } from 'preact/hooks';
import type { Jobs } from '../desk-worker';

export const NOT_LOADED = 'This part of the desk could not be loaded. Go online and try again.';

/** Resolves to the job's answer, or to undefined if the worker cannot be loaded. */
export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>> | undefined>;

interface Running {
  worker: Worker;
  jobs: Remote<Jobs>;
  failure: Promise<undefined>;
}

/** One for the whole desk, for as long as anything on the page may need it. */
let running: Running | undefined;
let users = 0;

function start(): Running {
  const worker = new Worker(new URL('../desk-worker.ts', import.meta.url), { type: 'module' });
  const failure = new Promise<undefined>((resolve) => {
    worker.onerror = (event) => {
      event.preventDefault();
      running = undefined;
      resolve(undefined);
    };
  });
  return { worker, jobs: wrap<Jobs>(worker), failure };
}

const runJob: RunJob = (name, ...inputs) => {
  const { jobs, failure } = (running ??= start());
  return Promise.race([Reflect.apply(jobs[name], undefined, inputs), failure]);
};

export function useWorker(): RunJob {
  // Started early, so that it is ready by the time she needs it.
  useEffect(() => {
    running ??= start();
    users++;
    return () => {
      if (--users > 0) return;
      running?.worker.terminate();
      running = undefined;
    };
  }, []);
  return runJob;
}
