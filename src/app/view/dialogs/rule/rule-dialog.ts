import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { NAMED_RULES } from '../../../core/rules/named-rules';
import { Dialog, DialogForm } from '../form/dialog';
import { TextField } from '../form/field';
import { BOUNDS, RuleForm } from './rule-form';

@Component({
  imports: [DialogForm, MatCheckbox, MatFormField, MatLabel, MatOption, MatSelect, TextField],
  templateUrl: './rule-dialog.html',
  styleUrl: './rule-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class RuleDialog extends Dialog<'rule'> {
  protected readonly form = new RuleForm(this.data.rule, this.data.surface);
  protected readonly allowFlashing = signal(this.data.allowFlashing);
  protected readonly bounds = BOUNDS;
  protected readonly presets = NAMED_RULES;
  protected readonly events = [
    { event: 'birth', label: 'Birth' },
    { event: 'survival', label: 'Survival' },
  ] as const;

  protected apply(): void {
    this.finish(() => ({ ...this.form.text.value(), allowFlashing: this.allowFlashing() }), ...this.form.fields);
  }
}
