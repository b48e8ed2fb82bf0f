import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { MatFormField, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { bornFromNothing } from '../../../core/rules/families';
import { isFromFile } from '../../../core/rules/families/index';
import { prefersReducedMotion } from '../../../model/device';
import { LivePicture } from '../../shared/live-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { TextField } from '../form/field';
import { OFFERED_FAMILIES, offeredFamilyOf } from './families';
import { Letters } from './letters';
import { previewOf } from './preview';
import { BOUNDS, RuleForm } from './rule-form';

@Component({
  imports: [
    DialogForm,
    Letters,
    LivePicture,
    MatButton,
    MatCheckbox,
    MatFormField,
    MatLabel,
    MatOption,
    MatSelect,
    TextField,
  ],
  templateUrl: './rule-dialog.html',
  styleUrl: './rule-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class RuleDialog extends Dialog<'rule'> {
  protected readonly form = new RuleForm(this.data.rule, this.data.surface, this.data.shelf.files);
  protected readonly fileNames = computed(() => [...this.data.shelf.files().keys()]);
  protected readonly allowFlashing = signal(this.data.allowFlashing);
  protected readonly showsLetters = signal(false);
  protected readonly bounds = BOUNDS;
  protected readonly families = OFFERED_FAMILIES;
  protected readonly family = computed(() => offeredFamilyOf(this.form.rule()));
  protected readonly isFromFile = computed(() => isFromFile(this.form.rule()));
  protected readonly presets = computed(() => {
    const { presets } = this.family();
    const files = this.isFromFile() ? this.fileNames().map((name) => ({ name, notation: name })) : [];
    return [...presets.filter(({ notation }) => !this.fileNames().includes(notation)), ...files];
  });
  protected readonly preview = computed(() => previewOf(this.form.rule()));
  /** A preview that would flash stands still, unless that is allowed. */
  protected readonly previewPlays = computed(
    () => !prefersReducedMotion() && (this.allowFlashing() || !bornFromNothing(this.form.rule())),
  );
  protected readonly events = [
    { event: 'birth', label: 'Birth' },
    { event: 'survival', label: 'Survival' },
  ] as const;

  protected apply(): void {
    this.finish(() => ({ ...this.form.text.value(), allowFlashing: this.allowFlashing() }), ...this.form.fields);
  }
}
