import fc from 'fast-check';
import { readPattern } from '../../core/formats/read';
import { writePattern } from '../../core/formats/write';
import { boundsOf, samePattern } from '../../core/pattern/pattern';
import type { Surface } from '../../core/rules/surface';
import { readLean } from './lean-reader';

describe('the element’s lean reader', () => {
  const TORUS: Surface = { edges: 'torus', columns: 30, rows: 20 };
  const own = (surface: Surface) => surface;
  const lean = (content: string | Uint8Array, surface = own) => readLean(content, { surface });

  function expectAgreement(content: string | Uint8Array, surface = own) {
    const [{ pattern, ...ours }, { pattern: expected, ...full }] = [
      lean(content, surface)!.world,
      readPattern(content, { surface }).world,
    ];
    expect(ours).toEqual(full);
    expect(samePattern(pattern, expected)).withContext(String(content)).toBeTrue();
  }

  it('reads plaintext, and RLE of the same cells, as the full reader does', () => {
    const rows = fc.array(fc.stringMatching(/^[.O]{1,12}$/), { maxLength: 8 });
    fc.assert(
      fc.property(
        rows,
        fc.constantFrom(own, () => TORUS),
        (more, surface) => {
          const text = ['!Name: A test', '!Some words', '.O.', ...more].join('\r\n');
          expectAgreement(text, surface);
          const { world } = readPattern(text, { surface });
          for (const format of ['rle', 'cells'] as const) expectAgreement(writePattern(world, format));
        },
      ),
    );
  });

  it('reads RLE with no header', () => {
    expect(boundsOf(lean('#N Acorn\nbo$3bo$\n2o2b3o!')!.world.pattern)).toEqual({
      x: 0n,
      y: 0n,
      width: 7n,
      height: 3n,
    });
  });

  it('leaves alone whatever it could misread', () => {
    const others = [
      '',
      '#Life 1.05\n.O\nO.',
      '!Rule: B2/S\nOO',
      '.O\n\nO.',
      '010\n111',
      'xs4_33',
      'x = 1, y = 1\no<br>o!',
    ];
    for (const content of [...others, Uint8Array.of(0x1f, 0x8b, 8)])
      expect(lean(content)).withContext(`${content}`).toBeNull();
  });
});
