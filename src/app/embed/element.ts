import type { Palette } from '../core/display/palette';
import { MAX_RATE, type Pace, paceOf } from '../core/exhibit';
import { isWhole } from '../core/numbers';
import { messageOf, Refusal } from '../core/refusal';
import { canFlash } from '../core/rules/rule-on-surface';
import { isLabel } from '../core/script/annotations';
import type { Listener, Playback } from '../player/player';
import { OTHER_ATTRIBUTES, SOURCE_ATTRIBUTES, sourceOf, type PlayOptions, playOptionsOf } from './attributes';
import { WorkerClient } from './worker-client';
import { Face } from './face';
import { listenForGestures } from './gestures';
import { ElementCamera } from './element-camera';
import { TAG } from './names';
import { paletteIn } from './page-palette';
import type { GenerationDetail, VivariumPlayer } from './public';
import type { Opened } from './element.worker';

/** A pattern that has been read, and what plays it. */
interface Show {
  readonly opened: Opened;
  readonly playback: Playback;
  readonly options: PlayOptions;
  readonly camera: ElementCamera;
}

let worker: WorkerClient;
let usualApp: string | null;

/** `app` is where the application is, if that is known. A page may load the script more than once. */
export function definePlayer(app: string | null): void {
  if (!globalThis.customElements || customElements.get(TAG)) return;
  worker = new WorkerClient();
  usualApp = app;
  customElements.define(TAG, PlayerElement);
}

// A server that renders pages may import this, and has no elements.
class PlayerElement extends (globalThis.HTMLElement ?? Object) implements VivariumPlayer {
  static readonly observedAttributes = [...SOURCE_ATTRIBUTES, ...OTHER_ATTRIBUTES];

  readonly #face = new Face(this);
  readonly #edits = new MutationObserver(() => this.#load());
  #show: Show | null = null;
  /** The latest reading of the pattern. Any earlier one is dropped when it ends. */
  #loading: object | null = null;
  #counters: GenerationDetail = { generation: 0n, population: 0n };
  #announced: bigint | null = null;
  /** Null until a visitor or a script has chosen, which leaves it to `autoplay`. */
  #isPlaying: boolean | null = null;
  #earlySteps = 0n;
  #error: string | null = null;
  #ink: { color: string; palette: Palette } | null = null;

  constructor() {
    super();
    const { canvas, buttons } = this.#face;
    const toggle = (): void => this.#setPlaying(!this.playing);
    const step = (): void => this.step();
    const reset = (): void => this.reset();
    [toggle, step, reset].forEach((act, index) => (buttons[index].onclick = act));
    listenForGestures(canvas, {
      zoom: (levels, about) => this.#look((camera) => camera.zoom(levels, about)),
      pan: (by) => this.#look((camera) => camera.pan(by)),
      fit: () => this.#look((camera) => camera.release()),
      toggle,
      step,
      reset,
    });
    canvas.ontransitionend = canvas.onanimationend = () => this.#render();
    this.#edits.observe(this, { childList: true, characterData: true, subtree: true });
  }

  get generation(): bigint {
    return this.#counters.generation;
  }

  get population(): bigint {
    return this.#counters.population;
  }

  get playing(): boolean {
    return this.#error === null && this.#isPlaying === true;
  }

  get error(): string | null {
    return this.#error;
  }

  play(): void {
    this.#setPlaying(true);
  }

  pause(): void {
    this.#setPlaying(false);
  }

  step(generations: number | bigint = 1): void {
    if (!isWhole(generations) || generations < 0) throw new Refusal('Generations are a whole number from 0 up.');
    // A script may have changed the text a moment ago.
    if (this.#edits.takeRecords().length > 0) this.#load();
    this.pause();
    if (this.#show) this.#show.playback.step(BigInt(generations));
    else this.#earlySteps += BigInt(generations);
  }

  reset(): void {
    this.pause();
    this.#earlySteps = 0n;
    if (this.#error !== null) return this.#load();
    this.#show?.playback.restart();
    this.#obey();
  }

  connectedCallback(): void {
    this.#load();
  }

  disconnectedCallback(): void {
    this.#unload();
  }

  attributeChangedCallback(name: string, old: string | null, value: string | null): void {
    if (old === value) return;
    if (SOURCE_ATTRIBUTES.includes(name) || this.#error !== null) this.#load();
    else this.#obey();
  }

  #unload(): void {
    this.#show?.playback.detach();
    this.#show = this.#loading = this.#announced = this.#ink = null;
  }

  #load(): void {
    this.#unload();
    if (!this.isConnected) return;
    const loading = (this.#loading = {});
    const isLatest = (): boolean => this.#loading === loading;
    void parsed()
      .then(async () => isLatest() && worker.open(await sourceOf(this)))
      .then((opened) => opened && isLatest() && this.#begin(opened))
      .catch((error) => isLatest() && this.#fail(messageOf(error)));
  }

  #begin(opened: Opened): void {
    const options = playOptionsOf(this);
    const playback = worker.player.attach(this.#face.canvas, (news) => this.#hear(news));
    this.#show = { opened, playback, options, camera: new ElementCamera(opened, options) };
    this.#face.showError((this.#error = null));
    this.#face.showCounters((this.#counters = { generation: opened.world.generation, population: opened.population }));
    const mayMove = !matchMedia('(prefers-reduced-motion: reduce)').matches && !canFlash(opened.world);
    this.#face.showLabels(opened.annotations.filter(isLabel).map(({ text }) => text));
    if ((this.hasAttribute('autoplay') || opened.playback.startsItself) && mayMove) this.#isPlaying ??= true;
    playback.step(this.#earlySteps);
    this.#earlySteps = 0n;
    this.#obey();
  }

  /** Takes up the attributes that leave the pattern as it is. */
  #obey(): void {
    if (!this.#show) return;
    const { opened, playback } = this.#show;
    try {
      const options = playOptionsOf(this);
      this.#show = { opened, playback, options, camera: new ElementCamera(opened, options) };
    } catch (error) {
      return this.#fail(messageOf(error));
    }
    const caption = this.getAttribute('caption') ?? opened.caption;
    this.#face.showCaption(caption, opened.world.info.name);
    void this.#link(this.#show, caption);
    playback.redraw();
    this.#render();
  }

  async #link(show: Show, caption: string): Promise<void> {
    const app = this.getAttribute('app') ?? usualApp;
    if (!app) return this.#face.showLink(null);
    const { opened, options } = show;
    const pace = options.rate ? linkedPace(options.rate) : opened.pace;
    // A pattern that is too big for a link leaves a link to the application alone.
    const fragment = await worker.linkTo({ ...opened, pace, caption }).catch(() => '');
    if (show === this.#show) this.#face.showLink(`${app}#${fragment}`);
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    this.#render();
  }

  #look(move: (camera: ElementCamera) => void): void {
    if (this.#show) move(this.#show.camera);
    this.#show?.playback.redraw();
  }

  #render(): void {
    this.#face.showPlaying(this.playing);
    if (!this.#show) return;
    const { opened, playback, options, camera } = this.#show;
    const { color } = getComputedStyle(this);
    if (color !== this.#ink?.color) this.#ink = { color, palette: paletteIn(color, opened.world.rule) };
    const pace = options.rate ? paceOf(options.rate) : opened.pace;
    const { world, annotations } = opened;
    const { loop, stop, track } = opened.playback;
    const clip = {
      world,
      framing: camera.aim.bind(camera),
      pace,
      lead: 0n,
      loop: options.loop ?? loop,
      annotations,
      stop,
      track,
    };
    playback.show({ clip, palette: this.#ink.palette, isPlaying: this.playing });
  }

  #hear(news: Parameters<Listener>[0]): void {
    if ('failure' in news) return this.#fail(news.failure);
    if (this.#show?.camera.follow(news)) this.#show.playback.redraw();
    const { generation, population } = news;
    if (generation === this.#announced) return;
    this.#announced = generation;
    if (generation === this.#show?.opened.playback.stop) this.pause();
    this.#face.showCounters((this.#counters = { generation, population }));
    this.dispatchEvent(new CustomEvent('generation', { detail: { generation, population }, bubbles: true }));
  }

  #fail(message: string): void {
    this.#unload();
    this.#face.showError((this.#error = message));
    this.#face.showCaption(this.getAttribute('caption') ?? '', '');
    this.#face.showLink(null);
    this.#face.showLabels([]);
    this.#render();
    this.dispatchEvent(new ErrorEvent('error', { message }));
  }
}

/** The nearest that the application has to a rate. */
function linkedPace(rate: number): Pace {
  const stride = Math.ceil(rate / MAX_RATE);
  return paceOf(Math.max(1, Math.round(rate / stride)), BigInt(stride));
}

/** While the page is being parsed, an element may have only part of its text. */
async function parsed(): Promise<void> {
  if (document.readyState !== 'loading') return;
  await new Promise((resolve) => document.addEventListener('readystatechange', resolve, { once: true }));
}
