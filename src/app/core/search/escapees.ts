import { isMoving } from '../analysis/part';
import { meeting, movedTrack, type Track } from '../analysis/track';
import type { ObjectCache, Piece } from './object-cache';
import { SAMPLE_GENERATIONS } from './population-log';
import type { Cluster, SoupRunner } from './soup-runner';

interface Escapee {
  readonly piece: Piece;
  /** The generation at which it was taken off the tiles. */
  readonly since: number;
  /** Where it would have been in generation 0. */
  readonly track: Track;
  readonly population: number;
}

/** Spaceships are looked for once in so many generations. */
const SEARCH_GENERATIONS = 4 * SAMPLE_GENERATIONS;
/** Until the next sample, other cells can spread this far, and reach two cells further. One more is for rounding. */
const MARGIN = SAMPLE_GENERATIONS + 3;

/**
 * The spaceships that have left a soup. On the tiles they would keep as many awake as the rest of the soup does. So they
 * are taken off, and put back where they have got to if anything comes near them, which changes no outcome.
 */
export class Escapees {
  /** Their cells, at any sample. */
  population = 0;
  private escapees: Escapee[] = [];

  constructor(
    private readonly runner: SoupRunner,
    private readonly shapes: ObjectCache,
  ) {}

  /** Call it at each sample, before the runner goes on to the next. */
  update(): void {
    const { runner } = this;
    if (runner.generation % SEARCH_GENERATIONS === 0)
      for (const cluster of runner.isolatedClusters()) this.take(cluster);
    // One that is put back may in turn be near another.
    for (let at = 0; at < this.escapees.length; at++) {
      if (this.hasRoom(this.escapees[at].track)) continue;
      this.putBack(this.escapees.splice(at, 1));
      at = -1;
    }
  }

  putAllBack(): void {
    this.putBack(this.escapees.splice(0));
  }

  private take(cluster: Cluster): void {
    const shape = this.shapes.knownAs(cluster.key);
    if (!shape || !isMoving(shape.part) || SAMPLE_GENERATIONS % shape.part.period !== 0) return;
    const { left, top, key } = cluster;
    const since = this.runner.generation;
    const track = movedTrack(shape.track, left - shape.track.vx * since, top - shape.track.vy * since);
    if (this.escapees.some((other) => meeting(track, other.track, [since, Infinity]))) return;
    this.runner.remove(cluster);
    this.escapees.push({ piece: { shape, left, top }, since, track, population: key.length / 2 });
    this.population += key.length / 2;
  }

  private hasRoom({ left, top, right, bottom, vx, vy }: Track): boolean {
    const { generation } = this.runner;
    const margin = MARGIN + SAMPLE_GENERATIONS * Math.max(Math.abs(vx), Math.abs(vy));
    const dx = vx * generation;
    const dy = vy * generation;
    return this.runner.isEmptyAround(left + dx - margin, top + dy - margin, right + dx + margin, bottom + dy + margin);
  }

  private putBack(escapees: readonly Escapee[]): void {
    const { runner, shapes } = this;
    if (escapees.length === 0) return;
    runner.add(escapees.map(({ piece, since }) => shapes.cellsAt(piece, runner.generation - since)));
    for (const { population } of escapees) this.population -= population;
  }
}
