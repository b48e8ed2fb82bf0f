// RLE bodies as Copy writes them. The named ones are from the Life Lexicon, by Stephen Silver (CC BY-SA 3.0).
export const GLIDER = 'bo$2bo$3o!';
export const LWSS = 'bo2bo$o$o3bo$4o!';
export const R_PENTOMINO = 'b2o$2o$bo!';
export const DIEHARD = '6bo$2o$bo3b3o!';
export const PULSAR =
  '2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!';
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
