import { StepClock } from './step-clock';

describe('the step clock', () => {
  it('pays the full rate however unevenly it is read', () => {
    const clock = new StepClock(0);
    const readings = [3, 7, 48, 50, 51, 333, 334, 700, 999, 1005];
    expect(readings.reduce((steps, now) => steps + clock.take(now, 100), 0)).toBe(100);
  });

  it('applies a new rate at once', () => {
    const clock = new StepClock(0);
    expect([clock.take(500, 1), clock.take(520, 100)]).toEqual([0, 2]);
  });

  it('forgives a long stall', () => {
    expect(new StepClock(0).take(60_000, 100)).toBe(51);
  });
});
