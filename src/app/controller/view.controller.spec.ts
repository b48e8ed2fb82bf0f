import { TestBed } from '@angular/core/testing';
import { BLOCK, GLIDER, GOSPER_GUN, rleFile } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { cellAt, cellSize } from '../core/display/viewport';
import { encloses } from '../core/geometry';
import { EditorModel } from '../model/editor.model';
import { SettingsModel } from '../model/settings.model';
import { ViewportModel } from '../model/viewport.model';
import { ControllerService } from './controller.service';
import { ViewController } from './view.controller';

const TORUS = 'B3/S23:T16,16';

async function viewerOf(cells: string, notation?: string) {
  const user = await userAtCanvasWith(cells, notation);
  const model = TestBed.inject(ViewportModel);
  return {
    ...user,
    model,
    view: TestBed.inject(ViewController),
    cellPixels: () => cellSize(model.viewport()),
    showsAll: () => encloses(model.visibleCells(), user.simulation.status().bounds!),
    async goTo(generation: bigint) {
      await TestBed.inject(ControllerService).goTo(generation);
      // The view asks where the pattern is, and the worker answers in order.
      await user.simulation.fit();
    },
  };
}

describe('ViewController', () => {
  it('zooms a grid in to 64 pixels a cell, and Fit shows all of it again', async () => {
    const user = await viewerOf(BLOCK, TORUS);
    await user.press(...Array(12).fill(']'));
    expect(user.cellPixels()).toBe(64);
    await user.press('D', 'D', 'F');
    expect(user.model.visibleCells()).toEqual({ x: -8n, y: -8n, width: 16n, height: 16n });
  });

  it('keeps the cell that it zooms about in its place', async () => {
    const user = await viewerOf(BLOCK, TORUS);
    const pixel = { x: 35, y: 125 };
    user.view.zoom(3, pixel);
    expect([user.cellPixels(), cellAt(user.model.viewport(), pixel)]).toEqual([40, { x: -5n, y: 4n }]);
  });

  it('pans by an eighth of the screen, and keeps the cursor in sight', async () => {
    const user = await viewerOf(BLOCK, TORUS);
    await user.press(']', 'ArrowLeft', 'D', 'D', 'D', 'D', 'W');
    expect(user.model.visibleCells()).toEqual({ x: 0n, y: -5n, width: 8n, height: 8n });
    expect(TestBed.inject(EditorModel).cursor()).toEqual({ x: 0n, y: 0n });
  });

  it('follows the pattern until the user moves the view, and again after Fit', async () => {
    const user = await viewerOf(GLIDER);
    await user.goTo(4000n);
    expect([user.showsAll(), user.cellPixels()]).toEqual([true, 32]);

    await user.press('D');
    const moved = user.model.camera();
    await user.goTo(8000n);
    expect([user.showsAll(), user.model.camera()]).toEqual([false, moved]);

    await user.choose('Fit');
    await user.goTo(12_000n);
    expect([user.showsAll(), user.cellPixels()]).toEqual([true, 32]);
  });

  it('fits a gun without its gliders, until it is asked twice', async () => {
    const user = await viewerOf(GOSPER_GUN);
    await user.goTo(30_000n);
    await user.choose('Fit');
    const gun = { x: 0n, y: 0n, width: 36n, height: 9n };
    expect([encloses(user.model.visibleCells(), gun), user.showsAll()]).toEqual([true, false]);
    await user.choose('Fit');
    expect(user.showsAll()).toBeTrue();
  });

  it('brings the view of a work back with Undo of an Open', async () => {
    const user = await viewerOf(BLOCK, TORUS);
    await user.press(']', 'D');
    await user.drop({ 'glider.rle': rleFile(GLIDER, 'B3/S23') });
    expect(user.cellPixels()).toBe(32);
    await user.choose('Undo');
    expect(user.model.visibleCells()).toEqual({ x: -3n, y: -4n, width: 8n, height: 8n });
  });

  it('offers square cells when a turned window stretches them', async () => {
    const user = await viewerOf(BLOCK, 'B3/S23:T16,32');
    user.view.resizeWindow({ width: 400, height: 800 });
    expect(user.shown).toEqual([]);
    user.view.resizeWindow({ width: 800, height: 400 });
    user.take('Square cells');
    expect(TestBed.inject(SettingsModel).values().squareCells).toBeTrue();
  });
});
