import { BLINKER, BLOCK, GLIDER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';

const TORUS = 'B3/S23:T16,16';
const TO_THE_CORNER = Array(3).fill(['ArrowRight', 'ArrowDown']).flat();

describe('GhostController', () => {
  it('holds a paste at the cursor, and lands it turned and advanced', async () => {
    const user = await userAtCanvasWith('!', TORUS);
    await user.paste(GLIDER);
    expect(user.spoken).toEqual(['Ghost at 0, 0. Arrows move it, Enter places it and Escape drops it.']);
    await user.press('Space', 'H');
    expect([user.simulation.status().generation, await user.cells()]).toEqual([0n, '!']);
    await user.press('Enter');
    expect([user.spoken.at(-1), await user.cells()]).toEqual(['Placed.', 'obo$2o$bo!']);
  });

  it('takes the ghost back at B, and leaves the world alone', async () => {
    const user = await userAtCanvasWith(BLINKER, TORUS);
    await user.press('Space', 'Space');
    await user.paste(GLIDER);
    await user.press('B', 'B', 'B');
    const { generation, ghost } = user.simulation.status();
    expect([generation, ghost?.phase]).toEqual([2n, -3]);
  });

  it('puts the ghost back where it was placed at Undo', async () => {
    const user = await userAtCanvasWith('!', TORUS);
    await user.paste(BLINKER);
    await user.press('ArrowDown', 'Enter', 'ArrowLeft', 'ArrowLeft', 'Ctrl+Z');
    expect(await user.places()).toBe('');
    await user.press('ArrowDown', 'Enter');
    expect(await user.places()).toBe('-1,2 0,2 1,2');
  });

  it('says when Reset drops a placement, and offers to undo that', async () => {
    const user = await userAtCanvasWith(BLOCK, TORUS);
    await user.press('Space', 'R');
    expect(user.shown).toEqual([]);
    await user.press('Space');
    await user.paste(BLINKER);
    await user.press(...TO_THE_CORNER, 'ArrowDown', 'ArrowDown', 'Enter', 'R');
    expect([user.shown, await user.cells()]).toEqual([[jasmine.stringContaining('Reset dropped the edits')], BLOCK]);
    user.take('Undo');
    await user.sees(() => user.simulation.status().population === 7n);
  });

  it('wraps a ghost around a torus', async () => {
    const user = await userAtCanvasWith('!', 'B3/S23:T8,8');
    await user.paste(GLIDER);
    await user.press(...TO_THE_CORNER, 'Enter');
    expect([user.shown, await user.cells()]).toEqual([[], 'o5b2o6$7bo$o!']);
  });

  it('says how many cells fell outside walls', async () => {
    const user = await userAtCanvasWith('!', 'B3/S23:P8,8');
    await user.paste(GLIDER);
    await user.press(...TO_THE_CORNER, 'Enter');
    expect([user.shown, await user.places()]).toEqual([['4 cells fell outside the grid.'], '3,2']);
  });

  for (const key of ['Escape', 'Delete', 'Ctrl+Z']) {
    it(`drops a ghost at ${key}, and leaves the world and its last edit`, async () => {
      const user = await userAtCanvasWith(BLOCK, TORUS);
      await user.press('ArrowLeft', 'X');
      await user.paste(GLIDER);
      await user.press(key);
      expect([user.simulation.status().ghost, await user.cells()]).toEqual([null, '3o$b2o!']);
    });
  }

  it('moves a selection by key, and puts it back at Escape or Undo', async () => {
    const user = await userAtCanvasWith(BLINKER, TORUS);
    await user.press('Ctrl+A', 'M', 'ArrowLeft', 'ArrowUp', 'Enter');
    expect(await user.places()).toBe('-1,-1 0,-1 1,-1');
    await user.press('M', 'ArrowLeft', 'Escape');
    expect(await user.places()).toBe('-1,-1 0,-1 1,-1');
    await user.press('Ctrl+Z');
    expect(await user.places()).toBe('0,0 1,0 2,0');
  });

  for (const command of ['Step', 'Start']) {
    it(`ends a move at ${command}, and lands nothing`, async () => {
      const user = await userAtCanvasWith(BLOCK, TORUS);
      await user.press('Ctrl+A', 'M', 'ArrowDown', 'ArrowDown', 'ArrowDown');
      await user.choose(command);
      await user.sees(() => user.simulation.status().generation > 0n);
      expect([user.simulation.status().ghost, await user.places()]).toEqual([null, '0,0 1,0 0,1 1,1']);
    });
  }
});
