import { ChangeDetectionStrategy, Component, computed, model } from '@angular/core';
import { MatFormField, MatLabel, MatOption, MatSelect, MatSelectTrigger } from '@angular/material/select';
import { SOUP_SYMMETRIES, type SoupSymmetry, describeSymmetry } from '../../../core/pattern/soup-symmetry';

/** A choice among Catagolue's symmetries. */
@Component({
  selector: 'app-symmetry-field',
  imports: [MatFormField, MatLabel, MatOption, MatSelect, MatSelectTrigger],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>Symmetry</mat-label>
      <mat-select [panelWidth]="null" [(value)]="symmetry">
        <mat-select-trigger
          >{{ symmetry() }} <span class="muted">{{ describe(symmetry()) }}</span></mat-select-trigger
        >
        @for (each of symmetries(); track each) {
          <mat-option [value]="each"
            >{{ each }} <span class="muted" aria-hidden="true">{{ describe(each) }}</span></mat-option
          >
        }
      </mat-select>
    </mat-form-field>
  `,
  styles: `
    mat-form-field {
      width: 100%;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SymmetryField {
  readonly symmetry = model.required<SoupSymmetry>();
  /** A stored search may have one that is not offered for new ones. */
  protected readonly symmetries = computed(() => new Set([...SOUP_SYMMETRIES, this.symmetry()]));
  protected readonly describe = describeSymmetry;
}
