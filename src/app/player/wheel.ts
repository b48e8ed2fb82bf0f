import type { Pixel } from '../core/display/viewport';

export interface WheelActions {
  zoom(levels: number): void;
  /** By CSS pixels. */
  pan(by: Pixel): void;
}

type Turn = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode' | 'ctrlKey'>;

/** Events closer together than this come from one device. */
const BURST_MS = 250;
/** Fingers send an event every frame, so one that stays alone for this long came from a wheel. */
const LONE_MS = 70;
/** A notch is at least this many pixels, but on a Mac it is a multiple of the next. */
const LARGE_TURN = 50;
const MAC_NOTCH = 4.000244140625;
const NOTCH = 120;
const PINCH_PER_LEVEL = 17;

/** Tells apart what browsers all report as a wheel: a mouse's notches zoom, as does a pinch, and two fingers pan. */
export class Wheel {
  private device: 'mouse' | 'fingers' | null = null;
  private undecided: { turn: Turn; actions: WheelActions } | null = null;
  private pinched = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  turn(turn: Turn, actions: WheelActions): void {
    const { deltaX, deltaY, deltaMode, ctrlKey } = turn;
    const isNotch = deltaMode !== 0 || (deltaY !== 0 && deltaY % MAC_NOTCH === 0);
    const isLarge = Math.abs(deltaY) >= LARGE_TURN;
    if (ctrlKey && !isNotch && !isLarge) return this.pinch(deltaY, actions);
    if (deltaX !== 0 || (this.undecided && !isNotch)) this.device = 'fingers';
    else if (isNotch || ctrlKey) this.device = 'mouse';
    else if (isLarge) this.device ??= 'mouse';
    else if (Math.abs(deltaY) < Math.floor(MAC_NOTCH)) this.device ??= 'fingers';
    this.decide();
    if (this.device) this.act(turn, actions);
    else this.undecided = { turn, actions };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.endBurst(), this.device ? BURST_MS : LONE_MS);
  }

  private endBurst(): void {
    this.device = 'mouse';
    this.decide();
    this.device = null;
  }

  private decide(): void {
    if (this.undecided) this.act(this.undecided.turn, this.undecided.actions);
    this.undecided = null;
  }

  private act({ deltaX, deltaY, deltaMode }: Turn, actions: WheelActions): void {
    const pixels = deltaMode === 0 ? 1 : NOTCH / 3;
    if (this.device === 'fingers') actions.pan({ x: deltaX * pixels, y: deltaY * pixels });
    else actions.zoom(-Math.sign(deltaY) * Math.max(1, Math.round((Math.abs(deltaY) * pixels) / NOTCH)));
  }

  private pinch(delta: number, actions: WheelActions): void {
    this.pinched = delta * this.pinched < 0 ? delta : this.pinched + delta;
    if (Math.abs(this.pinched) < PINCH_PER_LEVEL) return;
    actions.zoom(-Math.sign(this.pinched));
    this.pinched = 0;
  }
}
