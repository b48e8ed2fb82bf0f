import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject, input, model } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import { pickFiles } from '../../../controller/files';
import { counted } from '../../../core/numbers';
import type { Source } from '../../../model/jobs/reading';

/** Takes a pasted text, or else files. */
@Component({
  selector: 'app-source-field',
  imports: [MatButton, MatFormField, MatHint, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic" floatLabel="always">
      <mat-label>{{ label() }}</mat-label>
      <textarea
        #box
        matInput
        rows="5"
        wrap="off"
        autocapitalize="off"
        spellcheck="false"
        [attr.data-autofocus]="multiple() || null"
        [placeholder]="fileNames() || placeholder()"
        [value]="text()"
        (input)="sources.set(box.value ? [box.value] : [])"
      ></textarea>
      <mat-hint aria-live="polite">{{
        files().length ? counted(files().length, 'file') + ' chosen' : hint()
      }}</mat-hint>
    </mat-form-field>
    <button matButton type="button" (click)="choose()">
      {{ multiple() ? 'Choose files…' : 'Choose a start file…' }}
    </button>
    @if (sources().length) {
      <button matButton type="button" [attr.aria-label]="'Clear ' + label()" (click)="sources.set([]); box.focus()">
        Clear
      </button>
    }
  `,
  styles: `
    mat-form-field {
      width: 100%;
    }
    textarea[matInput] {
      font: 13px / 1.25 monospace;
      resize: none;
    }
    textarea[matInput]::placeholder {
      font: var(--mat-sys-body-medium);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class SourceField {
  readonly label = input.required<string>();
  readonly placeholder = input.required<string>();
  readonly hint = input.required<string>();
  readonly multiple = input(false);
  readonly sources = model.required<readonly Source[]>();

  private readonly lifetime = inject(DestroyRef);
  protected readonly counted = counted;
  protected readonly text = computed(() => this.sources().find((source) => typeof source === 'string') ?? '');
  protected readonly files = computed(() => this.sources().filter((source) => source instanceof File));
  protected readonly fileNames = computed(() =>
    this.files()
      .slice(0, 5)
      .map(({ name }) => name)
      .join('\n'),
  );

  protected async choose(): Promise<void> {
    const files = await pickFiles({ multiple: this.multiple() });
    // The dialog may have been closed while the chooser was open.
    if (files.length > 0 && !this.lifetime.destroyed)
      this.sources.set(this.multiple() ? [...this.files(), ...files] : files);
  }
}
