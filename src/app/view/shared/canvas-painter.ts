import { type Picture, paint } from '../../core/display/paint';
import type { Palette } from '../../core/display/palette';

/** Puts pictures on a canvas, which takes each picture's size so that nothing is scaled. */
export class CanvasPainter {
  private image: ImageData | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  show(picture: Picture, palette: Palette, gridLines: boolean): void {
    const [width, height] = [picture.viewport.x.size, picture.viewport.y.size];
    if (this.image?.width !== width || this.image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    paint(new Uint32Array(this.image.data.buffer), picture, palette, gridLines);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }
}
