import { type Form, MeasuringPacer } from './pacer';

/** Runs a pacer on a made-up clock, and gives the share of the time that went to tiles. */
function shareOfTiles(pacer: MeasuringPacer, totalMs: number, speeds: Record<Form, number>, count = 1000): number {
  const spent = { tree: 0, tiles: 0 };
  while (spent.tree + spent.tiles < totalMs) {
    const { form, ms } = pacer.turn(count, () => 100);
    const slice = Math.min(ms, 12);
    spent[form] += slice;
    pacer.record(speeds[form] * slice, slice);
  }
  return spent.tiles / (spent.tree + spent.tiles);
}

describe('The pacer', () => {
  it('starts on tiles only for work that is neither tiny nor a long leap', () => {
    const firstForm = (count: number, nodes: number) => new MeasuringPacer().turn(count, () => nodes).form;
    expect([firstForm(1000, 5000), firstForm(4, 10), firstForm(2 ** 20, 5000)]).toEqual(['tiles', 'tree', 'tree']);
    expect([firstForm(1000, 1), firstForm(1, 5000)]).toEqual(['tiles', 'tiles']);
  });

  it('gives most of the time to the faster form, and changes over in both directions', () => {
    const pacer = new MeasuringPacer('tree');
    expect(shareOfTiles(pacer, 60_000, { tree: 1, tiles: 5 })).toBeGreaterThan(0.93);
    expect(shareOfTiles(pacer, 60_000, { tree: 50, tiles: 5 })).toBeLessThan(0.15);
    expect(shareOfTiles(pacer, 60_000, { tree: 1, tiles: 5 })).toBeGreaterThan(0.85);
  });

  it('gives the tree an eighth of the time that tiles would need for a long leap, and then lets them take over', () => {
    const pacer = new MeasuringPacer('tiles');
    const speeds = { tree: 1, tiles: 100 };
    expect(shareOfTiles(pacer, 10_000, speeds, 8_000_000)).toBeLessThan(0.001);
    expect(shareOfTiles(pacer, 10_000, speeds, 8_000_000)).toBeGreaterThan(0.9);
  });

  it('leaves a long leap to a tree that is nearly there, though it seems to stand still', () => {
    const pacer = new MeasuringPacer();
    const count = 1_000_000;
    const spent = { tree: 0, tiles: 0 };
    while (spent.tree < 20_000) {
      const pending = Math.min(spent.tree * 500, 0.95 * count);
      const { form, ms } = pacer.turn(count, () => 100, pending);
      spent[form] += ms;
      pacer.record(form === 'tiles' ? 200 * ms : Math.min(spent.tree * 500, 0.95 * count) - pending, ms);
    }
    expect(spent.tiles).toBeLessThan(spent.tree / 16);
  });

  it('waits twice as long each time before it offers tiles a pattern that they refused', () => {
    const pacer = new MeasuringPacer('tiles');
    const spells = [1, 2, 3].map(() => {
      pacer.forfeit();
      return pacer.turn(1000, () => 100);
    });
    expect(spells).toEqual([16, 32, 64].map((ms) => ({ form: 'tree', ms })));
  });
});
