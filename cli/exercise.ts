import { DEFAULT_EXERCISE_SIZE, exerciseBoard, randomSeed } from '../src/app/core/checking/exercise';
import { checkedGrid } from '../src/app/core/checking/task';
import { patternOfBoard } from '../src/app/core/formats/boards/board';
import { writePattern } from '../src/app/core/formats/write';
import { populationOf } from '../src/app/core/pattern/pattern';
import { CONWAY, twoStateRule } from '../src/app/core/rules/rule';
import { fullNotation } from '../src/app/core/rules/suffix';
import { NO_INFO } from '../src/app/core/world';
import { destinationFor } from './destination';
import { type Flags, UsageError } from './flags';
import { worldFlags } from './open';
import { printReport, STDOUT, writeAll } from './terminal';

export async function exercise(flags: Flags): Promise<null> {
  if (flags.edges?.toLowerCase() === 'unbounded')
    throw new UsageError('exercise needs a bounded grid, not --edges unbounded.');
  const { rule = CONWAY, surfaceFor } = worldFlags(flags);
  const grid = checkedGrid(surfaceFor({ edges: 'torus', ...DEFAULT_EXERCISE_SIZE }));
  // JSON holds the board itself, and is then all that standard output gets.
  const out = flags.out ?? (flags.json === undefined ? '-' : undefined);
  const destination = out === undefined || out === '-' ? undefined : await destinationFor(out);
  const seed = flags.seed ?? randomSeed();
  const pattern = patternOfBoard(exerciseBoard(grid, twoStateRule(rule, 'An exercise'), seed));
  const world = { rule, surface: grid, generation: 0n, pattern, info: NO_INFO };
  const rows = writePattern(world, 'txt');
  if (out === '-') writeAll(STDOUT, rows);
  await destination?.save(world);

  const { columns, edges } = grid;
  const board = new TextDecoder().decode(rows).trimEnd().split('\n');
  const json = {
    seed,
    columns,
    rows: grid.rows,
    edges,
    rule: fullNotation(rule, grid),
    population: populationOf(pattern),
    board,
  };
  const text = (): string =>
    `A start board of ${columns} columns and ${grid.rows} rows: edges ${edges}, rule ${rule.notation}, seed ${seed}.`;
  printReport({ json, text, notices: [] }, { ...flags, out });
  return null;
}
