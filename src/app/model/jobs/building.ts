import { type Forecast, forecast, type Nature, natureOf } from '../../core/building/forecast';
import { type PlacementBatch, Placer } from '../../core/building/placements';
import { Workbench } from '../../core/building/workbench';
import { landed, movedBy } from '../../core/editing/landing';
import type { Engine } from '../../core/engine/engine';
import type { Point } from '../../core/geometry';
import { liveCells } from '../../core/marked';
import { cornered, cropped, type Pattern, samePattern } from '../../core/pattern/pattern';
import type { GhostCopy } from '../simulation/ghost';

interface Study {
  readonly bench: Workbench;
  readonly part: Pattern;
  nature?: Nature;
  placer?: Placer;
}

/** A worker is asked about the same ghost in the same world again and again, and keeps what it has found out. */
let latest: Study | undefined;

/** What the ghost would do if it were placed while held at a cell. */
export function forecastFor(engine: Engine, ghost: GhostCopy, at: Point): Forecast {
  const study = studyOf(engine, ghost, at);
  const { bench, part } = study;
  const { surface, pattern } = bench.world;
  study.nature ??= natureOf(bench, cornered(part));
  const boxed = movedBy({ cells: part, box: ghost.box }, at);
  const change = landed(ghost.landing, boxed, surface, (rect) => cropped(pattern, rect));
  return forecast(bench, change, study.nature);
}

export function placementsFor(
  engine: Engine,
  ghost: GhostCopy,
  middle: Point,
  first: number,
  count: number,
): PlacementBatch {
  const study = studyOf(engine, ghost, middle);
  study.placer ??= new Placer(study.bench, study.part);
  return study.placer.near(middle, first, count);
}

function studyOf(engine: Engine, { world, cells }: GhostCopy, near: Point): Study {
  const bench = Workbench.of(engine, world, near, latest?.bench);
  const part = liveCells({ rule: world.rule, pattern: cells });
  if (latest?.bench !== bench || !samePattern(latest.part, part)) latest = { bench, part };
  return latest;
}
