import {
  ChangeDetectionStrategy,
  Component,
  ElementRef,
  afterRenderEffect,
  effect,
  inject,
  input,
  output,
  viewChild,
} from '@angular/core';
import { MatError, MatFormField, MatHint, MatInput, MatLabel } from '@angular/material/input';
import type { Field } from './field';

/** A labeled input with its error beside it. Numbers are typed as text too, so that `abc` can be answered. */
@Component({
  selector: 'app-text-field',
  imports: [MatError, MatFormField, MatHint, MatInput, MatLabel],
  template: `
    <mat-form-field appearance="outline" subscriptSizing="dynamic">
      <mat-label>{{ label() }}</mat-label>
      <input
        #box
        matInput
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck="false"
        [attr.inputmode]="keyboard()"
        [disabled]="disabled()"
        [value]="field().text()"
        (focus)="box.select()"
        (input)="field().text.set(box.value); edited.emit()"
      />
      @if (hint()) {
        <mat-hint>{{ hint() }}</mat-hint>
      }
      @if (field().error(); as error) {
        <mat-error>{{ error }}</mat-error>
      }
    </mat-form-field>
  `,
  styles: `
    :host {
      display: block;
    }
    mat-form-field {
      width: 100%;
      overflow-wrap: anywhere;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class TextField {
  readonly label = input.required<string>();
  readonly field = input.required<Field<unknown>>();
  readonly hint = input('');
  readonly keyboard = input<'numeric' | 'text'>('numeric');
  readonly disabled = input(false);
  readonly edited = output();
  private readonly element = inject<ElementRef<HTMLElement>>(ElementRef).nativeElement;
  private readonly control = viewChild.required(MatInput);

  constructor() {
    effect(() => {
      const [field, control] = [this.field(), this.control()];
      field.focus = (): void => {
        control.focus();
        this.reveal();
      };
      control.errorState = field.error() !== null;
      control.stateChanges.next();
    });
    afterRenderEffect(() => this.field().error() && this.control().focused && this.reveal());
  }

  /** Focus brings only the input into view, and its error could stay under the dialog's buttons. */
  private reveal(): void {
    this.element.scrollIntoView({ block: 'nearest' });
  }
}
