import { ChangeDetectionStrategy, Component, inject, signal } from '@angular/core';
import { deliveryOf } from '../../controller/delivery';
import { Dispatcher } from '../../controller/dispatcher';
import { ImportController } from '../../controller/import.controller';

/** Takes drops anywhere on the window, and shows where they will go. */
@Component({
  selector: 'app-drop-zone',
  template: `
    @if (depth() > 0) {
      <div class="zone"><p class="card">Drop to open this pattern. Undo brings back what is here.</p></div>
    }
  `,
  styles: `
    :host {
      display: contents;
    }
    .zone {
      position: absolute;
      inset: 0;
      display: grid;
      place-items: center;
      padding: 16px;
      outline: 3px dashed var(--mat-sys-primary);
      outline-offset: -12px;
      background: color-mix(in srgb, var(--mat-sys-primary) 18%, transparent);
      font: var(--mat-sys-title-medium);
      pointer-events: none;
    }
  `,
  host: {
    '(document:dragenter)': 'onEnter($event)',
    '(document:dragleave)': 'onLeave()',
    '(document:dragover)': '$event.preventDefault()',
    '(document:dragend)': 'depth.set(0)',
    '(document:drop)': 'onDrop($event)',
  },
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class DropZone {
  private readonly dispatcher = inject(Dispatcher);
  private readonly imports = inject(ImportController);
  /** A drag enters each element before it leaves the last, so it is over the window while this is positive. */
  protected readonly depth = signal(0);

  protected onEnter(event: DragEvent): void {
    event.preventDefault();
    this.depth.update((depth) => depth + 1);
  }

  protected onLeave(): void {
    this.depth.update((depth) => Math.max(0, depth - 1));
  }

  protected onDrop(event: DragEvent): void {
    this.depth.set(0);
    const isTextForField = event.target instanceof Element && event.target.matches('input[type=text], textarea');
    if (!event.dataTransfer || (isTextForField && event.dataTransfer.files.length === 0)) return;
    event.preventDefault();
    const delivery = deliveryOf(event.dataTransfer);
    this.dispatcher.run({ run: () => this.imports.openDelivery(delivery) });
  }
}
