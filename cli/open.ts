import { closeSync, existsSync, fstatSync, openSync, readSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Engine } from '../src/app/core/engine/engine';
import type { Size } from '../src/app/core/formats/boards/board';
import { type GivenSize, type Reading, readPattern, SeveralPatterns, WhichAlive } from '../src/app/core/formats/read';
import { finderIn, type RuleFiles } from '../src/app/core/formats/rule-files';
import { MAX_FILE_BYTES } from '../src/app/core/limits';
import { Refusal } from '../src/app/core/refusal';
import { MissingRule, type RuleFileFinder } from '../src/app/core/rules/parse-rule';
import type { Rule } from '../src/app/core/rules/rule';
import { RULE_EXTENSIONS } from '../src/app/core/rules/rule-file';
import { checkSurface } from '../src/app/core/rules/rule-on-surface';
import { parseRuleAndSurface } from '../src/app/core/rules/suffix';
import { type Edges, EDGES, type Grid, isGrid, PLANE, type Surface } from '../src/app/core/rules/surface';
import { type Flags, integerFlag, UsageError } from './flags';
import { refusalFor, whenReady } from './system';

const ALIVE_HINT = 'Say which with --alive SYMBOL.';

/** A shifted torus needs its shift, so it is spelled as a suffix on the rule. */
const NAMED_EDGES = EDGES.filter((edges) => edges !== 'shifted-torus');

/** A Catagolue address holds everything needed to make its soup, so it is accepted in place of a file name. */
const SOUP_ADDRESS = /^https?:\/\/\S+\/hashsoup\//;

const STDIN = 0;

/** WebAssembly addresses 4 GB. */
export const MAX_MEMORY_MB = 4096;

export function engineFor(flags: Flags): Engine {
  return new Engine({ memoryMb: integerFlag(flags, 'memory', 1, MAX_MEMORY_MB) });
}

/** Reads a pattern as the flags say. */
export function openPattern(file: string, flags: Flags): Reading {
  const ruleFiles = ruleFilesFor(file, flags);
  const { rule, surfaceFor } = withFlagHints(() => worldFlags(flags, finderIn(ruleFiles)));

  const options = { entry: flags.entry, rule, alive: flags.alive, ruleFiles, surface: surfaceFor };
  return withFlagHints(() => readPattern(SOUP_ADDRESS.test(file) ? file : readInput(file), options));
}

/** Rule files lie beside the pattern, or in `--rules`. */
function ruleFilesFor(file: string, { rules }: Flags): RuleFiles {
  if (rules !== undefined && !existsSync(join(rules, '/')))
    throw new Refusal(`--rules needs a folder, and ${rules} is none.`);
  const folders = [dirname(file), ...(rules === undefined ? [] : [rules])];
  return (name) => {
    const paths = RULE_EXTENSIONS.flatMap((ending) => folders.map((folder) => join(folder, `${name}.${ending}`)));
    const path = paths.find((candidate) => existsSync(candidate));
    return path && readInput(path);
  };
}

/** `--size` and `--edges` override a suffix on `--rule`, and that overrides the file's own. A board has a size of its own. */
export function worldFlags(
  flags: Flags,
  find?: RuleFileFinder,
): { rule?: Rule; surfaceFor(fromFile: Surface, given?: GivenSize): Surface } {
  const size = flags.size === undefined ? undefined : parseSize(flags.size);
  const edges = flags.edges === undefined ? undefined : parseEdges(flags.edges);
  if (size && edges === 'unbounded') throw new UsageError('--size does not go with --edges unbounded.');
  const chosen = flags.rule === undefined ? undefined : parseRuleAndSurface(flags.rule, find);
  return {
    rule: chosen?.rule,
    surfaceFor(fromFile, given) {
      const base = chosen?.surface ?? fromFile;
      return adjusted(base, size ?? (edges && !isGrid(base) && given?.isBoard ? given : undefined), edges);
    },
  };
}

/** Where the reader needs the user to choose, says with which flag. */
export function withFlagHints<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (error instanceof MissingRule) {
      const advice = 'Put that beside the pattern, or name its folder with --rules DIR.';
      throw new Refusal(`${error.message} ${advice} LifeWiki may have it: ${error.wikiPage}`);
    }
    if (error instanceof WhichAlive) throw new Refusal(`${error.message} ${ALIVE_HINT}`);
    throw error instanceof SeveralPatterns ? new Refusal(`${error.message} Choose with --entry NAME.`) : error;
  }
}

function adjusted(base: Surface, size: Size | undefined, edges: Edges | undefined): Surface {
  if (!size && !edges) return base;
  if (edges === 'unbounded') return PLANE;
  const grid = isGrid(base) ? base : undefined;
  const { columns, rows } = size ?? grid ?? missingSize(edges);
  const keepsEdges = grid && (edges ?? grid.edges) === grid.edges;
  const surface: Grid = keepsEdges ? { ...grid, columns, rows } : { edges: edges ?? 'torus', columns, rows };
  checkSurface(surface);
  return surface;
}

function missingSize(edges: Edges | undefined): never {
  throw new UsageError(`--edges ${edges} needs --size, since the file names no grid.`);
}

export function parseSize(text: string): Size {
  const [, columns, rows] = /^(\d+)[x×](\d+)$/i.exec(text) ?? [];
  if (!columns) throw new UsageError(`--size takes columns and rows, like 80x50, not "${text}".`);
  return { columns: Number(columns), rows: Number(rows) };
}

function parseEdges(text: string): Edges {
  const edges = NAMED_EDGES.find((name) => name === text.toLowerCase());
  if (!edges) throw new UsageError(`--edges takes one of ${NAMED_EDGES.join(', ')}, not "${text}".`);
  return edges;
}

/** The bytes of a file, or of standard input for `-`. One byte past the limit is enough for the reader to refuse it. */
export function readInput(file: string): Uint8Array {
  try {
    if (file === '-') return readLimited(STDIN);
    const descriptor = openSync(file, 'r');
    try {
      return readLimited(descriptor);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw refusalFor(error, `read ${file === '-' ? 'standard input' : file}`);
  }
}

function readLimited(descriptor: number): Uint8Array {
  const stats = fstatSync(descriptor);
  // A stream's size is unknown, but the pages that it does not fill cost nothing.
  const bytes = new Uint8Array(Math.min((stats.isFile() && stats.size) || Infinity, MAX_FILE_BYTES) + 1);
  let length = 0;
  for (let got = -1; got !== 0 && length < bytes.length; length += got) {
    got = whenReady(() => readSync(descriptor, bytes, length, bytes.length - length, null));
  }
  return bytes.subarray(0, length);
}
