import { type Screen, showing, viewOfCells, viewportOf } from '../core/display/camera';
import type { Picture } from '../core/display/paint';
import type { Palette } from '../core/display/palette';
import { cellSize } from '../core/display/viewport';
import { type Pace, paceOf } from '../core/exhibit';
import type { Rect } from '../core/geometry';
import { StepClock } from '../core/step-clock';
import type { World } from '../core/world';
import { CanvasPainter, watchSize } from './canvas';
import type { FrameReply, FrameRequest } from './worlds';

const SMALLEST_LINED_CSS_PIXELS = 5;

/** A world, and how to play it. It starts again when it has left the picture, or after `loop` generations. */
export interface Clip {
  readonly world: World;
  /** The cells to keep in view. */
  readonly framing: Rect;
  readonly pace: Pace | null;
  /** The generations that pass before its first picture. */
  readonly lead: bigint;
  readonly loop: bigint;
}

export interface PlaybackState {
  readonly clip: Clip;
  readonly palette: Palette;
  readonly isPlaying: boolean;
}

/** Plays many small worlds on one worker, each on its own canvas. It needs no Angular. */
export class Player {
  private readonly playbacks = new Map<number, Playback>();
  private port: MessagePort | null = null;
  private count = 0;

  /** `connect` gives a worker one end of a channel, for it to pass to `servePlayer`. */
  constructor(private readonly connect: (port: MessagePort) => void) {}

  /** The channel opens with the first picture that is needed, and closes with the last playback. */
  attach(canvas: HTMLCanvasElement): Playback {
    const id = ++this.count;
    const send = (request: Omit<FrameRequest, 'id'>): void => this.opened().postMessage({ ...request, id });
    const playback = new Playback(canvas, send, () => {
      this.playbacks.delete(id);
      this.port?.postMessage({ id });
      if (this.playbacks.size > 0) return;
      this.port?.close();
      this.port = null;
    });
    this.playbacks.set(id, playback);
    return playback;
  }

  private opened(): MessagePort {
    if (this.port) return this.port;
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }: MessageEvent<FrameReply>): void => this.playbacks.get(data.id)?.receive(data);
    this.connect(port2);
    return (this.port = port1);
  }
}

/** One canvas of a player. It rests while it is off screen, and asks for one picture at a time. */
export class Playback {
  private readonly painter: CanvasPainter;
  private readonly sight = new IntersectionObserver((entries) => this.see(entries.at(-1)!.isIntersecting));
  private readonly size: ResizeObserver;
  private clock = new StepClock(performance.now());
  private state: PlaybackState | null = null;
  private screen: Screen | null = null;
  private picture: Picture | null = null;
  private need: 'start' | 'picture' | null = 'start';
  private isSeen = false;
  private isWaiting = false;
  private frame = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly send: (request: Omit<FrameRequest, 'id'>) => void,
    private readonly onDetach: () => void,
  ) {
    this.painter = new CanvasPainter(canvas);
    this.sight.observe(canvas);
    this.size = watchSize(canvas, (screen) => {
      this.screen = screen;
      this.need ??= 'picture';
      this.wake();
    });
  }

  show(state: PlaybackState): void {
    if (state.clip !== this.state?.clip) this.need = 'start';
    this.state = state;
    if (this.picture) this.paint(this.picture, state.palette);
    this.wake();
  }

  detach(): void {
    this.see(false);
    this.sight.disconnect();
    this.size.disconnect();
    this.onDetach();
  }

  /** A world that has failed, as for want of memory, keeps its last picture. */
  receive(reply: FrameReply): void {
    this.isWaiting = false;
    if (!this.state || this.need === 'start') return;
    const { clip, palette } = this.state;
    if ('failure' in reply) return this.show({ ...this.state, isPlaying: false });
    this.paint((this.picture = reply.picture), palette);
    const age = reply.generation - clip.world.generation - clip.lead;
    if (age >= clip.loop || (age > 0n && !reply.picture.shades.some(Boolean))) this.need = 'start';
  }

  /** Lines would drown the cells of a small picture. */
  private paint(picture: Picture, palette: Palette): void {
    this.painter.show(picture, palette, cellSize(picture.viewport) >= SMALLEST_LINED_CSS_PIXELS * devicePixelRatio);
  }

  private see(isSeen: boolean): void {
    this.isSeen = isSeen;
    this.wake();
  }

  private wake(): void {
    cancelAnimationFrame(this.frame);
    this.clock = new StepClock(performance.now());
    if (this.isSeen) this.frame = requestAnimationFrame(() => this.tick());
  }

  private tick(): void {
    const { state, screen, need } = this;
    if (!state || !screen || !(need || state.isPlaying)) return;
    this.frame = requestAnimationFrame(() => this.tick());
    if (this.isWaiting) return;
    const { world, framing, pace, lead } = state.clip;
    const { rate, stride } = pace ?? paceOf(10);
    const steps = state.isPlaying ? this.clock.take(performance.now(), rate) : 0;
    if (!need && steps === 0) return;
    const stage = { surface: world.surface, screen, cellShape: 1 };
    const viewport = viewportOf(showing(stage, viewOfCells(framing)), stage);
    this.send(need === 'start' ? { world, count: lead, viewport } : { count: BigInt(steps) * stride, viewport });
    [this.need, this.isWaiting] = [null, true];
  }
}
