import { expose } from 'comlink';
import { Engine } from '../../core/engine/engine';
import '../../player/refusal-transfer';
import { holdLifeLock } from '../silent-death';
import { type JobService, jobsOn } from './jobs';

/** Kept from job to job, with its compiled rules and its cache. */
let engine: Engine | undefined;

expose({
  run(name, args, memoryMb, onProgress) {
    engine ??= new Engine({ memoryMb });
    return Reflect.apply(jobsOn(engine, onProgress)[name], null, args);
  },
} satisfies JobService);

holdLifeLock();
