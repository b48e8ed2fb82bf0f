import { ChangeDetectionStrategy, Component, DestroyRef, effect, inject, signal, untracked } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { ruleName } from '../../../core/display/names';
import { paceOf } from '../../../core/exhibit';
import { readPattern } from '../../../core/formats/read';
import { counted } from '../../../core/numbers';
import type { Pattern } from '../../../core/pattern/pattern';
import { randomPattern } from '../../../core/pattern/soup';
import { hasMarks, isTwoState, unmarked } from '../../../core/rules/families';
import { historyOver } from '../../../core/rules/many-states';
import { type Rule } from '../../../core/rules/rule';
import { type Grid, rectOfGrid } from '../../../core/rules/surface';
import { type Candidate, neighboringRules, randomRules } from '../../../core/search/explore';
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

interface Tile extends Candidate {
  readonly clip: Clip;
}

@Component({
  imports: [DialogForm, LivePicture, MatButton, PatternPicture, PlayToggle],
  templateUrl: './explore-dialog.html',
  styleUrl: './explore-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ExploreDialog extends Dialog<'explore'> {
  protected readonly characters = inject(RuleCharacters);
  private readonly ships = new Map<string, Pattern>();
  private readonly here = unmarked(this.data);
  private readonly near = neighboringRules(this.here);
  protected readonly neighbors =
    this.near.length > 0 ? [{ rule: this.here, change: 'now' }, ...this.near].map(tileOf) : null;
  protected readonly tiles = signal(this.neighbors ?? randomTiles());
  protected readonly ruleName = ruleName;
  protected readonly counted = counted;
  protected readonly shipsShown = SHIPS_SHOWN;

  constructor() {
    super();
    effect(() => {
      const rules = this.tiles().map(({ rule }) => rule.notation);
      untracked(() => this.characters.judge(rules));
    });
    inject(DestroyRef).onDestroy(() => this.characters.judge([]));
  }

  protected shuffle(): void {
    this.tiles.set(randomTiles());
  }

  protected shipOf(apgcode: string): Pattern {
    if (!this.ships.has(apgcode)) this.ships.set(apgcode, readPattern(apgcode).world.pattern);
    return this.ships.get(apgcode)!;
  }

  /** A world with marks keeps them. */
  protected adopt(rule: Rule): void {
    this.finish(() => (hasMarks(this.data) && isTwoState(rule) ? historyOver(rule, this.data.states) : rule));
  }
}

function randomTiles(): Tile[] {
  return randomRules(RANDOM_RULES, Math.random).map(tileOf);
}

function tileOf(candidate: Candidate): Tile {
  const world = { rule: candidate.rule, surface: PREVIEW_GRID, generation: 0n, pattern: SOUP };
  return { ...candidate, clip: { world, framing: rectOfGrid(PREVIEW_GRID), pace: paceOf(10), lead: 0n, loop: 200n } };
}
