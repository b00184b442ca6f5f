import { type Remote, wrap } from 'comlink';
import { useLayoutEffect } from 'preact/hooks';
import type { Jobs } from '../desk-worker';

export const NOT_LOADED = 'This part of the desk could not be loaded. Go online and try again.';

/** Resolves to the job's answer, or to undefined if the worker cannot be loaded. */
export type RunJob = <Name extends keyof Jobs>(
  name: Name,
  ...inputs: Parameters<Jobs[Name]>
) => Promise<Awaited<ReturnType<Jobs[Name]>> | undefined>;

interface Running {
  jobs: Remote<Jobs>;
  stop(): void;
  ended: Promise<'failed' | 'stopped'>;
}

/** One for the whole desk, for as long as anything on the page may need it. */
let running: Running | undefined;
let users = 0;

function start(): Running {
  const worker = new Worker(new URL('../desk-worker.ts', import.meta.url), { type: 'module' });
  let tell: (how: 'failed' | 'stopped') => void;
  const ended = new Promise<'failed' | 'stopped'>((resolve) => (tell = resolve));
  const end = (how: 'failed' | 'stopped'): void => {
    worker.terminate();
    running = undefined;
    tell(how);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    end('failed');
  };
  return { jobs: wrap<Jobs>(worker), stop: () => end('stopped'), ended };
}

/** Runs jobs that never answer once `signal` aborts. Only stopping the worker stops one, so any others start again. */
export function jobsUntil(signal?: AbortSignal): RunJob {
  return async function run(name, ...inputs) {
    if (signal?.aborted || users === 0) return new Promise(() => {});
    const { jobs, stop, ended } = (running ??= start());
    signal?.addEventListener('abort', stop);
    const answered = Promise.resolve(Reflect.apply(jobs[name], undefined, inputs));
    const how = await Promise.race([answered.then(() => 'answered'), ended]);
    signal?.removeEventListener('abort', stop);
    if (how === 'stopped') return run(name, ...inputs);
    return how === 'answered' ? answered : undefined;
  };
}

const runJob = jobsUntil();

export function useWorker(): RunJob {
  // Started early, so that it is ready by the time she needs it.
  useLayoutEffect(() => {
    running ??= start();
    users++;
    return () => {
      if (--users === 0) running?.stop();
    };
  }, []);
  return runJob;
}
