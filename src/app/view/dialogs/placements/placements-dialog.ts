import {
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  effect,
  inject,
  signal,
  untracked,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { leavesNothing, outcomeKey, type Placement } from '../../../core/building/outcomes';
import { describePlacement } from '../../../core/building/sentences';
import { paceOf } from '../../../core/exhibit';
import { around, grown, intersection } from '../../../core/geometry';
import { counted, grouped } from '../../../core/numbers';
import { boundsOf, cropped, merged } from '../../../core/pattern/pattern';
import { isGrid, PLANE, rectOfGrid } from '../../../core/rules/surface';
import { PlacementsModel } from '../../../model/placements.model';
import type { Clip } from '../../../player/player';
import { LivePicture } from '../../shared/live-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { PlayToggle } from '../form/play-toggle';

const FILTERS = [
  { label: 'All', keeps: (): boolean => true, none: 'Nothing meets the ghost within ten cells of here.' },
  {
    label: 'The part survives',
    keeps: ({ survives }: Placement): boolean => survives,
    none: 'The part survives in none.',
  },
  { label: 'Everything dies', keeps: leavesNothing, none: 'Something is left in each.' },
];
const PAGE = 24;
/** A picture takes in the cells this near to the part, and a margin. */
const SURROUNDINGS = 12n;
const MARGIN = 5n;
const PICTURE = { rate: 24, shortest: 72, longest: 480 };

interface Tile {
  readonly placement: Placement;
  readonly objects: string;
  readonly clip: Clip;
}

@Component({
  imports: [DialogForm, LivePicture, MatButton, MatCheckbox, PlayToggle],
  templateUrl: './placements-dialog.html',
  styleUrl: './placements-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class PlacementsDialog extends Dialog<'placements'> {
  private readonly model = inject(PlacementsModel);
  /** A picture must not start again each time that its count grows. */
  private readonly clips = new WeakMap<Placement['cells'], Clip>();

  protected readonly filters = FILTERS;
  protected readonly filter = signal(FILTERS[0]);
  protected readonly isOnGrid = isGrid(this.data.ghost.world.surface);
  protected readonly ignoresEdges = signal(false);
  protected readonly shown = signal(PAGE);
  protected readonly progress = this.model.progress;
  protected readonly counted = counted;
  protected readonly outcomeKey = outcomeKey;

  private readonly ghost = computed(() => {
    const { ghost } = this.data;
    return this.ignoresEdges() ? { ...ghost, world: { ...ghost.world, surface: PLANE } } : ghost;
  });
  protected readonly matching = computed(() => this.progress().outcomes.filter(this.filter().keeps));
  protected readonly tiles = computed(() =>
    this.matching()
      .slice(0, this.shown())
      .map((placement) => this.tileOf(placement)),
  );
  protected readonly isDone = computed(() => this.progress().tried === this.progress().total);
  protected readonly tally = computed(() => {
    const { tried, total, outcomes, problem } = this.progress();
    if (problem || total === null) return problem ?? 'Starting…';
    const placements = this.isDone()
      ? counted(total, 'placement')
      : `${grouped(tried)} of ${counted(total, 'placement')}`;
    return `${counted(outcomes.length, 'outcome')} from ${placements}`;
  });

  constructor() {
    super();
    effect(() => {
      const ghost = this.ghost();
      untracked(() => this.model.start(ghost, this.data.middle));
    });
    inject(DestroyRef).onDestroy(() => this.model.stop());
  }

  protected choose(placement: Placement): void {
    this.finish(() => placement);
  }

  protected showMore(): void {
    this.shown.update((shown) => shown + PAGE);
  }

  private tileOf(placement: Placement): Tile {
    const clip = this.clips.get(placement.cells) ?? this.clipOf(placement);
    this.clips.set(placement.cells, clip);
    return { placement, clip, objects: describePlacement(placement, (apgcode) => this.data.names.get(apgcode)) };
  }

  private clipOf({ cells, generations }: Placement): Clip {
    const { world } = this.ghost();
    const part = boundsOf(cells)!;
    const neighbors = boundsOf(cropped(world.pattern, grown(part, SURROUNDINGS)));
    const wanted = grown(around(part, neighbors)!, MARGIN);
    const framing = isGrid(world.surface) ? intersection(wanted, rectOfGrid(world.surface))! : wanted;
    const loop = BigInt(Math.min(Math.max(generations, PICTURE.shortest), PICTURE.longest));
    return {
      world: { ...world, pattern: merged(world.pattern, cells) },
      framing,
      pace: paceOf(PICTURE.rate),
      lead: 0n,
      loop,
    };
  }
}
