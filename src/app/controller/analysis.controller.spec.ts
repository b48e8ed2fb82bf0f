import { TestBed } from '@angular/core/testing';
import { DIEHARD, GLIDER, R_PENTOMINO } from '../../testing/known-patterns';
import { userWith } from '../../testing/scripted-user';
import { AnalysisModel, summaryOf } from '../model/analysis.model';

describe('AnalysisController', () => {
  async function summaryAfter(cells: string, command: string) {
    const user = await userWith(cells);
    const { analysis } = TestBed.inject(AnalysisModel);
    await user.choose(command);
    await user.sees(() => analysis() && analysis()!.answer.state !== 'working');
    expect(user.simulation.status().generation).toBe(0n);
    return summaryOf(analysis()!);
  }

  it('identifies a copy, and leaves the pattern where it is', async () => {
    expect(await summaryAfter(GLIDER, 'Identify')).toContain('c/4');
  });

  it('takes a census', async () => {
    expect(await summaryAfter(R_PENTOMINO, 'Census')).toMatch(/25 objects at generation 1,?103/);
  });
});

describe('SettlingController', () => {
  it('stops a run at the generation at which it settled', async () => {
    const user = await userWith(DIEHARD);
    await user.choose('Stop when settled');
    await user.choose('Full speed');
    await user.choose('Start');
    await user.sees(() => !user.simulation.running() && user.simulation.status().generation === 130n);
    expect(user.simulation.status().population).toBe(0n);
  });
});
