// RLE bodies, for specs and journeys alike. The named ones are from the Life Lexicon, by Stephen Silver (CC BY-SA 3.0).
export const BLOCK = '2o$2o!';
export const BLINKER = '3o!';
/** It flies southeast. */
export const GLIDER = 'bo$2bo$3o!';
/** It flies west. */
export const LWSS = 'bo2bo$o$o3bo$4o!';
export const PULSAR =
  '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!';
export const PENTADECATHLON = '2bo4bo$2ob4ob2o$2bo4bo!';
export const QUEEN_BEE_SHUTTLE = '9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!';
/** Two pentadecathlons that pass a glider back and forth, with period 60. */
export const RELAY = '27bo4bo$16b2o7b2ob4ob2o$17b2o8bo4bo$16bo$2bo4bo$2ob4ob2o$2bo4bo!';
/** The two-engine Cordership, by Aidan F. Pierce: period 96, in many pieces. */
export const CORDERSHIP =
  '12bo$12bo5b3o$11bobo3b2o2bo$12bo3bo5bo$12bo3bo$17bo2b2o$18b2o11b2o$31b2o7$b3o35b2o$b3o21bo13b2o$2bo12b2o9b2o$' +
  '3b2o9bob3o8b2o$4bo9bo3bo10bo$3bo11b2obo5b5o$16bo10bo3$b2o$b2o$2bo$2bo$bobo$o$bo2b2o$2bo3bo$4b2o$4bo7$6b2o$6b2o$' +
  '19bo$19b3o$20b2o$20bo2$18b2obo$18b4o$20b2o!';
export const R_PENTOMINO = 'b2o$2o$bo!';
export const DIEHARD = '6bo$2o$bo3b3o!';
export const GOSPER_GUN =
  '24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!';
/** Under B36/S23 it makes two of itself in 12 generations. */
export const REPLICATOR = '2b3o$bo2bo$o3bo$o2bo$3o!';

/** An RLE file with its header, after any `#` lines. */
export function rleFile(body: string, rule: string, ...remarks: string[]) {
  const rows = [...body.matchAll(/([^$!]*?)(\d*)[$!]/g)];
  const widthOf = (row: string) => [...row.matchAll(/(\d*)[bo]/g)].reduce((sum, run) => sum + Number(run[1] || 1), 0);
  const width = Math.max(...rows.map((row) => widthOf(row[1])));
  const height = rows.reduce((sum, row) => sum + Number(row[2] || 1), 0);
  return [...remarks, `x = ${width}, y = ${height}, rule = ${rule}`, body, ''].join('\n');
}
