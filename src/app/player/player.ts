import { layOut } from '../core/display/annotation-layout';
import { hasHexagons, type Screen, showing, viewAround, viewportOf } from '../core/display/camera';
import type { Picture } from '../core/display/paint';
import type { Palette } from '../core/display/palette';
import { type Viewport, cellSize } from '../core/display/viewport';
import { type Pace, paceOf } from '../core/exhibit';
import { type Cell, min, type Rect } from '../core/geometry';
import type { Annotation } from '../core/script/annotations';
import { StepClock } from '../core/step-clock';
import type { World } from '../core/world';
import { CanvasPainter, watchSize } from './canvas';
import type { FrameReply, FrameRequest, Tally } from './worlds';

const SMALLEST_LINED_CSS_PIXELS = 5;

/** Says where to look, each time that a picture is needed. */
export type Aim = (screen: Screen) => Viewport;

/** A world, and how to play it. */
export interface Clip {
  readonly world: World;
  /** The cells to keep in view. */
  readonly framing: Rect | Aim;
  readonly pace: Pace | null;
  /** The generations that pass before its first picture. */
  readonly lead: bigint;
  /** It starts again after so many generations, or when it has left the picture. With null it goes on. */
  readonly loop: bigint | null;
  /** These come from a script. Playing does not skip the generation `stop`, and `track` moves the view with each. */
  readonly annotations?: readonly Annotation[];
  readonly stop?: bigint | null;
  readonly track?: Cell | null;
}

export interface PlaybackState {
  readonly clip: Clip;
  readonly palette: Palette;
  readonly isPlaying: boolean;
}

/** Hears of each picture once it is on the canvas, or of why there is none. */
export type Listener = (news: Tally | { readonly failure: string }) => void;

/** Plays many small worlds on one worker, each on its own canvas. It needs no Angular. */
export class Player {
  private readonly playbacks = new Map<number, Playback>();
  private port: MessagePort | null = null;
  private count = 0;

  /** `connect` gives a worker one end of a channel, for it to pass to `servePlayer`. */
  constructor(private readonly connect: (port: MessagePort) => void) {}

  /** The channel opens with the first picture that is needed, and closes with the last playback. */
  attach(canvas: HTMLCanvasElement, listener?: Listener): Playback {
    const id = ++this.count;
    const send = (request: Omit<FrameRequest, 'id'>): void => this.opened().postMessage({ ...request, id });
    const playback = new Playback(canvas, send, listener, () => {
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
  /** It runs only while the world does. */
  private clock: StepClock | null = null;
  private state: PlaybackState | null = null;
  private screen: Screen | null = null;
  private shown: { readonly picture: Picture; readonly generation: bigint } | null = null;
  private need: 'start' | 'picture' | null = 'start';
  /** Generations that `step` has asked for, but that have not been sent to the worker yet. */
  private owed = 0n;
  private isSeen = false;
  private isStepping = false;
  private isWaiting = false;
  private frame = 0;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly send: (request: Omit<FrameRequest, 'id'>) => void,
    private readonly listener: Listener | undefined,
    private readonly onDetach: () => void,
  ) {
    this.painter = new CanvasPainter(canvas);
    this.sight.observe(canvas);
    this.size = watchSize(canvas, (screen) => {
      this.screen = screen;
      this.redraw();
    });
  }

  show(state: PlaybackState): void {
    if (state.clip.world !== this.state?.clip.world) this.need = 'start';
    this.state = state;
    this.paint(state);
    this.wake();
  }

  /** Goes exactly so far, even off screen. */
  step(count: bigint): void {
    this.owed += count;
    this.wake();
  }

  restart(): void {
    this.need = 'start';
    this.owed = 0n;
    this.wake();
  }

  redraw(): void {
    this.need ??= 'picture';
    this.wake();
  }

  detach(): void {
    cancelAnimationFrame(this.frame);
    this.sight.disconnect();
    this.size.disconnect();
    this.onDetach();
  }

  /** A world that has failed, as for want of memory, keeps its last picture. */
  receive(reply: FrameReply): void {
    this.isWaiting = false;
    if (!this.state || this.need === 'start') return;
    const { clip, isPlaying } = this.state;
    if ('failure' in reply) {
      this.owed = 0n;
      this.show({ ...this.state, isPlaying: false });
    } else {
      this.shown = reply;
      this.paint(this.state);
      if (isPlaying && isOver(clip, reply.generation, reply.picture)) this.need = 'start';
      if (this.isStepping) this.step(reply.undone);
    }
    this.listener?.(reply);
  }

  private paint({ clip, palette }: PlaybackState): void {
    if (!this.shown) return;
    const { picture, generation } = this.shown;
    // Grid lines would hide the cells of a small picture.
    this.painter.show(picture, palette, cellSize(picture.viewport) >= SMALLEST_LINED_CSS_PIXELS * devicePixelRatio);
    if (!clip.annotations?.length) return;
    this.painter.annotate(
      layOut(clip.annotations, picture.viewport, { generation, ink: palette.ink, unit: devicePixelRatio }),
    );
  }

  private see(isSeen: boolean): void {
    this.isSeen = isSeen;
    this.wake();
  }

  private wake(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.tick());
  }

  private tick(): void {
    const { state, screen, need, owed } = this;
    const isWanted = owed > 0n || (this.isSeen && (need || state?.isPlaying));
    if (!state?.isPlaying || !this.isSeen) this.clock = null;
    if (!state || !screen || !isWanted) return;
    this.frame = requestAnimationFrame(() => this.tick());
    if (this.isWaiting) return;
    const { world, pace, lead, stop, track } = state.clip;
    const { rate, stride } = pace ?? paceOf(10);
    const now = performance.now();
    const steps = state.isPlaying ? (this.clock ??= new StepClock(now)).take(now, rate) : 0;
    const untilStop = (stop ?? 0n) - (this.shown?.generation ?? 0n);
    const count = owed || (untilStop > 0n ? min(BigInt(steps) * stride, untilStop) : BigInt(steps) * stride);
    if (!need && count === 0n) return;
    const view = {
      viewport: viewportFor(state.clip, screen),
      tracking: track && { velocity: track, generation: world.generation },
    };
    this.send(need === 'start' ? { world, count: lead + owed, ...view } : { count, ...view });
    this.need = null;
    this.owed = 0n;
    this.isStepping = owed > 0n;
    this.isWaiting = true;
  }
}

function viewportFor({ world, framing }: Clip, screen: Screen): Viewport {
  if (typeof framing === 'function') return framing(screen);
  const stage = { surface: world.surface, screen, cellShape: 1, hasHexagons: hasHexagons(world.rule) };
  return viewportOf(showing(stage, viewAround(framing, stage)), stage);
}

function isOver({ world, lead, loop }: Clip, generation: bigint, { shades }: Picture): boolean {
  const age = generation - world.generation - lead;
  return loop !== null && (age >= loop || (age > 0n && !shades.some(Boolean)));
}
