import { census } from '../../core/analysis/census';
import { identify } from '../../core/analysis/identify';
import { findSettling } from '../../core/analysis/settling';
import type { Engine } from '../../core/engine/engine';
import { evolved } from '../../core/engine/evolve';
import { decodeLink } from '../../core/formats/link';
import { clipboardRle } from '../../core/formats/write';
import type { Work, World } from '../../core/world';
import { type ExportRequest, exportWork, linkTo, saveWork } from './exporting';
import { readAddress, readEntry, readFirst } from './reading';

export type Jobs = ReturnType<typeof jobsOn>;
export type JobName = keyof Jobs;

export interface JobRequest {
  readonly name: JobName;
  readonly args: readonly unknown[];
  readonly memoryMb: number;
}

export type JobEvent =
  | { readonly type: 'progress'; readonly fraction: number }
  | { readonly type: 'result'; readonly result: unknown }
  | { readonly type: 'failure'; readonly message: string };

/** Work on a copy, which needs no slicing because it is cancelled by ending its worker. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the table is the type that the page sees
export function jobsOn(engine: Engine, onProgress: (fraction: number) => void) {
  return {
    read: readFirst,
    readEntry,
    readAddress,
    save: saveWork,
    export: (work: Work, request: ExportRequest) => exportWork(engine, work, request, onProgress),
    clipboardRle: (world: World) => clipboardRle(world.pattern, world.rule),
    linkTo,
    decodeLink,
    evolve: (world: World, count: bigint) => evolved(engine, world, count),
    identify: (world: World, effort: number) => identify(engine, world, { effort, onProgress }),
    census: (world: World, effort: number) => census(engine, world, { effort, onProgress }),
    findSettling: (start: World, latest: World) => findSettling(engine, start, latest),
  };
}
