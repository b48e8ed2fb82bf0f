import { expose, releaseProxy, type Remote } from 'comlink';
import { Engine } from '../../core/engine/engine';
import '../../player/refusal-transfer';
import { holdLifeLock } from '../silent-death';
import { type JobService, jobsOn } from './jobs';

/** Kept from job to job, with its compiled rules and its cache. */
let engine: Engine | undefined;

expose({
  async run(name, args, memoryMb, onProgress) {
    engine ??= new Engine({ memoryMb });
    try {
      return await Reflect.apply(jobsOn(engine, onProgress)[name], null, args);
    } finally {
      // Each job's callback has a message channel of its own, which would stay open.
      (onProgress as unknown as Remote<() => void>)[releaseProxy]();
    }
  },
} satisfies JobService);

holdLifeLock();
