import { Directive, ElementRef, inject } from '@angular/core';
import { PointerController, type Press } from '../../controller/pointer.controller';
import { ViewController } from '../../controller/view.controller';
import { type Pixel, distance } from '../../core/display/viewport';
import { ViewportModel } from '../../model/viewport.model';
import { Wheel } from '../../player/wheel';
import { DoubleClickGuard, REPEATS } from '../shared/double-click-guard';

/** How far a finger moves before it is a drag. Until then it may still be a tap, or half of a pinch. */
const TOUCH_SLOP_CSS_PIXELS = 8;
const PINCH_PER_LEVEL = 1.35;

type Gesture =
  | { readonly kind: 'undecided'; readonly press: Press }
  | { readonly kind: 'tool' | 'stray' }
  | { readonly kind: 'navigate'; spread: number | null };

/** Sorts raw pointer and wheel events into presses for the tools, pans and zooms. */
@Directive({
  selector: 'canvas[appGestures]',
  host: {
    '(pointerdown)': 'onDown($event)',
    '(pointermove)': 'onMove($event)',
    '(pointerup)': 'onUp($event)',
    '(pointercancel)': 'onLost($event.pointerId)',
    '(lostpointercapture)': 'onLost($event.pointerId)',
    '(pointerleave)': 'pointer.leave(pixelOf($event))',

    '(wheel)': 'onWheel($event)',
    // Else the browser counts a quick stroke as a fling, and spends the next tap on stopping it.
    '(touchstart)': '$event.preventDefault()',
    '(contextmenu)': '$event.preventDefault()',
    '(window:blur)': 'onBlur()',
  },
})
export class GesturesDirective {
  private readonly canvas = inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement;
  private readonly screen = inject(ViewportModel).screen;
  private readonly view = inject(ViewController);
  protected readonly pointer = inject(PointerController);
  private readonly pointers = new Map<number, Pixel>();
  private gesture: Gesture | null = null;
  private readonly wheel = new Wheel();
  private readonly guard = inject(DoubleClickGuard);

  protected onDown(event: PointerEvent): void {
    const press = { at: this.pixelOf(event), shift: event.shiftKey, touch: event.pointerType === 'touch' };
    if (event.isPrimary) this.onBlur();
    this.pointers.set(event.pointerId, press.at);
    if (event.isTrusted) this.canvas.setPointerCapture(event.pointerId);
    this.canvas.focus({ preventScroll: true });
    this.canvas.toggleAttribute(REPEATS, true);
    if (this.pointers.size > 1 || event.button !== 0 || this.pointer.pans(press)) {
      // The middle button would start the browser's own scrolling.
      event.preventDefault();
      this.pointer.abandon();
      this.gesture = { kind: 'navigate', spread: this.spread() };
    } else if (this.guard.isStrayPress && !this.pointer.wouldSelect(press)) this.gesture = { kind: 'stray' };
    else if (press.touch) this.gesture = { kind: 'undecided', press };
    else this.useTool(press);
  }

  protected onMove(event: PointerEvent): void {
    const at = this.pixelOf(event);
    const { gesture } = this;
    if (!gesture || gesture.kind === 'stray' || !this.pointers.has(event.pointerId)) return this.pointer.hover(at);
    if (event.pointerType === 'mouse' && event.buttons === 0 && event.isTrusted) return this.onLost(event.pointerId);
    const before = this.middle();
    this.pointers.set(event.pointerId, at);
    if (gesture.kind === 'navigate') return this.navigate(gesture, before);
    if (gesture.kind === 'undecided') {
      if (distance(at, gesture.press.at) < TOUCH_SLOP_CSS_PIXELS * this.screen().pixelRatio) return;
      this.useTool(gesture.press);
    }
    // The browser reports one move a frame, and keeps the path between them aside.
    for (const between of event.getCoalescedEvents?.() ?? []) this.pointer.drag(this.pixelOf(between));
    this.pointer.drag(at);
  }

  protected onUp(event: PointerEvent): void {
    // On Linux, the middle button would paste.
    if (event.button === 1) event.preventDefault();
    if (this.gesture?.kind === 'undecided') this.useTool(this.gesture.press);
    this.onLost(event.pointerId);
  }

  /** What was drawn stays. Once fingers have navigated, those that remain never draw. */
  protected onLost(pointerId: number): void {
    if (!this.pointers.delete(pointerId)) return;
    this.pointer.release();
    this.gesture = this.pointers.size > 0 ? { kind: 'navigate', spread: this.spread() } : null;
  }

  protected onBlur(): void {
    for (const pointerId of [...this.pointers.keys()]) this.onLost(pointerId);
  }

  protected onWheel(event: WheelEvent): void {
    event.preventDefault();
    if (this.gesture?.kind === 'tool') return;
    const at = this.pixelOf(event);
    const { pixelRatio } = this.screen();
    this.wheel.turn(event, {
      zoom: (levels) => this.view.zoom(levels, at),
      pan: ({ x, y }) => this.view.pan({ x: x * pixelRatio, y: y * pixelRatio }),
    });
  }

  private useTool(press: Press): void {
    this.gesture = { kind: 'tool' };
    this.canvas.toggleAttribute(REPEATS, this.pointer.press(press));
  }

  private navigate(gesture: Gesture & { kind: 'navigate' }, before: Pixel): void {
    const middle = this.middle();
    this.view.pan({ x: before.x - middle.x, y: before.y - middle.y });
    const spread = this.spread();
    if (!spread || !gesture.spread) return;
    const levels = Math.trunc(Math.log(spread / gesture.spread) / Math.log(PINCH_PER_LEVEL));
    if (levels === 0) return;
    this.view.zoom(levels, middle);
    gesture.spread *= PINCH_PER_LEVEL ** levels;
  }

  private middle(): Pixel {
    const [first, second = first] = this.pointers.values();
    return { x: (first.x + second.x) >> 1, y: (first.y + second.y) >> 1 };
  }

  private spread(): number | null {
    const [first, second] = this.pointers.values();
    return second ? distance(first, second) : null;
  }

  protected pixelOf({ clientX, clientY }: MouseEvent): Pixel {
    const box = this.canvas.getBoundingClientRect();
    const { width, height } = this.screen();
    return {
      x: Math.floor(((clientX - box.left) * width) / Math.max(1, box.width)),
      y: Math.floor(((clientY - box.top) * height) / Math.max(1, box.height)),
    };
  }
}
