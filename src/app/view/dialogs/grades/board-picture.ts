import { Directive, ElementRef, effect, inject, input } from '@angular/core';
import { SMALLEST_LINED_CELL } from '../../../core/display/paint';
import { accentsOn } from '../../../core/display/palette';
import { type Board, sameSize } from '../../../core/formats/boards/board';
import { SettingsModel } from '../../../model/settings.model';

/** In the canvas's pixels, which the page then scales to fit. */
const SIDE = 640;

/** Draws a whole board. A cell that should be dead gets a cross, and one that should be alive a ring. */
@Directive({ selector: 'canvas[appBoardPicture]' })
export class BoardPicture {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly colors = inject(SettingsModel).colors;

  readonly appBoardPicture = input.required<Board>();
  readonly expected = input<Board>();

  constructor() {
    effect(() => this.draw(this.appBoardPicture(), this.expected()));
  }

  private draw(board: Board, expected?: Board): void {
    const { columns, rows, cells } = board;
    const { background, creature, grid } = this.colors();
    const size = Math.ceil(SIDE / Math.max(columns, rows));
    const line = size > 2 * SMALLEST_LINED_CELL ? Math.ceil(size / 24) : 0;
    const pen = Object.assign(this.canvas, { width: columns * size, height: rows * size }).getContext('2d')!;
    const fill = (color: string, x: number, y: number, width: number, height: number): void => {
      pen.fillStyle = color;
      pen.fillRect(x, y, width, height);
    };
    const right = expected && sameSize(expected, board) ? expected.cells : cells;
    const { birth, death, paper } = accentsOn(background);
    fill(line ? grid : background, 0, 0, columns * size, rows * size);
    Object.assign(pen, { strokeStyle: paper, lineWidth: size / 8 });
    cells.forEach((alive, at) => {
      const x = (at % columns) * size + line;
      const y = Math.floor(at / columns) * size + line;
      const side = size - line;
      if (alive === right[at]) return void ((alive || line) && fill(alive ? creature : background, x, y, side, side));
      fill(alive ? death : birth, x, y, side, side);
      const near = side / 4;
      const half = side / 2;
      const far = (3 * side) / 4;
      const cross = `M${x + near} ${y + near}l${half} ${half}M${x + far} ${y + near}l${-half} ${half}`;
      const ring = `M${x + near} ${y + half}a1 1 0 0 0 ${half} 0a1 1 0 0 0 ${-half} 0`;
      if (line) pen.stroke(new Path2D(alive ? cross : ring));
    });
  }
}
