import { Wheel } from './wheel';

describe('the wheel', () => {
  beforeEach(() => jasmine.clock().install());

  /** What a series of events, so many milliseconds apart, adds up to. */
  function effectOf(turns: WheelEventInit[], apart: number) {
    const total = { zoom: 0, x: 0, y: 0 };
    const wheel = new Wheel();
    for (const turn of turns) {
      wheel.turn(new WheelEvent('wheel', turn), {
        zoom: (levels) => (total.zoom += levels),
        pan: ({ x, y }) => Object.assign(total, { x: total.x + x, y: total.y + y }),
      });
      jasmine.clock().tick(apart);
    }
    jasmine.clock().tick(1000);
    return total;
  }
  const down = (...deltas: number[]) => deltas.map((deltaY) => ({ deltaY }));

  it('zooms a step for each notch, on Windows, in Firefox and on a Mac', () => {
    expect(effectOf(down(-100, -120, -100), 10)).toEqual({ zoom: 3, x: 0, y: 0 });
    expect(effectOf([{ deltaY: 3, deltaMode: 1 }], 10)).toEqual({ zoom: -1, x: 0, y: 0 });
    expect(effectOf(down(-4.000244140625, -4.000244140625), 10)).toEqual({ zoom: 2, x: 0, y: 0 });
    expect(effectOf(down(4, 4), 200)).toEqual({ zoom: -2, x: 0, y: 0 });
  });

  it('pans for two fingers, however hard they flick, and sideways too', () => {
    expect(effectOf(down(6, 30, 140, 200, 90, 12), 16)).toEqual({ zoom: 0, x: 0, y: 478 });
    expect(effectOf(down(1, 2), 100)).toEqual({ zoom: 0, x: 0, y: 3 });
    expect(effectOf([{ deltaX: -60 }, { deltaX: -5, deltaY: 80 }], 16)).toEqual({ zoom: 0, x: -65, y: 80 });
  });

  it('zooms gently for a pinch', () => {
    expect(effectOf(Array(12).fill({ deltaY: -3, ctrlKey: true }), 16)).toEqual({ zoom: 2, x: 0, y: 0 });
  });
});
