import { TestBed } from '@angular/core/testing';
import { GLIDER } from '../../testing/known-patterns';
import { bodyOf } from '../../testing/patterns';
import { userWith } from '../../testing/scripted-user';
import { NO_INFO } from '../core/world';
import { KeptModel } from '../model/kept.model';
import { PresentationModel } from '../model/presentation.model';
import { OpenController } from './open.controller';
import { SystemClipboard } from './system-clipboard';
import { ViewController } from './view.controller';

/** What is put on the clipboard. */
function watchClipboard() {
  const texts: string[] = [];
  spyOn(TestBed.inject(SystemClipboard), 'write').and.callFake(async (text) => texts.push((await text) ?? '') > 0);
  return texts;
}

describe('ExportController', () => {
  it('saves RLE under the name that Pattern info gave', async () => {
    const user = await userWith(GLIDER);
    user.willAnswer('info', () => ({ info: { ...NO_INFO, name: 'Mine' }, caption: '' }));
    await user.choose('Pattern info…');
    const file = await user.downloadedBy(() => user.choose('Save'));
    expect([file.name, await file.text()]).toEqual(['Mine.rle', jasmine.stringContaining(GLIDER)]);
  });

  it('takes a caption alone for a change, which Undo takes back', async () => {
    const user = await userWith(GLIDER);
    TestBed.inject(ViewController);
    const { caption } = TestBed.inject(PresentationModel);
    user.willAnswer('info', ({ info }) => ({ info, caption: 'Watch it go' }));
    await user.choose('Pattern info…');
    await user.choose('Undo');
    expect(caption()).toBe('');
    await user.choose('Redo');
    expect(caption()).toBe('Watch it go');
  });

  it('copies a link that opens the same pattern, and embed code that holds it', async () => {
    const user = await userWith(GLIDER);
    const copied = watchClipboard();
    await user.choose('Copy link');
    await user.choose('Copy embed code');
    const fragment = new URL(copied[0]).hash.slice(1);
    expect(copied[1]).toContain(`code="${fragment}"`);
    await user.choose('Clear');
    await TestBed.inject(OpenController).openLink(fragment);
    expect(await user.cells()).toBe(GLIDER);
  });

  it('keeps a pattern in the list of the user', async () => {
    const user = await userWith(GLIDER);
    const kept = TestBed.inject(KeptModel);
    const before = (await kept.load()).length;
    await user.choose('Keep');
    const list = await kept.load();
    expect(list.length).toBe(before + 1);
    await kept.remove(list.at(-1)!);
  });

  it('keeps only the selection if there is one', async () => {
    const user = await userWith(GLIDER);
    const kept = TestBed.inject(KeptModel);
    await user.simulation.select({ x: 0n, y: 2n, width: 3n, height: 1n });
    await user.choose('Keep');
    const last = (await kept.load()).at(-1)!;
    expect(bodyOf(last.world.pattern)).toBe('3o!');
    await kept.remove(last);
  });
});
