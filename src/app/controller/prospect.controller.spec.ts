import { TestBed } from '@angular/core/testing';
import { GLIDER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { at } from '../../testing/sessions';
import { EditorModel } from '../model/editor.model';
import { PlacementsModel } from '../model/placements.model';

const EATER = '2o$obo$2bo$2b2o!';

async function userHoldingEater(notation?: string) {
  const user = await userAtCanvasWith(GLIDER, notation);
  const editor = TestBed.inject(EditorModel);
  await user.paste(EATER);
  const reads = (sentence: string) => user.sees(() => editor.prospect()?.sentence === sentence);
  return { ...user, editor, reads };
}

describe('ProspectController', () => {
  it('follows the ghost and the world, and ends with the ghost', async () => {
    const user = await userHoldingEater();
    user.editor.cursor.set(at(12, 12));
    await user.reads('The eater survives. One glider fewer.');
    user.editor.cursor.set(at(40, 12));
    await user.reads('The eater meets nothing.');
    user.editor.cursor.set(at(12, 12));
    await user.simulation.goBy(200n, { label: 'step' });
    await user.reads('The eater meets nothing.');
    await user.press('Escape');
    expect([user.editor.prospect(), user.shown]).toEqual([null, []]);
  });

  it('says that it is for two-state rules, as lanes and placements do', async () => {
    const user = await userHoldingEater('/2/3');
    await user.reads(
      'Cannot tell what happens: outcomes and placements are for two-state rules of the 3×3 neighborhood.',
    );
    await user.choose('Try placements');
    await user.choose('Lanes');
    expect(user.shown).toEqual([
      jasmine.stringContaining('placements are for two-state rules'),
      jasmine.stringContaining('Lanes are for two-state rules'),
    ]);
  });

  it('agrees with the placement that is chosen among those tried', async () => {
    const user = await userHoldingEater();
    const placements = TestBed.inject(PlacementsModel);
    user.editor.cursor.set(at(16, 10));
    await user.press('>');
    user.willAnswer('placements', async ({ ghost, middle }) => {
      placements.start(ghost, middle);
      await user.sees(() => placements.progress().tried === 21 * 21 * 8);
      return placements.progress().outcomes[0];
    });
    await user.press('T');
    await user.reads('The eater survives. One glider fewer.');
    expect(user.editor.isPinned()).toBeTrue();
    await user.press('Enter');
    await user.simulation.goBy(200n, { label: 'step' });
    expect(user.simulation.status().population).toBe(7n);
  });
});
