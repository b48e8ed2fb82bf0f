import { ChangeDetectionStrategy, Component, input } from '@angular/core';
import type { EdgeKind, Side } from './edge-kinds';

/** Each side's middle and direction, clockwise from the top. */
const PLACES = ['translate(16 5)', 'translate(27 16) rotate(90)', 'translate(16 27)', 'translate(5 16) rotate(90)'];
const SINGLE = 'M-2-3l3 3-3 3';
const DOUBLE = 'M-4-3l3 3-3 3M0-3l3 3-3 3';

/** A square whose sides show how they join, as topologists draw it. */
@Component({
  selector: 'app-edges-diagram',
  template: `
    <svg viewBox="0 0 32 32" aria-hidden="true">
      @if (kind().edges === 'frozen') {
        <path d="M8 8h16v16H8z" stroke-width="4" opacity="0.35" />
      }
      @for (side of kind().sides; track $index) {
        <g [attr.transform]="places[$index]">
          <path d="M-11 0h22" [class]="side" />
          <path class="arrow" [attr.d]="arrowOf(side)" [attr.transform]="arrowPlace(side, $index)" />
        </g>
      }
    </svg>
  `,
  styles: `
    :host {
      display: inline-flex;
      margin-right: 12px;
      vertical-align: middle;
    }
    svg {
      width: 36px;
      height: 36px;
      fill: none;
      stroke: currentColor;
    }
    .wall {
      stroke-width: 2.5;
      stroke-linecap: square;
    }
    .open {
      stroke-dasharray: 2;
    }
    .arrow {
      stroke: var(--mat-sys-primary);
      stroke-width: 1.6;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class EdgesDiagram {
  readonly kind = input.required<EdgeKind>();
  protected readonly places = PLACES;

  protected arrowOf(side: Side): string | null {
    if (side === 'wall' || side === 'open') return null;
    return side.length === 1 ? SINGLE : DOUBLE;
  }

  protected arrowPlace(side: Side, index: number): string {
    const slide = this.kind().edges === 'shifted-torus' ? [-5, 0, 6, 0][index] : 0;
    return `translate(${slide}) scale(${side.startsWith('<') ? -1 : 1} 1)`;
  }
}
