import type { HarnessLoader } from '@angular/cdk/testing';
import { TestbedHarnessEnvironment } from '@angular/cdk/testing/testbed';
import { BreakpointObserver } from '@angular/cdk/layout';
import { TestBed } from '@angular/core/testing';
import { MatButtonHarness } from '@angular/material/button/testing';
import { MatMenuHarness } from '@angular/material/menu/testing';
import { of } from 'rxjs';
import { applicationWith, settle } from '../../../testing/application';
import { R_PENTOMINO } from '../../../testing/known-patterns';
import { worldWith } from '../../../testing/worlds';
import { SettingsModel } from '../../model/settings.model';
import { Toolbar } from './toolbar';

describe('the toolbar', () => {
  let loader: HarnessLoader;
  let element: HTMLElement;

  async function toolbar({ isPhone = false } = {}) {
    const breakpoints = { observe: (query: string) => of({ matches: query.includes('max-width') === isPhone }) };
    const application = await applicationWith(worldWith(R_PENTOMINO), {
      provide: BreakpointObserver,
      useValue: breakpoints,
    });
    const fixture = TestBed.createComponent(Toolbar);
    loader = TestbedHarnessEnvironment.loader(fixture);
    element = fixture.nativeElement;
    return application;
  }
  const menu = (triggerText: string) => loader.getHarness(MatMenuHarness.with({ triggerText }));
  const click = (text: string) => loader.getHarness(MatButtonHarness.with({ text })).then((button) => button.click());

  async function counters() {
    await settle();
    TestBed.tick();
    return ['generation', 'population'].map((id) => element.querySelector(`[data-testid=${id}]`)!.textContent);
  }

  it('has the seven menus, which a phone folds into one', async () => {
    await toolbar({ isPhone: true });
    const [folded, ...others] = await loader.getAllHarnesses(MatMenuHarness);
    await folded.open();
    const labels = await Promise.all((await folded.getItems()).map((item) => item.getText()));
    expect([others, labels]).toEqual([[], ['File', 'Edit', 'Simulation', 'World', 'View', 'Analyze', 'Help']]);
  });

  it('binds the counters to the model, and names what Undo would take back', async () => {
    await toolbar();
    await click('Step');
    expect(await counters()).toEqual(['1', '6']);
    await (await menu('Edit')).clickItem({ text: /^Undo step/ });
    expect(await counters()).toEqual(['0', '5']);
  });

  it('turns Run into Stop, and enables only the one that applies', async () => {
    const { simulation } = await toolbar();
    await click('Run');
    const simulationMenu = await menu('Simulation');
    await simulationMenu.open();
    const [start, stop] = await simulationMenu.getItems();
    expect([simulation.running(), await start.isDisabled(), await stop.isDisabled()]).toEqual([true, true, false]);
    await simulationMenu.close();
    await click('Stop');
    expect(simulation.running()).toBeFalse();
  });

  it('ticks an option, and sets the rate by its slider', async () => {
    await toolbar();
    const view = await menu('View');
    await view.clickItem({ text: 'Trails' });
    await view.open();
    const [trails] = await view.getItems({ text: 'Trails' });
    expect(await (await trails.host()).getAttribute('aria-checked')).toBe('true');
    const slider = Object.assign(element.querySelector('input')!, { value: '42' });
    slider.dispatchEvent(new Event('input'));
    expect(TestBed.inject(SettingsModel).values()).toEqual(jasmine.objectContaining({ trails: true, rate: 42 }));
  });
});
