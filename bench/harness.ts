// What the suites share: running the command and its peer, taking the best of several runs, and printing results.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join, resolve } from 'node:path';

/** One line of a suite's table. */
export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly peer?: string;
  /** The figure that the limit is about, such as a ratio. */
  readonly result?: string;
  /** It lies clearly short of what has been reached, so that noise stays within it and a regression does not. */
  readonly limit?: { readonly text: string; readonly met: boolean };
}

/** A suite yields its rows as it measures them. */
export type Suite = () => Iterable<Row> | AsyncIterable<Row>;

/** A suite in parts, each of which can be run alone by its name. */
export type Parts = Record<string, Suite>;

export interface Timed {
  readonly seconds: number;
}

/** A whole process, from start to exit. */
export interface ProcessRun extends Timed {
  readonly stdout: string;
  /** Its peak resident memory; NaN without GNU time. */
  readonly peakMb: number;
}

/** A process that evolved a pattern. */
export interface Evolution extends ProcessRun {
  readonly population: bigint;
  /** By its own clock, without start-up and loading. */
  readonly evolutionSeconds: number;
}

const COMMAND = 'dist/vivarium.js';
const GNU_TIME = '/usr/bin/time';
const COLUMN_WIDTHS = [56, 22, 22, 13, 20];

let scratch: string | undefined;

/** Writes a file that lasts until the benchmark exits, and returns its path. */
export function scratchFile(name: string, content: string | Uint8Array = ''): string {
  if (!scratch) {
    const directory = (scratch = mkdtempSync(join(tmpdir(), 'vivarium-bench-')));
    process.on('exit', () => rmSync(directory, { recursive: true }));
  }
  writeFileSync(join(scratch, name), content);
  return join(scratch, name);
}

/** A file among Golly's patterns, found through `$GOLLY_PATTERNS` or `bgolly` on the path. */
export function gollyPattern(path: string): string {
  const programs = (process.env['PATH'] ?? '').split(delimiter).map((directory) => join(directory, 'bgolly'));
  const beside = programs
    .filter(existsSync)
    .map((file) => resolve(dirname(realpathSync(file)), '../share/golly/Patterns'));
  const found = [process.env['GOLLY_PATTERNS'] ?? [], beside].flat().find((root) => existsSync(join(root, path)));
  if (!found) throw new Error(`Cannot find Golly's ${path}. Install golly, or set GOLLY_PATTERNS.`);
  return join(found, path);
}

/** A peer was stopped, because another had already done the work in less time. */
export class TooSlow extends Error {}

function runProcess(
  program: string,
  args: readonly string[],
  { mostSeconds, status = 0 }: { mostSeconds?: number; status?: number } = {},
): ProcessRun {
  // Stopping GNU time would leave the program running.
  const report =
    mostSeconds === undefined && existsSync(GNU_TIME) && process.platform === 'linux'
      ? scratchFile('peak-memory')
      : null;
  const timing = report ? [GNU_TIME, '--quiet', '-f', '%M', '-o', report] : [];
  const [file, ...rest] = timing.concat(program, args);
  // Where this is set, Node parses a bundle of certificates before it runs any script. Neither side uses the network.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const timeout = mostSeconds && Math.ceil(1000 * mostSeconds);
  const { value, seconds } = timed(() => spawnSync(file, rest, { encoding: 'utf8', env, maxBuffer: 2 ** 28, timeout }));
  if ((value.error as NodeJS.ErrnoException | undefined)?.code === 'ETIMEDOUT') throw new TooSlow();
  if (value.status !== status)
    throw new Error(`${program} ${args.join(' ')} failed: ${value.error?.message ?? value.stderr}`);
  return { seconds, stdout: value.stdout, peakMb: report ? Number(readFileSync(report, 'utf8')) / 1024 : NaN };
}

/** The built command, which must exit with this status. */
export function runCommand(args: readonly string[], status = 0): ProcessRun {
  return runProcess(process.execPath, [COMMAND, ...args], { status });
}

/** Node with nothing to do. */
export function idleNode(): ProcessRun {
  return runProcess(process.execPath, ['-e', '']);
}

export function runVivarium(file: string, generations: bigint, options: readonly string[] = []): Evolution {
  const run = runCommand(['run', file, '--generations', String(generations), '--json', ...options]);
  const { population, seconds } = JSON.parse(run.stdout) as { population: string; seconds: number };
  return { ...run, population: BigInt(population), evolutionSeconds: seconds };
}

/** bgolly, taking all the generations in one step. `from` is the generation that the file is at. */
export function runBgolly(
  file: string,
  generations: bigint,
  options: readonly string[],
  { from = 0n, mostSeconds }: { from?: bigint; mostSeconds?: number } = {},
): Evolution {
  const steps = generations > 0n ? ['-i', String(generations)] : [];
  const run = runProcess('bgolly', [...options, '-b', ...steps, '-m', String(from + generations), file], {
    mostSeconds,
  });
  // Each report is two stamped lines, before and after counting. The counting is not part of the evolution.
  const reports = [...run.stdout.matchAll(/^(\S+) [\d,]+\n(\S+) pop ([\d,]+)$/gm)];
  const last = reports.at(-1);
  if (!last) throw new Error(`bgolly printed no population for ${file}.`);
  const evolutionSeconds = reports.slice(1).reduce((sum, next, i) => sum + Number(next[1]) - Number(reports[i][2]), 0);
  return { ...run, population: BigInt(last[3].replaceAll(',', '')), evolutionSeconds };
}

export const evolving = (run: Evolution): number => run.evolutionSeconds;

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export function checkAgreement(work: string, ...populations: bigint[]): void {
  if (new Set(populations).size > 1) throw new Error(`${work}: the populations differ: ${populations.join(', ')}.`);
}

export function timed<T>(work: () => T): Timed & { readonly value: T } {
  const start = performance.now();
  const value = work();
  return { value, seconds: (performance.now() - start) / 1000 };
}

/** The quickest run of each rival, since noise only adds time. They take turns, so that a slow spell falls on all. */
export function bestOf<T extends Timed>(rounds: number, rivals: (() => T)[], secondsOf = (run: T) => run.seconds): T[] {
  return Array.from({ length: rounds }, () => rivals.map((run) => run())).reduce((best, round) =>
    round.map((run, side) => (secondsOf(run) < secondsOf(best[side]) ? run : best[side])),
  );
}

/** The time and memory of a process. */
export function cost({ seconds, peakMb }: ProcessRun): string {
  return `${figure(seconds, 's')}, ${figure(peakMb, 'MB')}`;
}

export function atLeast(value: number, bound: number, unit = '×'): Pick<Row, 'result' | 'limit'> {
  return { result: figure(value, unit), limit: { text: `≥ ${figure(bound, unit)}`, met: value >= bound } };
}

export function atMost(value: number, bound: number, unit = '×'): Pick<Row, 'result' | 'limit'> {
  return { result: figure(value, unit), limit: { text: `≤ ${figure(bound, unit)}`, met: value <= bound } };
}

/** Three significant digits and a unit: `2.41×`, `41,200 gen/s`. */
export function figure(value: number, unit: string): string {
  const digits = Number.isNaN(value) ? '?' : value.toLocaleString('en-US', { maximumSignificantDigits: 3 });
  return /^[×%]/.test(unit) ? digits + unit : `${digits} ${unit}`;
}

/**
 * Prints a suite's table as it is measured, and says whether every result is within its limit. Other work on the machine
 * can double a time for minutes, so a part that is past a limit is measured once more, and that decides.
 */
export async function report(name: string, parts: readonly Suite[]): Promise<boolean> {
  let allMet = true;
  console.log();
  printRow(name.toUpperCase(), 'Vivarium', 'Peer', 'Result', 'Limit');
  for (const part of parts) {
    const isMet = (await measure(part, 'measuring again')) || (await measure(part, 'REGRESSED'));
    allMet &&= isMet;
  }
  return allMet;
}

async function measure(part: Suite, ifPastLimit: string): Promise<boolean> {
  let allMet = true;
  for await (const { work, ours, peer = '', result = '', limit } of part()) {
    const outcome = limit?.met ? 'ok' : ifPastLimit;
    printRow(work, ours, peer, result, limit?.text ?? '', limit ? outcome : '');
    allMet &&= limit?.met ?? true;
  }
  return allMet;
}

function printRow(...cells: string[]): void {
  const padded = cells.map((cell, column) => cell.padEnd(COLUMN_WIDTHS[column] ?? 0));
  console.log(padded.join(' ').trimEnd());
}
