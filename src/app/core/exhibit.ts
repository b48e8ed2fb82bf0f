import type { View } from './display/camera';
import type { NamedWorld } from './world';

/** `rate,stride,fullSpeed`. */
const PACE_TEXT = /^([1-9]\d?|100),[1-9]\d{0,1000},[01]$/;

/** `x,y,width,height`. The counts of digits are those of the farthest view that there can be. */
const VIEW_TEXT = /^(-?\d{1,12000},){2}[1-9]\d{0,1300},[1-9]\d{0,1300}$/;

export const MAX_RATE = 100;
export const LONGEST_CAPTION = 500;

export interface Pace {
  /** Steps a second. */
  readonly rate: number;
  /** Generations a step. */
  readonly stride: bigint;
  readonly fullSpeed: boolean;
}

/** How a world is shown. */
export interface Presentation {
  /** Null fits the pattern, and follows it. */
  readonly view: View | null;
  /** Null is the user's own. */
  readonly pace: Pace | null;
  readonly caption: string;
}

/** A world with its view, speed and caption: what a link, a showpiece and a step of the tour each hold. */
export interface Exhibit extends Presentation {
  readonly world: NamedWorld;
}

export const PLAIN: Presentation = { view: null, pace: null, caption: '' };

export function paceOf(rate: number, stride = 1n): Pace {
  return { rate, stride, fullSpeed: false };
}

/** As links and autosave keep it. docs/formats.md defines this text, which every later version must read. */
export function encodePresentation({ view, pace, caption }: Presentation): string {
  const viewText = view ? [view.x, view.y, view.width, view.height].join() : '';
  const paceText = pace ? [pace.rate, pace.stride, Number(pace.fullSpeed)].join() : '';
  return [viewText, paceText, caption].join(';');
}

/** A part that is missing or damaged takes its default, alone. */
export function decodePresentation(text: string): Presentation {
  const [viewText, paceText = '', ...caption] = text.split(';');
  const integers = (list: string, form: RegExp): bigint[] => (form.test(list) ? list.split(',').map(BigInt) : []);
  const [x, y, width, height] = integers(viewText, VIEW_TEXT);
  const [rate, stride, fullSpeed] = integers(paceText, PACE_TEXT);
  return {
    view: height ? { x, y, width, height } : null,
    pace: rate ? { rate: Number(rate), stride, fullSpeed: fullSpeed === 1n } : null,
    caption: caption.join(';').slice(0, LONGEST_CAPTION),
  };
}
