import { TestBed } from '@angular/core/testing';
import { GLIDER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { PanelsModel } from '../model/panels.model';
import { TalkController } from './talk.controller';

describe('TalkController', () => {
  it('runs the showpieces, with the work of the user before the first and after the end', async () => {
    const user = await userAtCanvasWith(GLIDER);
    const { talk } = TestBed.inject(PanelsModel);
    spyOn(document.documentElement, 'requestFullscreen').and.resolveTo();
    await user.choose('Present');
    await TestBed.inject(TalkController).choose('Showpieces');
    expect([user.simulation.status().info.name, user.simulation.running()]).toEqual(['Spacefiller', true]);

    await user.press('PageUp');
    expect([talk(), await user.cells()]).toEqual([{ deck: 'Showpieces', slide: null }, GLIDER]);

    await user.press('PageDown', 'Escape');
    expect([talk(), user.simulation.running(), await user.cells()]).toEqual([null, false, GLIDER]);
  });
});
