import { ChangeDetectionStrategy, Component } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { Dialog, DialogForm } from '../form/dialog';

@Component({
  imports: [DialogForm, MatButton],
  template: `
    <app-dialog-form [heading]="data.title" [action]="data.options[0]" (apply)="choose(data.options[0])">
      <p>{{ data.text }}</p>
      @for (option of data.options.slice(1); track option) {
        <button actions matButton type="button" (click)="choose(option)">{{ option }}</button>
      }
    </app-dialog-form>
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ChoiceDialog extends Dialog<'choice'> {
  protected choose(option: string): void {
    this.finish(() => option);
  }
}
