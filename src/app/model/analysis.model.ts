import { Injectable, signal } from '@angular/core';
import type { Census } from '../core/analysis/census';
import { describeVerdict } from '../core/analysis/describe';
import type { Fact } from '../core/analysis/facts';
import type { Verdict } from '../core/analysis/verdict';
import { brief, counted } from '../core/numbers';
import type { World } from '../core/world';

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
  /** `since` is the earliest generation that was looked at. */
  | { readonly state: 'identified'; readonly verdict: Verdict; readonly since: bigint; readonly facts: readonly Fact[] }
  | { readonly state: 'counted'; readonly census: Census };

export interface Analysis {
  readonly question: Question;
  readonly answer: Answer;
  /** Library names by apgcode. Empty under other rules than Conway's, where they do not apply. */
  readonly names: ReadonlyMap<string, string>;
}

/** The latest Identify or Census, while its panel is open. */
@Injectable({ providedIn: 'root' })
export class AnalysisModel {
  readonly analysis = signal<Analysis | null>(null);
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
