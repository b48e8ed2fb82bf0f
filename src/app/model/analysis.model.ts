import { Injectable, type Signal, computed, inject, signal } from '@angular/core';
import type { CellsOfPeriod } from '../core/analysis/cycle-measures';
import type { Census } from '../core/analysis/census';
import { describeVerdict } from '../core/analysis/describe';

import { brief, counted } from '../core/numbers';
import type { World } from '../core/world';
import type { Identified } from './jobs/identifying';
import { SimulationModel } from './simulation.model';

/** What was asked, and about which copy of the world. */
export interface Question {
  readonly kind: 'identify' | 'census';
  readonly world: World;
  /** The same work just after its last edit, if the question is about all of it and it has run since. */
  readonly origin: World | null;
  /** The timeline that the copy came from. */
  readonly revision: number;
  readonly ofSelection: boolean;
  /** How many times the usual bounds the search may use. */
  readonly effort: number;
}

export type Answer =
  | { readonly state: 'working' }
  | { readonly state: 'cancelled' }
  | { readonly state: 'replaced' }
  | { readonly state: 'failed'; readonly reason: string }
  | ({ readonly state: 'identified' } & Identified)
  | { readonly state: 'counted'; readonly census: Census };

export interface Analysis {
  readonly question: Question;
  readonly answer: Answer;
  /** Library names by apgcode. Under another rule than Conway's, only those of objects that work there too. */
  readonly names: ReadonlyMap<string, string>;
}

/** The latest Identify or Census, while its panel is open. */
@Injectable({ providedIn: 'root' })
export class AnalysisModel {
  private readonly status = inject(SimulationModel).status;

  readonly analysis = signal<Analysis | null>(null);
  /** Whether the answer is about the cells on screen, in their places. */
  readonly isCurrent: Signal<boolean> = computed(() => {
    const question = this.analysis()?.question;
    const { revision, surface } = this.status();
    return question?.revision === revision && question.world.surface.edges === surface.edges;
  });
  /** For the grid to show. */
  readonly cellPeriods: Signal<readonly CellsOfPeriod[]> = computed(() => {
    const answer = this.analysis()?.answer;
    return answer?.state === 'identified' && this.isCurrent() ? answer.cellPeriods : [];
  });
  /** The apgcode of the census row whose objects are highlighted. */
  readonly highlighted = signal<string | null>(null);
  readonly stopWhenSettled = signal(false);
}

/** The answer in a sentence. */
export function summaryOf({ answer, names }: Analysis): string {
  switch (answer.state) {
    case 'working':
      return 'Working…';
    case 'cancelled':
      return 'Cancelled.';
    case 'replaced':
      return 'That pattern has been replaced.';
    case 'failed':
      return answer.reason;
    case 'identified':
      return describeVerdict(answer.verdict, (apgcode) => names.get(apgcode), answer.since);
    case 'counted': {
      const total = answer.census.objects.reduce((sum, row) => sum + row.count, 0);
      return `Leaves ${counted(total, 'object')} at generation ${brief(answer.census.generation)}.`;
    }
  }
}
