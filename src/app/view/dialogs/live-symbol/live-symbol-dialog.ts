import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatRadioButton, MatRadioGroup } from '@angular/material/radio';
import { counted } from '../../../core/numbers';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';

@Component({
  imports: [DialogForm, MatRadioButton, MatRadioGroup, PatternPicture],
  template: `
    <app-dialog-form heading="Which symbol is alive?" action="Open" (apply)="apply()">
      <p>This board can be read in two ways. Choose the picture that is meant.</p>
      <mat-radio-group class="columns" aria-label="Live symbol" [value]="chosen()" (change)="chosen.set($event.value)">
        @for (option of data; track option.symbol) {
          <div>
            <canvas
              aria-hidden="true"
              [appPatternPicture]="option.picture"
              (click)="chosen.set(option.symbol)"
            ></canvas>
            <mat-radio-button [value]="option.symbol">
              “{{ option.symbol }}” is alive <small class="muted">{{ counted(option.population, 'cell') }}</small>
            </mat-radio-button>
          </div>
        }
      </mat-radio-group>
    </app-dialog-form>
  `,
  styles: `
    canvas {
      display: block;
      width: 100%;
      height: min(160px, 30dvh);
      border-radius: 8px;
      outline: var(--rule);
      margin-bottom: 8px;
      cursor: pointer;
    }
    div:has(:checked) > canvas {
      outline: 3px solid var(--mat-sys-primary);
    }
    small {
      display: block;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class LiveSymbolDialog extends Dialog<'liveSymbol'> {
  protected readonly counted = counted;
  /** Most boards have fewer live cells than dead ones. */
  protected readonly chosen = signal(this.data.reduce((a, b) => (b.population < a.population ? b : a)).symbol);

  protected apply(): void {
    this.finish(this.chosen);
  }
}
