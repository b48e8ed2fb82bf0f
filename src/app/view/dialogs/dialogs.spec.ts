import type { HarnessLoader } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatDialogHarness } from '@angular/material/dialog/testing';
import { MatFormFieldHarness } from '@angular/material/form-field/testing';
import { MatInputHarness } from '@angular/material/input/testing';
import { MatRadioGroupHarness } from '@angular/material/radio/testing';
import { MatSelectHarness } from '@angular/material/select/testing';
import { applicationWith } from '../../../testing/application';
import { GLIDER } from '../../../testing/known-patterns';
import { until } from '../../../testing/workers';
import { worldWith } from '../../../testing/worlds';
import { DIALOGS, type DialogData, type DialogName } from '../../controller/dialogs';
import { parseRule } from '../../core/rules/parse-rule';
import { CONWAY } from '../../core/rules/rule';
import { PLANE } from '../../core/rules/surface';
import { LIGHT_COLORS } from '../../model/settings.model';
import { RuleShelf } from '../../model/storage/rule-shelf';

@Component({ template: '' })
class Page {}

describe('the dialogs', () => {
  const TORUS = { edges: 'torus', columns: 30, rows: 20 } as const;
  let loader: HarnessLoader;

  beforeEach(async () => {
    // Karma's frame has no history of its own to add to.
    spyOn(history, 'pushState');
    await applicationWith(worldWith(GLIDER));
    loader = TestbedHarnessEnvironment.documentRootLoader(TestBed.createComponent(Page));
  });

  async function opened<Name extends DialogName>(name: Name, data: DialogData<Name>) {
    const result = TestBed.inject(DIALOGS).open(name, data);
    await until(() => loader.hasHarness(MatDialogHarness));
    return async (button: string) => (await press(button), result);
  }
  const press = async (text: string) => (await loader.getHarness(MatButtonHarness.with({ text }))).click();
  const field = (floatingLabelText: string) => loader.getHarness(MatFormFieldHarness.with({ floatingLabelText }));
  const input = async (label: string) => (await (await field(label)).getControl(MatInputHarness))!;
  const type = async (label: string, text: string) => (await input(label)).setValue(text);
  const errorsOf = async (label: string) => (await field(label)).getTextErrors();
  const choose = async (label: string, text: string) =>
    (await (await field(label)).getControl(MatSelectHarness))!.clickOptions({ text });

  it('Size and edges stays open on a wrong value, with its range, and hands back a right one', async () => {
    const end = await opened('size', {
      surface: TORUS,
      rule: CONWAY,
      windowSize: TORUS,
      runsOnPlane: true,
      cellsCutOffBy: async () => 0n,
    });
    await type('Columns', '0');
    await press('Apply');
    expect(await errorsOf('Columns')).toEqual(['Enter a whole number from 1 to 16,384.']);
    await type('Columns', '1,000');
    await choose('Edges', 'Walls');
    expect(await end('Apply')).toEqual({ edges: 'walls', columns: 1000, rows: 20 });
  });

  it('Rule keeps its numbers, its text and its presets in step', async () => {
    const end = await opened('rule', {
      rule: CONWAY,
      surface: PLANE,
      allowFlashing: false,
      shelf: TestBed.inject(RuleShelf),
    });
    await type('BMAX', '4');
    expect(await (await input('Rule string')).getValue()).toBe('B34/S23');
    await choose('Presets', 'HighLife');
    expect(await (await input('BMAX')).getValue()).toBe('');
    expect((await end('Apply'))!.rule.notation).toBe('B36/S23');
  });

  it('Size and Random fill stay open on a value that would be refused', async () => {
    const size = { surface: TORUS, rule: parseRule('Bosco'), windowSize: TORUS, runsOnPlane: true };
    const endSize = await opened('size', { ...size, cellsCutOffBy: async () => 0n });
    await type('Rows', '4');
    await press('Apply');
    expect(await errorsOf('Rows')).toEqual(['Enter a whole number from 5 to 16,384.']);
    await endSize('Cancel');

    const room = { x: 0n, y: 0n, width: 3000n, height: 3000n };
    const endFill = await opened('fill', { density: 0.5, seed: 1, symmetry: 'D8_1', roomFor: () => room });
    await press('Apply');
    expect(await errorsOf('Size')).toEqual([jasmine.stringContaining('2,048 cells a side')]);
    await endFill('Cancel');
  });

  it('Rate takes powers, and Cancel hands back nothing', async () => {
    const pace = { rate: 10, stride: 1n, fullSpeed: true };
    const apply = await opened('rate', pace);
    await type('Generations per step', '2^70');
    expect(await apply('Apply')).toEqual({ rate: 10, stride: 2n ** 70n, fullSpeed: false });
    expect(await (await opened('rate', pace))('Cancel')).toBeUndefined();
  });

  it('Go to generation counts from here, and not back past the last edit', async () => {
    const end = await opened('generation', { current: 100n, first: 40n });
    await type('Generation', '-70');
    expect(await errorsOf('Generation')).toEqual([jasmine.stringContaining('40 or more')]);
    await type('Generation', '+500');
    expect(await end('Apply')).toBe(600n);
  });

  it('Colors previews what is typed, unless it could not be seen', async () => {
    const preview = jasmine.createSpy();
    const end = await opened('colors', { colors: null, themeColors: LIGHT_COLORS, preview });
    await type('Creature', '#fff');
    expect(await errorsOf('Creature')).toEqual([jasmine.stringContaining('could not be seen')]);
    await type('Creature', '00F');
    const colors = { ...LIGHT_COLORS, creature: '#0000ff' };
    expect([preview.calls.mostRecent().args, await end('Apply')]).toEqual([[colors], colors]);
  });

  it('Export asks for frames only for a GIF, and previews what it will make', async () => {
    const view = { x: 0n, y: 0n, width: 9n, height: 9n };
    const preview = jasmine.createSpy().and.resolveTo('No preview.');
    const areas = { view, selection: null };
    const end = await opened('export', { areas, colors: LIGHT_COLORS, gridLines: true, rate: 10, preview });
    const [formats, area] = await loader.getAllHarnesses(MatRadioGroupHarness);
    expect(await loader.hasHarness(MatFormFieldHarness.with({ floatingLabelText: 'Frames' }))).toBe(false);
    await formats.checkRadioButton({ label: /GIF/ });
    await area.checkRadioButton({ label: 'View' });
    await type('Frames', '12');
    await until(() => preview.calls.mostRecent()?.args[0].frames === 12);
    const request = await end('Download');
    expect(request).toEqual(jasmine.objectContaining({ format: 'gif', area: view, frames: 12, framesPerSecond: 10 }));
    expect(request).toEqual(preview.calls.mostRecent().args[0]);
  });
});
