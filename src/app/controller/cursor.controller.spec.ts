import { TestBed } from '@angular/core/testing';
import { BLINKER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { EditorModel } from '../model/editor.model';
import { ViewportModel } from '../model/viewport.model';

const TORUS = 'B3/S23:T16,16';

describe('CursorController', () => {
  it('speaks the cell that the cursor comes to', async () => {
    const user = await userAtCanvasWith(BLINKER, TORUS);
    await user.press('ArrowRight');
    await user.sees(() => user.spoken.length === 1);
    await user.press('ArrowUp');
    await user.sees(() => user.spoken.length === 2);
    expect(user.spoken).toEqual(['1, 0: alive, 2 neighbors.', '1, -1: dead, 3 neighbors.']);
  });

  it('stops at the edge of a grid, and comes into a smaller one', async () => {
    const user = await userAtCanvasWith('!', TORUS);
    const { cursor } = TestBed.inject(EditorModel);
    await user.press(...Array(10).fill('ArrowRight'));
    expect(cursor()).toEqual({ x: 7n, y: 0n });
    user.willAnswer('size', () => ({ edges: 'walls', columns: 4, rows: 4 }));
    await user.choose('Size and edges…');
    expect(cursor()).toEqual({ x: 1n, y: 0n });
  });

  it('grows a selection from where it began, in any direction', async () => {
    const user = await userAtCanvasWith(BLINKER, TORUS);
    const { selection } = TestBed.inject(EditorModel);
    await user.press('Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowDown');
    await user.sees(() => user.spoken.length === 3);
    expect(user.spoken.at(-1)).toBe('Selected 2 by 3, 2 alive.');
    await user.press('Shift+ArrowLeft', 'Shift+ArrowLeft');
    expect(selection()).toEqual({ x: -1n, y: 0n, width: 2n, height: 3n });
  });

  it('selects all cells, or says that there are none', async () => {
    const user = await userAtCanvasWith(BLINKER);
    await user.choose('Select all');
    expect(user.spoken).toEqual(['Selected 3 by 1, 3 alive.']);
    await user.press('Delete', 'Escape', 'Ctrl+A');
    expect(user.shown).toEqual(['There are no cells to select.']);
  });

  it('goes to a far cell, and takes the view along', async () => {
    const user = await userAtCanvasWith(BLINKER);
    const far = { x: 10n ** 20n, y: -7n };
    user.willAnswer('cell', () => far);
    await user.choose('Go to cell…');
    expect(TestBed.inject(EditorModel).pointed()).toEqual(far);
    expect(TestBed.inject(ViewportModel).isVisible(far)).toBeTrue();
  });
});
