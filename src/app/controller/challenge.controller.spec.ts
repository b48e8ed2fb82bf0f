import { TestBed } from '@angular/core/testing';
import { BLOCK, GLIDER } from '../../testing/known-patterns';
import { userWith } from '../../testing/scripted-user';
import { at, rectOf } from '../../testing/sessions';
import { PROGRESS_V1 } from '../../testing/stored-forms';
import { parseRule } from '../core/rules/parse-rule';
import { ChallengeModel } from '../model/challenge.model';
import { loadProgress } from '../model/storage/stored-progress';
import { AttemptController } from './attempt.controller';
import { LinkController } from './link.controller';

async function pupilAt(link: string, own = GLIDER) {
  const user = await userWith(own);
  const model = TestBed.inject(ChallengeModel);
  const follow = (fragment: string) => TestBed.inject(LinkController).follow(fragment);
  await follow(link);
  return {
    ...user,
    model,
    follow,
    toggle: (x: number, y: number) => user.simulation.paint(at(x, y), at(x, y), user.simulation.newGesture()),
    async check() {
      await TestBed.inject(AttemptController).check();
      await user.sees(() => model.verdict() !== 'checking');
      return model.verdict();
    },
  };
}

describe('a challenge', () => {
  const forget = () => {
    for (const key of Object.keys(localStorage))
      if (key.startsWith('vivarium.challenge.')) localStorage.removeItem(key);
    history.replaceState(null, '', location.pathname);
  };
  beforeEach(forget);
  afterEach(forget);

  it('keeps its given cells, its area and its rule', async () => {
    const user = await pupilAt('challenge.spoil-a-block');
    await user.toggle(0, 0);
    await user.toggle(3, 0);
    await user.simulation.setRuleAndSurface(parseRule('B2/S'), user.simulation.status().surface);
    expect(user.shown).toEqual([/locked/, /only in the marked area/, /keeps its rule/].map(jasmine.stringMatching));
    await user.press('N', 'Delete');
    expect(await user.places()).toBe('-1,-1 0,-1 -1,0 0,0');
  });

  it('returns to the attempt on Reset, and before anything is drawn', async () => {
    const user = await pupilAt('challenge.blinker');
    for (const x of [0, 1]) await user.toggle(x, 0);
    await user.press('Space', 'R');
    expect(await user.cells()).toBe('2o!');
    await user.press('Space');
    await user.toggle(2, 0);
    expect([await user.cells(), user.simulation.status().generation]).toEqual(['3o!', 0n]);
  });

  it('is remembered, and gives the user’s own work back', async () => {
    const user = await pupilAt('challenge.spoil-a-block');
    await user.toggle(-1, -2);
    expect(await user.check()).toEqual({ isSolved: true, text: jasmine.stringMatching(/^Nothing is left/) });
    await user.press('Escape');
    expect([await user.cells(), user.model.sitting(), location.hash]).toEqual([GLIDER, null, '']);
    await user.follow('challenge.spoil-a-block');
    expect([await user.cells(), user.model.verdict()]).toEqual([
      'o$2o$2o!',
      jasmine.objectContaining({ isSolved: true }),
    ]);
  });

  it('takes up progress of version 1', async () => {
    localStorage.setItem('vivarium.challenge.record', PROGRESS_V1);
    const user = await pupilAt('challenge.record');
    expect([await user.places(), user.model.bestScore()]).toEqual(['-4,-2 -3,-2 -2,-2', 5206]);
    await user.check();
    expect(loadProgress('record')).toEqual({ attempt: '0-1-2', solution: '1-b-g-h-k-l-m', bestScore: 5206 });
  });

  it('judges a solution that is handed in anew, and leaves the teacher’s progress alone', async () => {
    const user = await pupilAt('challenge.still-life~14-15-1d-1e');
    expect([await user.cells(), await user.check()]).toEqual([BLOCK, jasmine.objectContaining({ isSolved: true })]);
    await user.follow('challenge.still-life~14-15-16-17');
    expect(await user.check()).toEqual(jasmine.objectContaining({ isSolved: false }));
    expect(loadProgress('still-life')).toEqual({ attempt: '' });
  });

  it('has a link only once its author has solved it', async () => {
    const user = await pupilAt('', '2o3b2o$2o3bo!');
    await user.simulation.select(rectOf(4, -1, 4, 4));
    user.willAnswer('draft', () => ({
      title: 'Two',
      sentence: '',
      hint: '',
      budget: 4,
      goal: { kind: 'still-life' },
      locksArea: false,
    }));
    await user.choose('Make a challenge…');
    await user.check();
    await user.choose('Keep');
    expect([location.hash, user.shown.at(-1)]).toEqual(['', jasmine.stringMatching(/^Solve your challenge/)]);
    await user.toggle(6, 1);
    await user.check();
    const link = location.hash.slice(1);
    forget();
    await user.follow(link);
    expect([await user.cells(), user.model.sitting()!.challenge.caption]).toEqual([BLOCK, 'Be a still life.']);
  });

  it('gives way to the tour, and names one that does not exist', async () => {
    const user = await pupilAt('challenge.blinker');
    await user.follow('tour.glider');
    expect([user.model.sitting(), location.hash]).toEqual([null, '#tour.glider']);
    await user.follow('challenge.nope');
    expect(user.shown.at(-1)).toMatch(/no challenge named “nope”/);
  });
});
