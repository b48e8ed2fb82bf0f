import type { Pixel } from '../core/display/viewport';
import { Wheel } from '../player/wheel';

/** Positions and distances are in device pixels. */
export interface Moves {
  zoom(levels: number, about?: Pixel): void;
  pan(by: Pixel): void;
  fit(): void;
  toggle(): void;
  step(): void;
  reset(): void;
}

/** In CSS pixels. */
const KEY_PAN = 40;

/** The wheel and the keys belong to the page until the picture has been clicked, and again once it loses focus. */
export function listenForGestures(canvas: HTMLCanvasElement, moves: Moves): void {
  const scaled = (x: number, y: number): Pixel => ({ x: x * devicePixelRatio, y: y * devicePixelRatio });
  const pan = (x: number, y: number): void => moves.pan(scaled(x, y));
  const wheel = new Wheel();
  const keys: Record<string, () => void> = {
    Enter: moves.toggle,
    ' ': moves.step,
    r: moves.reset,
    f: moves.fit,
    ']': () => moves.zoom(1),
    '[': () => moves.zoom(-1),
    ArrowLeft: () => pan(-KEY_PAN, 0),
    ArrowRight: () => pan(KEY_PAN, 0),
    ArrowUp: () => pan(0, -KEY_PAN),
    ArrowDown: () => pan(0, KEY_PAN),
    Escape: () => canvas.blur(),
  };

  function turn(event: WheelEvent): void {
    event.preventDefault();
    const about = scaled(event.offsetX, event.offsetY);
    wheel.turn(event, { zoom: (levels) => moves.zoom(levels, about), pan: ({ x, y }) => pan(x, y) });
  }

  // Even a listener that does nothing makes the page's scrolling wait for it.
  canvas.onfocus = () => canvas.addEventListener('wheel', turn, { passive: false });
  canvas.onblur = () => canvas.removeEventListener('wheel', turn);
  canvas.onkeydown = (event) => {
    const act = keys[event.key] ?? keys[event.key.toLowerCase()];
    if (!act || event.metaKey || event.ctrlKey !== event.altKey) return;
    event.preventDefault();
    // Slides turn on the same keys.
    event.stopPropagation();
    act();
  };
  // A finger always scrolls the page.
  canvas.onpointerdown = ({ pointerType, pointerId, button }) => {
    if (pointerType !== 'touch' && button === 0) canvas.setPointerCapture(pointerId);
  };
  canvas.onpointermove = ({ pointerType, pointerId, movementX, movementY }) => {
    if (pointerType !== 'touch' && canvas.hasPointerCapture(pointerId)) pan(-movementX, -movementY);
  };
}
