import { GLIDER } from '../../../testing/known-patterns';
import { cellsIn, cornerIn, expectUnreadable, GLIDER_RLE, noticesOn } from '../../../testing/files';
import { populationOf } from '../pattern/pattern';
import { fullNotation } from '../rules/suffix';
import { readPattern } from './read';

function notationIn(file: string): string {
  const { rule, surface } = readPattern(file).world;
  return fullNotation(rule, surface);
}

describe('reading RLE', () => {
  const plain = {
    'no header': GLIDER,
    'a tight header': `x=3,y=3\n${GLIDER}`,
    'an upper-case header': `X = 3, Y = 3, RULE = B3/S23\n${GLIDER}`,
    'the rule first': `rule = B3/S23, x = 3, y = 3\n${GLIDER}`,
    'the rule on its own line': `x = 3, y = 3,\nrule = B3/S23\n${GLIDER}`,
    'further fields': `x = 3, y = 3, rule = B3/S23, h = 0, v = 0\n${GLIDER}`,
    'a comma after the header': `x = 3, y = 3, rule = B3/S23,\n${GLIDER}`,
    'the cells beside the header': `x = 3, y = 3, rule = B3/S23 ${GLIDER}`,
    'the cells beside a header with no rule': `x = 3, y = 3 ${GLIDER}`,
    'every line end turned to a space': `#N Glider #C Small x = 3, y = 3, rule = B3/S23 ${GLIDER}`,
    'a size too small': `x = 2, y = 2\n${GLIDER}`,
    'a size far too large': `x = 1000000000, y = 1000000000\n${GLIDER}`,
    'spaces among the cells': 'x = 3, y = 3\n b o $ 2 b o $\t3o !',
    'comments among the cells': 'x = 3, y = 3\n#C Look!\nbo$\n#C x = 5, 3o!\n2bo$3o!',
    'upper-case cells': 'x = 3, y = 3\nBO$2BO$3O!',
    'dots and A': 'x = 3, y = 3\n.A$2.A$3A!',
    'dead cells and rows at the end': 'x = 3, y = 3\nbob$2bo$3o5b2$3!',
    'markup in its comments': `#C <pre><br>x = 9, y = 9\n${GLIDER_RLE}<p>More</p>`,
    'a quoted message': `> x = 3, y = 3\n> bo$2bo$\n> 3o!\n`,
    'a web page': '<div>x = 3,&nbsp;y = 3<br>\nbo&#36;2bo$<span>3o</span>!</div>',
  };
  for (const [name, file] of Object.entries(plain)) {
    it(`takes ${name}`, () => {
      expect(cellsIn(file)).toBe(GLIDER);
      expect(noticesOn(file)).toBe('');
    });
  }

  const guessed: Record<string, [string, RegExp]> = {
    'prose before it': [`Try this, at x = 5:\n\n${GLIDER_RLE}`, /text before/],
    'no final mark': ['x = 3, y = 3\nbo$2bo$3o\n', /cut off/],
    'a second pattern': [`${GLIDER_RLE}\nx = 2, y = 1\n2o!`, /first/],
    'a second pattern after no final mark': ['x = 3, y = 3\nbo$2bo$3o\nx = 2, y = 1\n2o!', /first/],
    'other letters for live cells': ['x = 3, y = 3\nbx$2by$3z!', /letter z/],
    'a count of 0': ['x = 3, y = 3\n0bo$2bo$3o!', /count of 0/],
  };
  for (const [name, [file, notice]] of Object.entries(guessed)) {
    it(`takes ${name}, with a notice`, () => {
      expect(cellsIn(file)).toBe(GLIDER);
      expect(noticesOn(file)).toMatch(notice);
    });
  }

  it('finds cells within a line of prose or forum markup', () => {
    expect(cellsIn('```\n' + GLIDER_RLE + '```')).toBe(GLIDER);
    expect(cellsIn(`I like ${GLIDER} a lot`)).toBe(GLIDER);
    expect(notationIn(`[code]x = 3, y = 3, rule = B36/S23\n${GLIDER}[/code]`)).toBe('B36/S23');
  });

  it('joins a count that is split over lines, and keeps runs of every length apart', () => {
    expect(cellsIn('x = 1, y = 1\n1\n4o1\n0$o!')).toBe('14o10$o!');
    const runs = `${Array.from({ length: 70 }, (_, i) => `${i + 2}o${71 - i}b`).join('')}o!`;
    for (const header of ['', 'x = 5111, y = 1\n']) expect(cellsIn(header + runs)).toBe(runs);
    expect(cellsIn('2o17000000$17000000b2o!')).toBe('2o17000000$17000000b2o!');
  });

  it('takes the rule by name, from an old #r line, and with spaces', () => {
    expect(notationIn('x = 1, y = 1, rule = Day & Night\no!')).toBe('B3678/S34678');
    expect(notationIn('x = 1, y = 1, rule = Live Free or Die\no!')).toBe('B2/S0');
    expect(notationIn('x = 1, y = 1, rule = s23 / b36 :t10, 8\no!')).toBe('B36/S23:T10,8');
    expect(notationIn('#r 23/36\nx = 1, y = 1\no!')).toBe('B36/S23');
    expect([GLIDER, GLIDER_RLE].map((file) => readPattern(file).namesRule)).toEqual([false, true]);
  });

  it('keeps the position and generation, at any size', () => {
    const far = 10n ** 40n;
    const file = `#CXRLE Pos=-7,${far} Gen=${far}\n${GLIDER_RLE}`;
    expect(cornerIn(file)).toEqual([-7n, far]);
    expect(readPattern(file).world.generation).toBe(far);
    expect(cornerIn(`#R -4 5\n${GLIDER_RLE}`)).toEqual([-4n, 5n]);
    expect(noticesOn(`#CXRLE Pos=a,b Gen=-4\n${GLIDER_RLE}`)).toMatch(/generation[^]*position/);
  });

  it('keeps the name, the author and the comments, those after the end included', () => {
    const { info } = readPattern(`#N Glider\n#O R. Guy\n#C one\n#C\n#c   two\n# three\n${GLIDER_RLE}four\n`).world;
    expect(info).toEqual({ name: 'Glider', author: 'R. Guy', comments: ['one', '', '  two', 'three', 'four'] });
  });

  it('reads a header with no cells as an empty grid', () => {
    expect(populationOf(readPattern('x = 0, y = 0, rule = B3/S23:T40,30\n!').world.pattern)).toBe(0n);
  });

  it('refuses with the line of the fault', () => {
    expectUnreadable('x = 3, y = 3\nbo$\n2b?o$3o!', /Line 3: "\?"/);
    expectUnreadable('bo$2b?o$3o!', /Line 1: "\?"/);
    expectUnreadable('x = 3, y = 3\nbo$2bo$3o\nand that was all', /Line 3/);
    expectUnreadable('x = 3, y = 3\nbo$#2bo!', /Line 2: "#"/);
    expectUnreadable('#C Hi\nx = 2, y = 1, rule = JvN29\nAB!', /Line 2: .*JvN29/);
    for (const cells of ['AB!', '.C!', 'pA!']) expectUnreadable(`x = 2, y = 1\n${cells}`, /more than two states/);
    expectUnreadable('x = 1, y = 1, rule = 23/03/3\no!', /B0/);
  });

  it('refuses what is past a limit', () => {
    expectUnreadable('x = 1, y = 1\n99999999999999999999o!', /limit is 50,000,000/);
    expectUnreadable('x = 1, y = 1\n30000000o$30000000o!', /limit is 50,000,000/);
    expectUnreadable('x = 1, y = 1\no4294967296$o!', /limit is 2\^30/);
    expectUnreadable('x = 1, y = 1\n1073741825bo!', /limit is 2\^30/);
    expect(cornerIn('x = 1, y = 1\n1073741824bo!')).toEqual([2n ** 30n, 0n]);
    expectUnreadable(`#CXRLE Gen=2${'0'.repeat(1000)}\n${GLIDER_RLE}`, /10\^1000/);
  });
});
