import type { DrawnAnnotations } from '../core/display/annotation-layout';
import type { Screen } from '../core/display/camera';
import { type Picture, paint } from '../core/display/paint';
import type { Palette } from '../core/display/palette';

import { paintAnnotations } from './annotation-painter';

/** Puts pictures on a canvas, which takes each picture's size so that nothing is scaled. */
export class CanvasPainter {
  private image: ImageData | null = null;

  constructor(private readonly canvas: HTMLCanvasElement) {}

  show(picture: Picture, palette: Palette, gridLines: boolean): void {
    const width = picture.viewport.x.size;
    const height = picture.viewport.y.size;
    if (this.image?.width !== width || this.image.height !== height) {
      Object.assign(this.canvas, { width, height });
      this.image = new ImageData(width, height);
    }
    paint(new Uint32Array(this.image.data.buffer), picture, palette, gridLines);
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
  }

  /** Over the picture, until the next one. */
  annotate(drawn: DrawnAnnotations): void {
    const context = this.canvas.getContext('2d');
    if (context) paintAnnotations(context, drawn);
  }
}

/** Reports a canvas's size in device pixels whenever it changes and has an area. */
export function watchSize(canvas: HTMLCanvasElement, report: (screen: Screen) => void): ResizeObserver {
  const observer = new ResizeObserver(([entry]) => {
    const screen = screenOf(entry);
    if (screen.width > 0 && screen.height > 0) report(screen);
  });
  const knowsDevicePixels = 'devicePixelContentBoxSize' in ResizeObserverEntry.prototype;
  observer.observe(canvas, knowsDevicePixels ? { box: 'device-pixel-content-box' } : {});
  return observer;
}

/** The browser's own count of device pixels knows how it rounded, but ignores an emulated pixel ratio. */
function screenOf({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): Screen {
  const pixels = (css: number, counted = NaN): number =>
    Math.abs(counted - css * devicePixelRatio) <= 1 ? counted : Math.round(css * devicePixelRatio);
  const box = devicePixelContentBoxSize?.[0];
  return {
    width: pixels(contentRect.width, box?.inlineSize),
    height: pixels(contentRect.height, box?.blockSize),
    pixelRatio: devicePixelRatio,
  };
}
