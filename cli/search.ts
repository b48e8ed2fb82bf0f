import { existsSync } from 'node:fs';
import { availableParallelism, constants } from 'node:os';
import { grouped, parseInteger } from '../src/app/core/numbers';
import { messageOf, Refusal } from '../src/app/core/refusal';
import { describeProgress } from '../src/app/core/search/progress';
import {
  checkSameSearch,
  emptyResult,
  MAX_SOUPS,
  type SearchResult,
  type SoupRange,
} from '../src/app/core/search/result';
import { Search } from '../src/app/core/search/search';
import { settingsFrom } from '../src/app/core/search/settings';
import { ENDING_SIGNALS } from './destination';
import { type Flags, integerFlag, UsageError } from './flags';
import { naming, readResult, reportOf, resultAtOut, ResultWriter, withResultWriter } from './search-results';
import { withThreads } from './search-threads';
import { print, printReport, showStatus, STDERR } from './terminal';

const MAX_THREADS = 1024;
/** Starting a thread costs as much as so many soups do. */
const SOUPS_FOR_A_THREAD = 8;
const SAVE_MS = 60_000;
const PROGRESS_MS = 500;

interface Job {
  readonly from: number | undefined;
  readonly count: number;
  readonly threads: number;
}

export async function search(flags: Flags): Promise<null> {
  const count = soupsFlag(flags, 'soups', 1);
  const from = soupsFlag(flags, 'from', 0);
  if (count === undefined) throw new UsageError('search needs --soups N.');
  // Each thread must warm up and learn the rule's objects by itself, so more threads than cores would only be slower.
  const threads = Math.min(integerFlag(flags, 'threads', 1, MAX_THREADS) ?? MAX_THREADS, availableParallelism());
  if (flags.resume !== undefined && !hasFile(flags)) throw new UsageError('--resume needs --out FILE, to go on from.');
  await withResultWriter(flags, (save) => runSearch({ from, count, threads }, flags, save));
  return null;
}

function hasFile({ out }: Flags): boolean {
  return out !== undefined && out !== '-';
}

async function runSearch({ from, count, threads }: Job, flags: Flags, save: ResultWriter): Promise<void> {
  const keepsFile = hasFile(flags);
  const earlier = startingPoint(flags);
  const goal: SoupRange = [from ?? earlier.ranges[0]?.[0] ?? 0, count];
  if (goal[0] + count > MAX_SOUPS) throw new UsageError('--from and --soups together pass the limit of 10^15 soups.');

  const search = new Search(earlier, goal);
  // The signals stay caught to the end, so that a second Ctrl+C cannot cut off the result.
  const interruption = new Promise<NodeJS.Signals>((resolve) =>
    ENDING_SIGNALS.forEach((name) => process.on(name, resolve)),
  );
  let saving = Promise.resolve();
  const saveMeanwhile = (): void => {
    saving = saving.then(() => save(search.result())).catch((error) => print(`Notice: ${messageOf(error)}`, STDERR));
  };
  // The file is there from the start, so that even a job killed in its first minute has left its seed.
  if (keepsFile) saveMeanwhile();
  const timers = [
    setInterval(() => showStatus(describeProgress(search.progress())), PROGRESS_MS),
    keepsFile ? setInterval(saveMeanwhile, SAVE_MS) : undefined,
  ];
  try {
    await withThreads(Math.min(threads, Math.ceil(search.remaining / SOUPS_FOR_A_THREAD)), async (runners) => {
      const signal = await Promise.race([search.run(runners), interruption]);
      if (signal) process.exitCode = 128 + constants.signals[signal];
    });
  } finally {
    // Even if a thread has failed or the file cannot be written, what was counted is printed.
    timers.forEach(clearInterval);
    showStatus('');
    const result = search.result();
    await saving.then(() => save(result)).finally(() => printReport(reportOf(result, whyUnfinished(search)), flags));
  }
}

/** A number of soups as people type it: `1000000`, `1,000,000` or `1e6`. */
function soupsFlag(flags: Flags, flag: 'soups' | 'from', least: number): number | undefined {
  const typed = flags[flag];
  return integerFlag({ [flag]: typed && String(parseInteger(typed) ?? typed) }, flag, least, MAX_SOUPS);
}

/** A file to resume from gives the settings that the flags leave out. One that is not there yet is a new search. */
function startingPoint(flags: Flags): SearchResult {
  const { rule, symmetry, seed, out, resume } = flags;
  if (resume === undefined && (resultAtOut(flags)?.seconds ?? 0) * 1000 >= SAVE_MS) {
    throw new Refusal(`${out} holds a long search. Pass --resume to go on with it, or delete it to start anew.`);
  }
  if (resume === undefined || out === undefined || !existsSync(out))
    return emptyResult(settingsFrom({ rule, symmetry, seed }));
  const earlier = readResult(out);
  const asked = settingsFrom({
    rule: rule ?? earlier.rule,
    symmetry: symmetry ?? earlier.symmetry,
    seed: seed ?? earlier.seed,
  });
  naming(out, () => checkSameSearch(earlier, asked));
  return earlier;
}

function whyUnfinished({ remaining, isCutShort }: Search): string[] {
  if (remaining === 0) return [];
  const reason = isCutShort ? 'ended there' : 'was interrupted';
  return [
    `The search ${reason}, with ${grouped(remaining)} of its soups to go. --resume goes on from the file of --out.`,
  ];
}
