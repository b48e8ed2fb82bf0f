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
import { ruleName } from '../../../core/display/names';
import { paceOf } from '../../../core/exhibit';
import { readPattern } from '../../../core/formats/read';
import { grown } from '../../../core/geometry';
import { counted } from '../../../core/numbers';
import type { Pattern } from '../../../core/pattern/pattern';
import { randomPattern } from '../../../core/pattern/soup';
import { hasMarks, isTwoState, unmarked } from '../../../core/rules/families';
import { historyOver } from '../../../core/rules/many-states';
import { type Rule } from '../../../core/rules/rule';
import { type Grid, PLANE, rectOfGrid } from '../../../core/rules/surface';
import {
  type Candidate,
  neighboringRules,
  OWN_GENERATIONS,
  type OwnPattern,
  randomRules,
  singleChanges,
} from '../../../core/search/explore';
import { RuleCharacters } from '../../../model/rule-characters.model';
import type { Clip } from '../../../player/player';
import { LivePicture } from '../../shared/live-picture';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { PlayToggle } from '../form/play-toggle';

const RANDOM_RULES = 18;
const SHIPS_SHOWN = 3;
/** Each rule gets the same soup, in the middle of a torus that shows whether it spreads. */
const PREVIEW_GRID: Grid = { edges: 'torus', columns: 64, rows: 64 };
const SOUP = randomPattern({ x: -14n, y: -14n, width: 28n, height: 28n }, 0.5, 1970);

const OWN_MARGIN = 8n;

type Listing = 'counts' | 'transitions' | 'random';

interface Tile extends Candidate {
  readonly clip: Clip;
}

@Component({
  imports: [DialogForm, LivePicture, MatButton, MatCheckbox, PatternPicture, PlayToggle],
  templateUrl: './explore-dialog.html',
  styleUrl: './explore-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ExploreDialog extends Dialog<'explore'> {
  protected readonly characters = inject(RuleCharacters);
  private readonly ships = new Map<string, Pattern>();
  private readonly here = unmarked(this.data.rule);
  private readonly near = {
    counts: neighboringRules(this.here),
    transitions: singleChanges(this.here, this.data.own?.used ?? 0n),
  };
  private readonly random = signal(randomRules(RANDOM_RULES, Math.random));
  protected readonly hasNeighbors = this.near.counts.length > 0;
  protected readonly listing = signal<Listing>(this.hasNeighbors ? 'counts' : 'random');
  protected readonly showsOwn = signal(false);
  protected readonly nearListings = [
    { listing: 'counts', label: 'Neighboring rules' },
    { listing: 'transitions', label: 'Single transitions' },
  ] as const;
  private readonly candidates = computed(() => {
    const listing = this.listing();
    return listing === 'random' ? this.random() : [{ rule: this.here, change: 'now' }, ...this.near[listing]];
  });
  protected readonly tiles = computed(() =>
    this.candidates().map((candidate) => tileOf(candidate, this.showsOwn() ? this.data.own : null)),
  );
  protected readonly explanation = computed(() => {
    const { own } = this.data;
    if (this.listing() === 'counts') return 'Each has one count changed.';
    if (this.listing() === 'random') return this.hasNeighbors ? '' : 'Your rule has no neighbors to search.';
    if (!own) return 'Each has one transition changed.';
    const span = own.period ? '' : ` for ${OWN_GENERATIONS} generations`;
    return `Each has one transition changed, and your pattern works under all of them${span}.`;
  });
  protected readonly ruleName = ruleName;
  protected readonly counted = counted;
  protected readonly shipsShown = SHIPS_SHOWN;

  constructor() {
    super();
    effect(() => {
      const rules = this.candidates().map(({ rule }) => rule.notation);
      untracked(() => this.characters.judge(rules));
    });
    inject(DestroyRef).onDestroy(() => this.characters.judge([]));
  }

  protected shuffle(): void {
    this.random.set(randomRules(RANDOM_RULES, Math.random));
    this.listing.set('random');
  }

  protected shipOf(apgcode: string): Pattern {
    if (!this.ships.has(apgcode)) this.ships.set(apgcode, readPattern(apgcode).world.pattern);
    return this.ships.get(apgcode)!;
  }

  /** A world with marks keeps them. */
  protected adopt(rule: Rule): void {
    const present = this.data.rule;
    this.finish(() => (hasMarks(present) && isTwoState(rule) ? historyOver(rule, present.states) : rule));
  }
}

function tileOf(candidate: Candidate, own: OwnPattern | null): Tile {
  const cells = own ? { surface: PLANE, pattern: own.pattern } : { surface: PREVIEW_GRID, pattern: SOUP };
  const world = { rule: candidate.rule, generation: 0n, ...cells };
  const framing = own ? grown(own.bounds, OWN_MARGIN) : rectOfGrid(PREVIEW_GRID);
  return { ...candidate, clip: { world, framing, pace: paceOf(10), lead: 0n, loop: BigInt(OWN_GENERATIONS) } };
}
