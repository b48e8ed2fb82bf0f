// What the controllers do with a pattern's script.
import { TestBed } from '@angular/core/testing';
import { BLINKER, GLIDER } from '../../testing/known-patterns';
import { userAtCanvasWith } from '../../testing/scripted-user';
import { cellAt, cellSize, middlePixelOf } from '../core/display/viewport';
import { isLabel } from '../core/script/annotations';
import { ScriptModel } from '../model/script.model';
import { SettingsModel } from '../model/settings.model';
import { ViewportModel } from '../model/viewport.model';
import { PointerController } from './pointer.controller';

async function userOpening(script: string, cells = GLIDER) {
  const user = await userAtCanvasWith(BLINKER);
  await user.drop({ 'post.rle': `#C [[ ${script} ]]\nx = 0, y = 0, rule = B3/S23\n${cells}` });
  TestBed.tick();
  const viewport = TestBed.inject(ViewportModel).viewport;
  return {
    ...user,
    viewport,
    generation: () => user.simulation.status().generation,
    middleCell: () => Object.values(cellAt(viewport(), { x: 80, y: 80 })),
    labels: () =>
      TestBed.inject(ScriptModel)
        .annotations()
        .filter(isLabel)
        .map(({ text, places: [{ x, y }] }) => `${text} ${x},${y}`),
  };
}

describe('opening a pattern with a script', () => {
  it('takes its view and its pace', async () => {
    const user = await userOpening('X 20 Y -10 ZOOM 8 GPS 30 STEP 2');
    const { rate, stride } = TestBed.inject(SettingsModel).values();
    expect([user.middleCell(), cellSize(user.viewport()), rate, stride]).toEqual([[21n, -9n], 8, 30, 2n]);
    expect(user.simulation.running()).toBeFalse();
  });

  it('starts it, tracks it, stops it within a step, and then runs on', async () => {
    const user = await userOpening('AUTOSTART STEP 16 STOP 40 TRACK 1/4 1/4 ZOOM 8');
    await user.sees(() => user.generation() > 0n && !user.simulation.running());
    expect([user.generation(), user.middleCell(), user.shown.at(-1)]).toEqual([
      40n,
      [11n, 11n],
      jasmine.stringContaining('40'),
    ]);
    await user.choose('Start');
    await user.sees(() => user.generation() > 40n);
  });

  it('stops it at full speed too', async () => {
    const user = await userOpening('STOP 1000');
    await user.choose('Full speed');
    await user.choose('Start');
    await user.sees(() => !user.simulation.running());
    expect(user.generation()).toBe(1000n);
  });

  it('does not start it against a wish for reduced motion', async () => {
    const real = matchMedia.bind(window);
    spyOn(window, 'matchMedia').and.callFake((query) => real(query.includes('reduced-motion') ? 'all' : query));
    expect((await userOpening('AUTOSTART')).simulation.running()).toBeFalse();
  });

  it('loops it until the user runs on', async () => {
    const user = await userOpening('GPS 60 LOOP 8');
    const seen = new Set<bigint>();
    user.simulation.status$.subscribe(({ generation }) => seen.add(generation));
    await user.choose('Start');
    await user.sees(() => user.shown.at(-1)?.includes('starts it again at generation 8'));
    expect([...seen].filter((generation) => generation >= 8n)).toEqual([]);
    user.take('Run on');
    await user.sees(() => user.generation() > 8n);
  });

  it('fits it whole, with a glider that has left and with its labels', async () => {
    const user = await userOpening('LABEL -60 0 2 "far"', '2o$2o50$50bo$51bo$49b3o!');
    await user.simulation.fit();
    const isVisible = (x: bigint, y: bigint) => TestBed.inject(ViewportModel).isVisible({ x, y });
    expect([isVisible(0n, 0n), isVisible(51n, 53n), isVisible(-60n, 0n)]).toEqual([true, true, true]);
  });
});

describe('the Label tool', () => {
  it('adds, moves, edits and deletes a label, each as an undo step', async () => {
    const user = await userOpening('ZOOM 8');
    const pointer = TestBed.inject(PointerController);
    const pixelOf = (x: bigint, y: bigint) => middlePixelOf(user.viewport(), { x, y });
    async function press(from: [bigint, bigint], to: [bigint, bigint], labels: string) {
      pointer.press({ at: pixelOf(...from), shift: false, touch: false });
      pointer.drag(pixelOf(...to));
      pointer.release();
      await user.sees(() => user.labels().join() === labels && !TestBed.inject(ScriptModel).dragged());
    }
    await user.choose('Label');
    user.willAnswer('label', ({ label }) => ({ ...label, text: 'ship' }));
    await press([2n, 5n], [2n, 5n], 'ship 2,5');
    await press([3n, 5n], [4n, -3n], 'ship 3,-3');
    user.willAnswer('label', ({ label }) => ({ ...label, text: `${label.text}s` }));
    await press([3n, -3n], [3n, -3n], 'ships 3,-3');
    user.willAnswer('label', () => null);
    await press([3n, -3n], [3n, -3n], '');

    const earlier: string[] = [];
    for (let steps = 0; steps < 4; steps++) {
      await user.choose('Undo');
      earlier.push(user.labels().join());
    }
    expect([earlier, await user.cells()]).toEqual([['ships 3,-3', 'ship 3,-3', 'ship 2,5', ''], GLIDER]);
  });

  it('leaves a tracking label on its cells at Start from here', async () => {
    const user = await userOpening('LABELTRACK 1/4 1/4 LABEL 0 0 8 "ship"');
    await user.simulation.goTo(8n, { label: 'go' });
    await user.choose('Start from here');
    expect([user.generation(), user.labels()]).toEqual([0n, ['ship 2,2']]);
  });
});
