import { type App, eventually } from './app';
import { DEFAULT_COLORS, colorsAt } from './pixels';

/** A column and a row, counted from the grid's top left. */
export type Cell = [column: number, row: number];

/** The live cells of an RLE body whose top left is at a cell, in row order. */
export function cellsOf(body: string, [left, top]: Cell = [0, 0]): Cell[] {
  const rows = body.replace(/(\d+)(\D)/g, (_, count, letter) => letter.repeat(Number(count))).split('$');
  return rows.flatMap((row, y) => [...row.matchAll(/o/g)].map(({ index }): Cell => [left + index, top + y]));
}

/** A grid that fills the window, pointed at and read by its cells. */
export class Board {
  constructor(
    private readonly app: App,
    private readonly columns: number,
    private readonly rows: number,
  ) {}

  /** Opens a square torus under Conway's rule that holds this RLE body. */
  static async torus(app: App, side: number, body = '!', at: Cell = [0, 0]) {
    const board = new Board(app, side, side);
    await app.load(body, `B3/S23:T${side},${side}`, [at[0] - (side >> 1), at[1] - (side >> 1)]);
    await board.expectCells(body, at);
    return board;
  }

  spotOf([column, row]: Cell) {
    return this.app.pointOf(column, row, this.columns, this.rows);
  }

  /** Moves the mouse there in a single jump. */
  async hover(cell: Cell) {
    const { x, y } = await this.spotOf(cell);
    await this.app.page.mouse.move(x, y);
  }

  /** Presses at the first cell and moves through the others, leaving the button down. */
  async hold(first: Cell, ...path: Cell[]) {
    await this.hover(first);
    await this.app.page.mouse.down();
    for (const cell of path) await this.hover(cell);
  }

  async drag(first: Cell, ...path: Cell[]) {
    await this.hold(first, ...path);
    await this.app.page.mouse.up();
  }

  click(cell: Cell) {
    return this.drag(cell);
  }

  async withShift(gesture: () => Promise<void>) {
    await this.app.page.keyboard.down('Shift');
    await gesture();
    await this.app.page.keyboard.up('Shift');
  }

  /** The canvas shows these live cells and no others. */
  async expectCells(body: string, at?: Cell) {
    await eventually(() => this.app.cellsOnCanvas(this.columns, this.rows)).toEqual(cellsOf(body, at));
  }

  /** These cells, and no others, look neither alive nor dead, as a ghost's and a trail's do. */
  async expectTinted(body: string, at?: Cell) {
    const plain = [DEFAULT_COLORS.background, DEFAULT_COLORS.creature];
    const all = cellsOf(`${this.columns}o$`.repeat(this.rows));
    await eventually(async () => {
      const colors = await this.colorsOf(...all);
      return all.filter((_, i) => !plain.includes(colors[i]));
    }).toEqual(cellsOf(body, at));
  }

  async colorsOf(...cells: Cell[]) {
    const first = await this.spotOf([0, 0]);
    const next = await this.spotOf([1, 1]);
    const spots = cells.map(([column, row]) => ({
      x: first.x + column * (next.x - first.x),
      y: first.y + row * (next.y - first.y),
    }));
    return colorsAt(this.app, spots);
  }
}
