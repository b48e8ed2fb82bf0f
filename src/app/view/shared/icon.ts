import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** Strokes on a 24×24 square. */
const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  run: 'M8 5v14l11-7z',
  stop: 'M7 7h10v10H7z',
  pause: 'M9 6v12M15 6v12',
  step: 'M6 6v12l8-6zM18 6v12',
  back: 'M18 6v12l-8-6zM6 6v12',
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  rotate: 'M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5',
  flip: 'M12 3v18M8 7v10H3zM16 7v10h5z',
  move: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  cut: 'M7 4l9 12M17 4L8 16M9 18a2.5 2.5 0 1 1 0-.1M20 18a2.5 2.5 0 1 1 0-.1',
};

export type IconName = keyof typeof PATHS;

@Component({
  selector: 'app-icon',
  template: `<svg viewBox="0 0 24 24" aria-hidden="true"><path [attr.d]="paths[name()]" /></svg>`,
  styles: `
    :host {
      display: inline-flex;
      vertical-align: middle;
    }
    svg {
      width: 20px;
      height: 20px;
      fill: none;
      stroke: currentColor;
      stroke-width: 2;
      stroke-linecap: round;
      stroke-linejoin: round;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class Icon {
  readonly name = input.required<IconName>();
  protected readonly paths = PATHS;
}
