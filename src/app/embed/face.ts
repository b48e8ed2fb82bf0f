import { brief } from '../core/numbers';
import type { GenerationDetail } from './public';

const ICONS = {
  Play: 'M8 5v14l11-7z',
  Pause: 'M8 5v14M16 5v14',
  Step: 'M6 6v12l8-6zM18 6v12',
  Reset: 'M5 12a7 7 0 1 0 2.5-5.4L5 9M5 4v5h5',
  Open: 'M14 5h5v5M19 5l-8 8M18 14v5H5V6h5',
};

// The canvas's transition tells of a change in the page's colors, and its animation of one that came while it was hidden.
const STYLE = `
:host { display: block; width: 480px; max-width: 100%; }
:host([hidden]), [hidden], figcaption:empty, ul:empty { display: none !important; }
figure { display: flex; flex-direction: column; height: 100%; margin: 0; container-type: inline-size; }
.picture { position: relative; flex: auto; min-height: 0; width: 100%; box-sizing: border-box; aspect-ratio: 8 / 5;
  border: 1px solid color-mix(in srgb, currentColor 30%, transparent); }
canvas, p { position: absolute; inset: 0; width: 100%; height: 100%; box-sizing: border-box; }
canvas { transition: color 1ms; animation: shown 1ms; }
@keyframes shown {}
canvas:focus { outline: 2px solid; cursor: grab; }
p { margin: 0; padding: 12px; overflow: auto; overflow-wrap: anywhere; align-content: center; text-align: center; font-size: 14px; }
.controls { display: flex; align-items: center; font-size: 13px; white-space: nowrap; }
button, a { display: grid; place-items: center; flex: none; width: 32px; height: 32px; padding: 0; border: 0;
  border-radius: 4px; background: none; color: inherit; cursor: pointer; }
button:enabled:hover, a:hover { background: color-mix(in srgb, currentColor 12%, transparent); }
button:disabled { opacity: 0.4; cursor: default; }
svg { width: 20px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round; stroke-linejoin: round; }
.counters { flex: auto; contain: strict; height: 20px; line-height: 20px; padding: 0 6px; overflow: hidden; text-overflow: ellipsis; font-variant-numeric: tabular-nums; }
ul { position: absolute; width: 1px; height: 1px; margin: 0; padding: 0; overflow: hidden; clip-path: inset(50%); }
figcaption { font-size: 0.9em; overflow-wrap: anywhere; }
@container (width < 380px) { .population { display: none; } }
@container (width < 250px) { .word { display: none; } }
@media (pointer: coarse) { @container (width >= 300px) { button, a { width: 44px; height: 44px; } } }`;

const icon = (name: keyof typeof ICONS): string =>
  `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[name]}"/></svg>`;
const button = (name: keyof typeof ICONS): string =>
  `<button title="${name}" aria-label="${name}">${icon(name)}</button>`;

const MARKUP = `<figure>
<div class="picture" part="picture"><canvas role="img" tabindex="-1"></canvas><p role="alert" tabindex="0" hidden></p><ul aria-label="Labels"></ul></div>
<div class="controls" part="controls">${button('Play')}${button('Step')}${button('Reset')}
<span class="counters"><span class="word">Generation </span><span class="generation"></span><span class="population"></span></span>
<a target="_blank" title="Open in Vivarium" aria-label="Open in Vivarium" hidden>${icon('Open')}</a></div>
<figcaption part="caption"></figcaption></figure>`;

let sheet: CSSStyleSheet | undefined;

/** New text costs the page as much as a new picture, so all counters change together, and at most this often. */
const COUNTERS_MS = 80;
const dueCounters = new Map<Face, () => void>();

function writeCounters(): void {
  for (const write of dueCounters.values()) write();
  dueCounters.clear();
}

/** The element's shadow DOM. Whatever comes from a pattern goes in as text. */
export class Face {
  readonly canvas: HTMLCanvasElement;
  readonly buttons: HTMLButtonElement[];
  private readonly root: ShadowRoot;

  constructor(host: HTMLElement) {
    if (!sheet) (sheet = new CSSStyleSheet()).replaceSync(STYLE);
    this.root = host.attachShadow({ mode: 'open' });
    this.root.adoptedStyleSheets = [sheet];
    this.root.innerHTML = MARKUP;
    this.canvas = this.part('canvas');
    this.buttons = [...this.root.querySelectorAll('button')];
    this.showCaption('', '');
  }

  showPlaying(isPlaying: boolean): void {
    const [toggle] = this.buttons;
    const name = isPlaying ? 'Pause' : 'Play';
    toggle.title = toggle.ariaLabel = name;
    toggle.querySelector('path')!.setAttribute('d', ICONS[name]);
  }

  showCounters({ generation, population }: GenerationDetail): void {
    if (dueCounters.size === 0) setTimeout(writeCounters, COUNTERS_MS);
    dueCounters.set(this, () => {
      this.part('.generation').textContent = brief(generation, 9);
      this.part('.population').textContent = ` · Population ${brief(population, 9)}`;
    });
  }

  showCaption(caption: string, patternName: string): void {
    this.part('figcaption').textContent = caption;
    this.canvas.ariaLabel = patternName || 'A pattern in the Game of Life';
  }

  /** The canvas draws them. This is for screen readers. */
  showLabels(texts: readonly string[]): void {
    const items = texts.map((textContent) => Object.assign(document.createElement('li'), { textContent }));
    this.part('ul').replaceChildren(...items);
  }

  showLink(address: string | null): void {
    Object.assign(this.part('a'), { href: address ?? '', hidden: address === null });
  }

  /** A message takes the picture's place. Reset stays, to try again. */
  showError(message: string | null): void {
    const isShowing = message !== null;
    Object.assign(this.part('p'), { textContent: message, hidden: !isShowing });
    this.canvas.hidden = this.buttons[0].disabled = this.buttons[1].disabled = isShowing;
    this.part('.counters').style.visibility = isShowing ? 'hidden' : '';
  }

  private part<Part extends HTMLElement>(selector: string): Part {
    return this.root.querySelector(selector)!;
  }
}
