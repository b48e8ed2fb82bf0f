import { TestBed } from '@angular/core/testing';
import { BLOCK } from '../../testing/known-patterns';
import { userWith } from '../../testing/scripted-user';
import { PanelsModel } from '../model/panels.model';
import { TalkController } from './talk.controller';

describe('the tour and a talk', () => {
  it('go through slides, and give the work of the user back', async () => {
    const user = await userWith(BLOCK);
    const panels = TestBed.inject(PanelsModel);
    spyOn(document.documentElement, 'requestFullscreen').and.resolveTo();
    await user.choose('Take the tour');
    await user.choose('Present');
    await user.choose('Next slide, or step of the tour');
    expect([panels.tour()?.index, panels.talk() !== null, user.simulation.status().isScratch]).toEqual([1, true, true]);
    await TestBed.inject(TalkController).end();
    await user.press('Escape');
    await user.sees(() => panels.tour() === null && !user.simulation.status().isScratch);
    expect(await user.cells()).toBe(BLOCK);
  });
});
