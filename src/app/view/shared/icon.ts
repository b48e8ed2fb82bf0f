import { ChangeDetectionStrategy, Component, input } from '@angular/core';

/** Strokes on a 24×24 square. */
const PATHS = {
  menu: 'M4 6h16M4 12h16M4 18h16',
  run: 'M8 5v14l11-7z',
  stop: 'M7 7h10v10H7z',
  pause: 'M9 6v12M15 6v12',
  step: 'M6 6v12l8-6zM18 6v12',
  back: 'M18 6v12l-8-6zM6 6v12',
  fit: 'M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M10 10h4v4h-4z',
  draw: 'M4 20l1-4L16 5l3 3L8 19zM14 7l3 3',
  down: 'M7 10l5 5 5-5',
  check: 'M5 13l4 4L19 7',
  close: 'M6 6l12 12M18 6L6 18',
  rotate: 'M19 12a7 7 0 1 1-2.5-5.4L19 9M19 4v5h-5',
  flip: 'M12 3v18M8 7v10H3zM16 7v10h5z',
  copy: 'M9 9h11v11H9zM5 15H4V4h11v1',
  reset: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3',
  dice: 'M7 4h10a3 3 0 0 1 3 3v10a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8.5 8.5h.1M15.4 8.5h.1M12 12h.1M8.5 15.5h.1M15.4 15.5h.1',
  eraser: 'M8 20l-4.5-4.5L14 5l6.5 6.5L12 20zM8 11l6.5 6.5M12 20h8',
  library: 'M12 7C10 5 7 5 3 5v13c4 0 7 0 9 2 2-2 5-2 9-2V5c-4 0-7 0-9 2v13',
  link: 'M10 14l4-4M11 6l1-1a4.9 4.9 0 0 1 7 7l-1 1M13 18l-1 1a4.9 4.9 0 0 1-7-7l1-1',
  left: 'M14 6l-6 6 6 6',
  right: 'M10 6l6 6-6 6',
  download: 'M12 4v11M7 11l5 5 5-5M5 20h14',
  pan: 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3',
  select: 'M4 8V4h4M16 4h4v4M20 16v4h-4M8 20H4v-4M11 4h2M11 20h2M4 11v2M20 11v2',
  line: 'M5 19L19 5',
  rectangle: 'M4 6h16v12H4z',
  label: 'M6 7V5h12v2M12 5v14M9 19h6',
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
