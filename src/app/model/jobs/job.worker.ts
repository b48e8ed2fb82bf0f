import { Engine } from '../../core/engine/engine';
import { messageOf } from '../../core/refusal';
import { type JobEvent, type JobRequest, type Jobs, jobsOn } from './jobs';

const post = (event: JobEvent): void => postMessage(event);
let jobs: Jobs | undefined;

addEventListener('message', async ({ data: { name, args, memoryMb } }: MessageEvent<JobRequest>) => {
  try {
    jobs ??= jobsOn(new Engine({ memoryMb }), (fraction) => post({ type: 'progress', fraction }));
    post({ type: 'result', result: await Reflect.apply(jobs[name], null, args) });
  } catch (error) {
    post({ type: 'failure', message: messageOf(error) });
  }
});
