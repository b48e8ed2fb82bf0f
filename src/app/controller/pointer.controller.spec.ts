import { TestBed } from '@angular/core/testing';
import { BLINKER, BLOCK, GLIDER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { EditorModel } from '../model/editor.model';
import { PointerController } from './pointer.controller';

type Cell = [x: number, y: number];

const pixelOf = ([x, y]: Cell) => ({ x: 85 + 10 * x, y: 85 + 10 * y });

async function userWithPointer(cells: string) {
  const user = await userAtCanvasWith(cells, 'B3/S23:T16,16');
  const pointer = TestBed.inject(PointerController);
  /** The worker answers in order, so what the pointer asked for is done by then. */
  const caughtUp = () => user.simulation.copy();

  async function hold([first, ...rest]: Cell[], { shift = false, touch = false } = {}) {
    pointer.press({ at: pixelOf(first), shift, touch });
    for (const cell of rest) pointer.drag(pixelOf(cell));
    await caughtUp();
  }
  async function drag(...press: Parameters<typeof hold>) {
    await hold(...press);
    pointer.release();
    await caughtUp();
  }
  const click = (cell: Cell, how?: Parameters<typeof hold>[1]) => drag([cell], how);
  return { ...user, pointer, editor: TestBed.inject(EditorModel), hold, drag, click };
}

// prettier-ignore
describe('PointerController', () => {
  it('leaves a pinned ghost where it is, until a click places it or a drag takes it up', async () => {
    const user = await userWithPointer('!');
    await user.paste(BLINKER);
    user.editor.isPinned.set(true);
    user.pointer.hover(pixelOf([5, 5]));
    await user.click([5, 5], { shift: true });
    expect(await user.places()).toBe('-1,0 0,0 1,0');
    user.editor.isPinned.set(true);
    await user.drag([[5, 5], [4, 5], [3, 5]]);
    expect([user.editor.cursor(), await user.places()]).toEqual([{ x: 3n, y: 5n }, '-1,0 0,0 1,0']);
  });

  it('toggles the cell under a click', async () => {
    const user = await userWithPointer('!');
    await user.click([-5, 4]);
    expect(await user.places()).toBe('-5,4');
    await user.click([-5, 4]);
    expect(await user.places()).toBe('');
  });

  it('paints the opposite of the first cell without gaps, as one undo step', async () => {
    const user = await userWithPointer('!');
    await user.drag([[-6, 0], [6, 0], [6, 2], [6, 0]]);
    expect(await user.cells()).toBe('13o$12bo$12bo!');
    await user.drag([[-3, 0], [0, 0], [0, 3]]);
    expect(await user.cells()).toBe('3o4b6o$12bo$12bo!');
    await user.choose('Undo');
    expect(await user.cells()).toBe('13o$12bo$12bo!');
  });

  it('leaves no trace of a stroke that is abandoned', async () => {
    const user = await userWithPointer(BLINKER);
    await user.hold([[0, 3], [1, 3]], { touch: true });
    expect(await user.cells()).toBe('3o3$2o!');
    user.pointer.abandon();
    expect(await user.cells()).toBe(BLINKER);
  });

  it('draws a line or a rectangle only when the button is let go', async () => {
    const user = await userWithPointer('!');
    await user.choose('Line');
    await user.hold([[0, 0], [7, 1], [2, 2]]);
    expect(user.editor.sketch()).toEqual({ kind: 'line', from: { x: 0n, y: 0n }, to: { x: 2n, y: 2n } });
    expect(await user.places()).toBe('');
    user.pointer.release();
    expect(await user.places()).toBe('0,0 1,1 2,2');

    await user.choose('Clear');
    await user.choose('Rectangle');
    await user.drag([[4, 3], [0, 0]]);
    expect(await user.cells()).toBe('5o$o3bo$o3bo$5o!');
  });

  it('selects with Shift, and draws only at the click after the one that deselects', async () => {
    const user = await userWithPointer(BLOCK);
    await user.drag([[2, 3], [-1, 0]], { shift: true });
    expect(user.editor.selection()).toEqual({ x: -1n, y: 0n, width: 4n, height: 4n });
    await user.click([5, 0]);
    expect([user.editor.selection(), await user.cells()]).toEqual([null, BLOCK]);
    await user.click([5, 0]);
    expect(await user.cells()).toBe('2o3bo$2o!');
  });

  it('moves a selection that is dragged, as one undo step', async () => {
    const user = await userWithPointer('2o3bo!');
    await user.choose('Select');
    await user.drag([[-1, -1], [2, 1]]);
    await user.drag([[0, 0], [1, 2], [3, 4]]);
    expect(await user.places()).toBe('5,0 3,4 4,4');
    await user.choose('Undo');
    expect(await user.places()).toBe('0,0 1,0 5,0');
  });

  it('places a ghost where it clicks, and keeps it with Shift', async () => {
    const user = await userWithPointer('!');
    user.pointer.hover(pixelOf([0, 0]));
    await user.paste(BLINKER);
    await user.click([-4, -4], { shift: true });
    await user.click([4, 4]);
    expect([user.editor.ghost(), await user.places()]).toEqual([null, '-5,-4 -4,-4 -3,-4 3,4 4,4 5,4']);
  });

  it('only moves a ghost with the drag of a finger, and places it with a tap', async () => {
    const user = await userWithPointer('!');
    await user.paste(BLINKER);
    await user.drag([[0, 0], [3, 3]], { touch: true });
    expect([user.editor.cursor(), await user.places()]).toEqual([{ x: 3n, y: 3n }, '']);
    await user.click([3, 3], { touch: true });
    expect(await user.places()).toBe('2,3 3,3 4,3');
  });

  it('leaves a ghost with the keys until the mouse does more than twitch', async () => {
    const user = await userWithPointer('!');
    user.pointer.hover(pixelOf([0, 0]));
    await user.paste(GLIDER);
    await user.press('ArrowDown');
    user.pointer.hover(pixelOf([2, 0]));
    expect(user.editor.cursor()).toEqual({ x: 0n, y: 1n });
    user.pointer.hover(pixelOf([3, 0]));
    expect(user.editor.cursor()).toEqual({ x: 3n, y: 0n });
  });

  it('points, and draws nothing, during a talk', async () => {
    const user = await userWithPointer(BLOCK);
    spyOn(document.documentElement, 'requestFullscreen').and.resolveTo();
    await user.choose('Present');
    await user.drag([[4, 4], [6, 5]]);
    expect([user.editor.pointed(), await user.cells()]).toEqual([{ x: 6n, y: 5n }, BLOCK]);
  });
});
