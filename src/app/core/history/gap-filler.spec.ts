import { R_PENTOMINO } from '../../../testing/known-patterns';
import { finish, sessionOf } from '../../../testing/sessions';
import { worldWith } from '../../../testing/worlds';
import { GapFiller } from './gap-filler';

describe('filling in what leaps skipped', () => {
  function filledAfterLeapTo(generation: bigint) {
    const { session, goTo } = sessionOf(worldWith(R_PENTOMINO));
    finish(goTo(generation, { label: 'go to generation' }));
    const filler = new GapFiller();
    const { timeline } = session.history;
    while (filler.fill(timeline, 10));
    expect(session.universe.generation).toBe(generation);
    return timeline.series;
  }

  it('finds the peak of the R-pentomino, and the births and deaths of every generation', () => {
    const { samples, gaps, highest } = filledAfterLeapTo(1103n).chart();
    expect([samples.length, gaps, highest.generation, highest.population]).toEqual([1104, [], 821n, 319n]);
    const adds = samples.slice(1).map(({ turnover }, i) => samples[i].population + turnover!.births - turnover!.deaths);
    expect(adds).toEqual(samples.slice(1).map(({ population }) => population));
  });

  it('fills only the opening of a leap that is too long, and still says that it skipped', () => {
    const { gaps, highest } = filledAfterLeapTo(2n ** 100n).chart();
    expect([highest.population, gaps.length]).toEqual([319n, 1]);
  });

  it('leaves a series that can be cut short', () => {
    const series = filledAfterLeapTo(1103n);
    const { samples, highest } = series.cutAt(series.chart().samples[10]).chart();
    expect([samples.length, highest.generation, highest.population]).toEqual([11, 8n, 18n]);
  });
});
