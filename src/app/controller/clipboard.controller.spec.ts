import { TestBed } from '@angular/core/testing';
import { BLINKER, BLOCK, GLIDER, rleFile } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { ClipboardController } from './clipboard.controller';

const TORUS = 'B3/S23:T16,16';

describe('ClipboardController', () => {
  /** The browser lets no page at its clipboard without a real key press, so this stands in. */
  let clipboard: string;
  let write: jasmine.Spy<Clipboard['write']>;
  let read: jasmine.Spy<Clipboard['readText']>;
  const copiedCells = () => clipboard.trim().split('\n').at(-1);

  beforeEach(() => {
    clipboard = '';
    read = spyOn(navigator.clipboard, 'readText').and.callFake(async () => clipboard);
    write = spyOn(navigator.clipboard, 'write').and.callFake(async ([item]) => {
      clipboard = await (await item.getType('text/plain')).text();
    });
  });

  it('copies the whole pattern, or else the selection, as RLE', async () => {
    const user = await userAtCanvasWith(GLIDER);
    await user.choose('Copy');
    expect([clipboard, user.spoken]).toEqual([rleFile(GLIDER, 'B3/S23'), ['Copied.']]);
    await user.press('ArrowDown', 'ArrowDown', 'Shift+ArrowRight', 'Ctrl+C');
    expect([copiedCells(), await user.cells()]).toEqual(['2o!', GLIDER]);
  });

  it('opens what Paste would add', async () => {
    const user = await userAtCanvasWith(BLOCK, TORUS);
    clipboard = rleFile(GLIDER, 'B36/S23');
    await user.choose('Open clipboard');
    expect([await user.cells(), user.simulation.rule().notation]).toEqual([GLIDER, 'B36/S23']);
  });

  it('cuts a selection, and pastes it elsewhere', async () => {
    const user = await userAtCanvasWith('2o3bo!', TORUS);
    await user.press('Shift+ArrowRight', 'Ctrl+X');
    expect([copiedCells(), await user.places()]).toEqual(['2o!', '5,0']);
    await user.press('ArrowDown', 'Ctrl+V', 'Enter');
    expect(await user.places()).toBe('5,0 0,1 1,1');
  });

  it('copies and cuts a ghost alone', async () => {
    const user = await userAtCanvasWith(BLOCK, TORUS);
    await user.paste(GLIDER);
    await user.press('Ctrl+C');
    expect(copiedCells()).toBe(GLIDER);
    await user.press('H', 'Ctrl+X');
    expect([copiedCells(), user.simulation.status().ghost, await user.cells()]).toEqual(['bo$o$3o!', null, BLOCK]);
  });

  it("takes a selection whole across a torus's edge, and back with Undo", async () => {
    const user = await userAtCanvasWith(GLIDER, 'B3/S23:T8,8');
    await user.press('Ctrl+A', 'M', 'ArrowRight', 'ArrowRight', 'Enter', 'Ctrl+C');
    expect([await user.cells(), copiedCells()]).toEqual(['7bo$o$o5b2o!', GLIDER]);
    expect(await user.simulation.selectedPopulation()).toBe(5n);
    await user.press('Ctrl+Z');
    expect(user.simulation.status().selection).toEqual({ x: 0n, y: 0n, width: 3n, height: 3n });
    // The first drops the ghost that Undo has put back in hand.
    await user.press('Delete', 'Delete');
    expect(await user.cells()).toBe('!');
  });

  it('cuts nothing that the browser would not take', async () => {
    const user = await userAtCanvasWith(BLOCK);
    write.and.rejectWith(new DOMException('', 'NotAllowedError'));
    spyOn(document, 'execCommand').and.returnValue(false);
    await user.press('Ctrl+A', 'Ctrl+X');
    expect(user.shown).toEqual(['The browser did not let Vivarium write to the clipboard.']);
    expect(await user.cells()).toBe(BLOCK);
  });

  it('names the key to press when the browser will not be read', async () => {
    const user = await userAtCanvasWith(BLOCK);
    read.and.rejectWith(new DOMException('', 'NotAllowedError'));
    await user.choose('Paste');
    expect([user.shown, user.simulation.status().ghost]).toEqual([[jasmine.stringContaining('Press Ctrl+V')], null]);
  });

  it('pastes a copy that reached the clipboard after the paste event had read it', async () => {
    const user = await userAtCanvasWith(GLIDER, TORUS);
    const beforeTheCopy = performance.now() - 1;
    await user.press('Ctrl+C', 'Delete');
    await TestBed.inject(ClipboardController).pasteEvent({ files: [], texts: [BLINKER] }, beforeTheCopy);
    await user.press('Enter');
    expect(await user.cells()).toBe(GLIDER);
  });
});
