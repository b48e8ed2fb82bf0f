import { Component } from '@angular/core';
import { TestBed } from '@angular/core/testing';
import { applicationWith } from '../../../testing/application';
import { patternOf } from '../../../testing/patterns';
import { until } from '../../../testing/workers';
import { worldWith } from '../../../testing/worlds';
import { SettingsModel } from '../../model/settings.model';
import { GesturesDirective } from './gestures.directive';
import { GridDirective } from './grid.directive';

@Component({
  imports: [GesturesDirective, GridDirective],
  template: `<canvas appGrid appGestures style="width: 50px; height: 50px"></canvas>`,
})
class Host {}

describe('GridDirective', () => {
  const COLORS = { background: '#ffffff', creature: '#0000ff', grid: '#ff0000' };
  let canvas: HTMLCanvasElement;

  const colorAt = (x: number, y: number) =>
    [...canvas.getContext('2d')!.getImageData(x, y, 1, 1).data].slice(0, 3).join();
  /** The 5×5 cells, by the color in the middle of each. */
  const picture = () =>
    [1, 3, 5, 7, 9]
      .map((y) =>
        [1, 3, 5, 7, 9]
          .map((x) => (colorAt((x * canvas.width) / 10, (y * canvas.height) / 10) === '0,0,255' ? 'O' : '.'))
          .join(''),
      )
      .join(' ');

  async function expectPicture(rows: string) {
    const deadline = performance.now() + 5000;
    await until(() => picture() === rows || performance.now() > deadline);
    expect(picture()).toBe(rows);
  }

  async function shown() {
    const application = await applicationWith(worldWith(patternOf('3o!', -1, 0), 'B3/S23:T5,5'));
    TestBed.inject(SettingsModel).update({ colors: COLORS });
    canvas = TestBed.createComponent(Host).nativeElement.querySelector('canvas');
    await expectPicture('..... ..... .OOO. ..... .....');
    return application;
  }

  it("paints the model's frames, and fills its canvas at any size", async () => {
    const { simulation } = await shown();
    await simulation.goBy(1n, { label: 'step' });
    canvas.style.width = '200px';
    await until(() => canvas.width === 200 * devicePixelRatio);
    await expectPicture('..... ..O.. ..O.. ..O.. .....');
  });

  it('repaints for new settings without a new frame', async () => {
    await shown();
    expect(colorAt(0, 0)).toBe('255,0,0');
    TestBed.inject(SettingsModel).update({ gridLines: false });
    TestBed.tick();
    expect(colorAt(0, 0)).toBe('255,255,255');
  });

  it('shows a drag as the opposite of its first cell, with no gaps', async () => {
    await shown();
    const { left, top } = canvas.getBoundingClientRect();
    const drag = (...path: [number, number][]) =>
      ['pointerdown', 'pointermove', 'pointerup'].forEach((type, index) => {
        const [column, row] = path[Math.min(index, 1)];
        canvas.dispatchEvent(
          new PointerEvent(type, { isPrimary: true, clientX: left + 10 * column + 5, clientY: top + 10 * row + 5 }),
        );
      });
    drag([0, 0], [4, 4]);
    await expectPicture('O.... .O... .OOO. ...O. ....O');
    drag([3, 2], [0, 2]);
    await expectPicture('O.... .O... ..... ...O. ....O');
  });
});
