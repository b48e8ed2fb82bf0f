import { type Screen, fitted, viewportOf } from '../core/display/camera';
import type { Picture } from '../core/display/paint';
import type { Palette } from '../core/display/palette';
import type { Rect } from '../core/geometry';
import { StepClock } from '../core/step-clock';
import type { World } from '../core/world';
import { CanvasPainter, watchSize } from './canvas';
import type { FrameReply, FrameRequest } from './player.worker';

/** A world, and how to play it. It starts again when it has left the picture, or after `loop` generations. */
export interface Clip {
  readonly world: World;
  /** The cells to keep in view on the plane. */
  readonly framing: Rect | null;
  /** Steps a second, and generations a step. */
  readonly rate: number;
  readonly stride: bigint;
  readonly loop: bigint;
}

export interface Showing {
  readonly clip: Clip;
  readonly palette: Palette;
  readonly isPlaying: boolean;
}

/** Plays many small worlds on one worker, each on its own canvas. It needs no Angular. */
export class Player {
  private readonly playbacks = new Map<number, Playback>();
  private worker: Worker | null = null;
  private count = 0;

  /** The worker starts with the first picture that is needed, and ends with the last playback. */
  attach(canvas: HTMLCanvasElement): Playback {
    const id = ++this.count;
    const send = (request: Omit<FrameRequest, 'id'>): void => this.started().postMessage({ ...request, id });
    const playback = new Playback(canvas, send, () => {
      this.playbacks.delete(id);
      this.worker?.postMessage({ id });
      if (this.playbacks.size > 0) return;
      this.worker?.terminate();
      this.worker = null;
    });
    this.playbacks.set(id, playback);
    return playback;
  }

  private started(): Worker {
    if (this.worker) return this.worker;
    const worker = new Worker(new URL('./player.worker', import.meta.url), { type: 'module' });
    worker.onmessage = ({ data }: MessageEvent<FrameReply>): void => this.playbacks.get(data.id)?.receive(data);
    // A picture that cannot move is not worth a message.
    worker.onerror = (event): void => event.preventDefault();
    return (this.worker = worker);
  }
}

/** One canvas of a player. It rests while it is off screen, and asks for one picture at a time. */
export class Playback {
  private readonly painter: CanvasPainter;
  private readonly sight = new IntersectionObserver((entries) => this.see(entries.at(-1)!.isIntersecting));
  private readonly size: ResizeObserver;
  private clock = new StepClock(performance.now());
  private showing: Showing | null = null;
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

  show(showing: Showing): void {
    if (showing.clip !== this.showing?.clip) this.need = 'start';
    this.showing = showing;
    if (this.picture) this.painter.show(this.picture, showing.palette, true);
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
    if (!this.showing || this.need === 'start') return;
    const { clip, palette } = this.showing;
    if ('failure' in reply) return this.show({ ...this.showing, isPlaying: false });
    this.painter.show((this.picture = reply.picture), palette, true);
    const age = reply.generation - clip.world.generation;
    if (age >= clip.loop || (age > 0n && !reply.picture.shades.some(Boolean))) this.need = 'start';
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
    const { showing, screen, need } = this;
    if (!showing || !screen || !(need || showing.isPlaying)) return;
    this.frame = requestAnimationFrame(() => this.tick());
    if (this.isWaiting) return;
    const { world, framing, rate, stride } = showing.clip;
    const steps = showing.isPlaying ? this.clock.take(performance.now(), rate) : 0;
    if (!need && steps === 0) return;
    const stage = { surface: world.surface, screen };
    const viewport = viewportOf(fitted(stage, framing), stage);
    this.send(need === 'start' ? { world, viewport } : { count: BigInt(steps) * stride, viewport });
    [this.need, this.isWaiting] = [null, true];
  }
}
