import { Engine, fetchEnginesFor } from '../../core/engine/engine';
import { messageOf } from '../../core/refusal';
import type { World } from '../../core/world';
import { holdLifeLock } from '../silent-death';
import { type JobEvent, type JobRequest, type Jobs, jobsOn } from './jobs';

const post = (event: JobEvent): void => postMessage(event);
const isWorld = (arg: unknown): arg is World => arg instanceof Object && 'rule' in arg && 'pattern' in arg;
let jobs: Jobs | undefined;

addEventListener('message', async ({ data: { name, args, memoryMb } }: MessageEvent<JobRequest>) => {
  try {
    jobs ??= jobsOn(new Engine({ memoryMb }), (fraction) => post({ type: 'progress', fraction }));
    await fetchEnginesFor(args.filter(isWorld));
    post({ type: 'result', result: await Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    post({ type: 'failure', message: messageOf(error) });
  }
});

holdLifeLock();
