import { StateBuilder } from '../pattern/builder';
import type { Pattern } from '../pattern/pattern';

export const GLIDER = 'bo$2bo$3o!';
export const GOSPER_GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
export const PULSAR =
  '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!';

/** An RLE body, with A to X for states, and the column and row of its top left. */
export type Placed = readonly [body: string, x?: number, y?: number];

/** The cells of patterns that the program itself spells. Unlike the file readers, it is small and forgives nothing. */
export function literal(...placed: readonly Placed[]): Pattern {
  const builder = new StateBuilder();
  for (const [body, left = 0, top = 0] of placed) {
    let x = left;
    let y = top;
    for (const [, digits, tag] of body.matchAll(/(\d{0,9})([bo$A-X])/g)) {
      const count = Number(digits || 1);
      if (tag !== 'b' && tag !== '$') builder.addRun(x, y, count, tag === 'o' ? 1 : tag.charCodeAt(0) - 64);
      [x, y] = tag === '$' ? [left, y + count] : [x + count, y];
    }
  }
  return builder.build();
}
