import { Injectable, signal } from '@angular/core';
import type { Order } from '../core/solving/order';
import type { Find } from './jobs/finding';
import { JobRunner } from './jobs/job-runner';

export type FindState = 'idle' | 'searching' | 'found' | 'impossible' | 'out of time' | 'failed';

/** What Analyze ▸ Find has found for one order. */
@Injectable({ providedIn: 'root' })
export class FindsModel {
  private readonly jobs = new JobRunner();

  readonly order = signal<Order | null>(null);
  readonly finds = signal<readonly Find[]>([]);
  readonly state = signal<FindState>('idle');
  /** Why it has failed. */
  readonly problem = signal('');

  /** Takes the place of any search under way. */
  begin(order: Order | null): void {
    this.stop();
    this.order.set(order);
    this.finds.set([]);
  }

  stop(): void {
    this.jobs.cancel();
    this.state.set('idle');
  }

  /** Adds so many that are no copies of those before. Each shows at once, and then gives way to a smaller one. */
  async search(count: number, seconds: number): Promise<void> {
    const order = this.order()!;
    const onFailure = (problem: string): void => {
      this.problem.set(problem);
      this.state.set('failed');
    };
    this.stop();
    this.state.set('searching');
    for (let left = count; left > 0; left--) {
      const before = this.finds();
      const earlier = before.map(({ pattern }) => pattern);
      const first = await this.jobs.run('find', [order, seconds, earlier], { onFailure });
      if (first === undefined) return;
      if (!first) return this.state.set(first === false ? 'impossible' : 'out of time');
      this.finds.set([...before, first]);
      const smaller = await this.jobs.run('smallerFind', [order, first.pattern, earlier], { onFailure });
      if (!smaller) return;
      this.finds.set([...before, smaller]);
    }
    this.state.set('found');
  }
}
