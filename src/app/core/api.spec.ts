import {
  cells,
  census,
  check,
  type Format,
  fromCells,
  fromLink,
  identify,
  find,
  read,
  reverse,
  Refusal,
  search,
  soup,
  step,
  toLink,
  write,
} from './api';
import { decodeLink } from './formats/link';

const GLIDER = 'x = 3, y = 3, rule = B3/S23\nbo$2bo$3o!';

describe('the package’s API', () => {
  it('asks which symbol of a board is alive, and writes the whole board back', () => {
    expect(() => read('XOX\nXXO\nOOO')).toThrowError(Refusal, /"X" or "O".*option "alive"/);
    expect(write(read('XOX\nXXO\nOOO', { alive: 'X' }), 'csv')).toBe('1,0,1\n1,1,0\n0,0,0\n');
  });

  it('checks answers, on a torus unless told otherwise', () => {
    const start = '......\n......\n##...#\n......\n......';
    const answers = ['000000\n100000\n100000\n100000\n000000', '000000\n'.repeat(5)];
    expect(check(start, answers, { generations: 1 })).toEqual([
      { correct: true, notices: [] },
      jasmine.objectContaining({ correct: false, generation: 1n, wrong: 3, mistake: 'edges' }),
    ]);
    expect(check(start, answers, { generations: 1, edges: 'walls' }).map(({ correct }) => correct)).toEqual([
      false,
      true,
    ]);
  });

  it('lists cells where they are, all or in an area', () => {
    const far = step(read(GLIDER), 4e15);
    expect(cells(far).map(([x, y]) => `${x - 1e15},${y - 1e15}`)).toEqual(['1,0', '2,1', '0,2', '1,2', '2,2']);
    expect(cells(read(GLIDER), { x: 1, y: 1n, width: 1, height: 5 })).toEqual([[1, 2]]);
    expect(cells(fromCells([]))).toEqual([]);
    expect(() => cells(step(far, 2n ** 60n))).toThrowError(Refusal, /limit is 2\^53/);
    expect(() => cells(far, { x: 0.5, y: 0, width: 1, height: 1 })).toThrowError(Refusal, /whole numbers/);
  });

  it('takes cells in any order, with states, and the last of a cell listed twice', () => {
    const given = [[5, -7, 2], [4, -7, 2], [-1, -9], [4, -7, 1], [0, 0, 0]]; // prettier-ignore
    expect(cells(fromCells(given, { rule: '/2/3' })).join(' ')).toBe('-1,-9,1 4,-7,1 5,-7,2');
    const wrapped = fromCells(
      [-1, 0, 1].map((x) => [x, -3]),
      { rule: 'Life:T6,6' },
    );
    expect(cells(step(wrapped)).join(' ')).toBe('0,-3 0,-2 0,2');
  });

  it('refuses cells that it would lose or misplace', () => {
    expect(() => fromCells([[0, 0], [1.5, 0]])).toThrowError(Refusal, /index 1/); // prettier-ignore
    expect(() => fromCells([[0, 0], [2 ** 40, 0]])).toThrowError(Refusal, /2\^30/); // prettier-ignore
    expect(() => fromCells([[0, 0, 2]])).toThrowError(Refusal, /state/);
    expect(() => fromCells([[3, 0]], { rule: 'B3/S23:T6,6' })).toThrowError(Refusal, /off the 6×6 grid.* -3, -3/);
    expect(() => fromCells(null as never)).toThrowError(Refusal);
  });

  it('makes links that the application opens, and reads them in any form', () => {
    const life = step(read(GLIDER, { rule: 'B36/S23:T8,8' }), 5);
    const link = toLink(life, { app: 'https://example.org/life/#old', caption: 'Five on', rate: 4 });
    const [address, code] = link.split('#');
    expect(address).toBe('https://example.org/life/');
    expect(decodeLink(code)).toEqual(
      jasmine.objectContaining({ caption: 'Five on', pace: jasmine.objectContaining({ rate: 4 }) }),
    );
    for (const form of [link, code, toLink(life)])
      expect([fromLink(form), cells(fromLink(form))]).toEqual([life, cells(life)]);
    expect(() => fromLink('https://example.org/')).toThrowError(Refusal, /no link to a pattern/);
    expect(() => fromLink(link.slice(0, -5))).toThrowError(Refusal, /damaged/);
    expect(() => toLink(life, { rate: 101 })).toThrowError(Refusal, /at most 100/);
  });

  it('reads text and bytes alike', () => {
    const expected = {
      generation: 0n,
      population: 5n,
      bounds: { x: 0n, y: 0n, width: 3n, height: 3n },
      rule: 'B3/S23',
      notices: [],
    };
    expect(read(GLIDER)).toEqual(expected);
    expect(read(new TextEncoder().encode(GLIDER))).toEqual(expected);
  });

  it('steps to a new pattern and leaves the old one', () => {
    const glider = read(GLIDER);
    expect(step(glider, 2n ** 100n).bounds?.x).toBe(2n ** 98n);
    expect(step(step(glider), 3).bounds).toEqual({ x: 1n, y: 1n, width: 3n, height: 3n });
    expect(glider.generation).toBe(0n);
  });

  it('takes a rule and edges in place of the file’s', () => {
    const onTorus = read(GLIDER, { rule: 'Life:T8,8' });
    expect(onTorus.rule).toBe('B3/S23:T8,8');
    expect(identify(onTorus)).toEqual(jasmine.objectContaining({ kind: 'oscillator', period: 32 }));
  });

  it('identifies a glider', () => {
    expect(identify(read(GLIDER))).toEqual(
      jasmine.objectContaining({ kind: 'spaceship', period: 4, dx: 1, dy: 1, apgcode: 'xq4_153', mod: 2, heat: 4 }),
    );
  });

  it('runs backward, and finds to order', async () => {
    const glider = read(GLIDER);
    const parent = await reverse(glider, { generations: 2 });
    expect(parent.found && cells(step(parent.life, 2))).toEqual(cells(glider));
    expect(await find({ period: 2, size: [3, 3] })).toEqual(jasmine.objectContaining({ found: true, population: 3n }));
    expect((await find({ period: 1, size: [6, 6], population: 3 })).found).toBeFalse();
    await expectAsync(find({ period: 0 })).toBeRejectedWithError(Refusal, /period/);
  });

  it('searches soups, each of which has the census that the search counted', () => {
    const options = { rule: 'b36s23', symmetry: 'C2_4' };
    const { objects, longest } = search({ ...options, seed: 'k_test', from: 7, soups: 1 });
    expect(census(soup('k_test', 7, options))).toEqual(
      jasmine.objectContaining({ generation: BigInt(longest[0].generation), objects }),
    );
    expect(census(soup('k_test0')).objects).toEqual({ xp2_7: 7, xs4_33: 1, xs6_696: 1 });
  });

  it('writes what it reads back, name included', () => {
    const later = step(read(`#N Glider\n${GLIDER}`), 40);
    for (const format of ['rle', 'macrocell'] as const) expect(read(write(later, format))).toEqual(later);
    expect(write(later, 'cells')).toContain('Glider');
    expect(read(write(later, 'life106')).bounds).toEqual(later.bounds);
  });

  it('refuses bad input with its own class of error', () => {
    const glider = read(GLIDER);
    const mistakes = [
      () => read('<html>Not found</html>'),
      () => read(7 as unknown as string),
      () => read(GLIDER, { rule: 'B9' }),
      () => step(glider, -1),
      () => step(glider, 1.5),
      () => step(glider, 10n ** 1000n + 1n),
      () => step({ ...glider }),
      () => identify(glider, { effort: 0 }),
      () => census(glider, { effort: 0 }),
      () => soup('k_test', -1),
      () => soup('k_test', 0, { symmetry: 'C3' }),
      () => search({ soups: 0 }),
      () => search({ soups: 1, rule: 'B0/S' }),
      () => write(glider, 'png' as Format),
    ];
    for (const mistake of mistakes) expect(mistake).toThrowError(Refusal);
  });

  it('counts live cells under History, lets boundaries act, and writes the marks', () => {
    const blinker = step(read('x = 3, y = 1, rule = LifeHistory\n3A!'));
    expect([blinker.rule, blinker.population, cells(blinker).join(' ')]).toEqual(['LifeHistory', 3n, '1,-1 1,0 1,1']);
    expect([write(blinker), write(step(blinker))]).toEqual([
      jasmine.stringContaining('.A$BAB$.A!'),
      jasmine.stringContaining('.B$3A$.B!'),
    ]);
    expect(write(blinker, 'cells')).toMatch(/^O\nO\nO\n$/m);
    expect(step(read('x = 3, y = 1, rule = LifeHistory\n3A!', { marks: true })).population).toBe(5n);
    expect(step(read('x = 2, y = 3, rule = LifeSuper\nA$AF$A!'), 2).population).toBe(0n);
  });
});
