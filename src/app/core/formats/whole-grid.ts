// A whole grid as 0 and 1, for students' programs and spreadsheets. The reader of boards reads these back.
import { around, type Rect } from '../geometry';
import { MAX_SEPARATED_ROW } from '../limits';
import { boundsOf } from '../pattern/pattern';
import { isGrid, rectOfGrid } from '../rules/surface';
import { COMMA, ZERO } from './ascii';
import { boardOfPattern } from './boards/board';
import { type ByteWriter, TooLarge } from './byte-writer';
import type { Writer, Written } from './format';
import { checkRowCount, listableBounds } from './listing';

/** What stands before, between and after the rows, and whether commas stand between the cells. */
interface Layout {
  readonly marks: readonly [opening: string, between: string, closing: string];
  readonly hasCommas: boolean;
}

const ONE_CELL: Rect = { x: 0n, y: 0n, width: 1n, height: 1n };

export const GRID_TEXT = writer('txt', 'text', 'Rows of 0 and 1', { marks: ['', '\n', '\n'], hasCommas: false });
export const GRID_CSV = writer('csv', 'CSV', 'For a spreadsheet', { marks: ['', '\n', '\n'], hasCommas: true });
export const GRID_JSON = writer('json', 'JSON', 'A list of rows, for a program', {
  marks: ['[\n  [', '],\n  [', ']\n]\n'],
  hasCommas: true,
});

function writer(extension: string, kind: string, use: string, layout: Layout): Writer {
  return {
    name: `a whole grid as ${kind}`,
    extensions: [extension],
    label: `Grid as ${kind}`,
    use,
    write: (out, world) => writeGrid(out, world, layout),
  };
}

function writeGrid(out: ByteWriter, { surface, pattern, board }: Written, { marks, hasCommas }: Layout): void {
  listableBounds(pattern);
  const area = isGrid(surface) ? rectOfGrid(surface) : (around(boundsOf(pattern), board ?? null) ?? ONE_CELL);
  const [opening, between, closing] = marks.map((mark) => new TextEncoder().encode(mark));
  const pitch = hasCommas ? 2 : 1;
  const length = (Number(area.width) - 1) * pitch + 1;
  out.reserve((length + between.length) * Number(area.height));
  checkRowCount(area.height);
  if (hasCommas && length > MAX_SEPARATED_ROW) throw new TooLarge('a row would pass the limit of 1 MB');
  const { columns, rows, cells } = boardOfPattern(pattern, area);
  const row = new Uint8Array(length).fill(COMMA);
  for (let y = 0; y < rows; y++) {
    for (let x = 0; x < columns; x++) row[x * pitch] = ZERO + cells[y * columns + x];
    out.bytes(y === 0 ? opening : between);
    out.bytes(row);
  }
  out.bytes(closing);
}
