import { ChangeDetectionStrategy, Component, effect, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { type Colors, isColor, standsOut } from '../../../core/display/palette';
import { Refusal } from '../../../core/refusal';
import { DARK_COLORS, LIGHT_COLORS } from '../../../model/settings.model';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField } from '../form/field';

const SCHEMES: readonly { name: string; colors: Colors | null }[] = [
  { name: 'Follow the system', colors: null },
  { name: 'Meadow', colors: LIGHT_COLORS },
  { name: 'Night', colors: DARK_COLORS },
  { name: 'Ink', colors: { background: '#ffffff', creature: '#000000', grid: '#c8c8c8' } },
  { name: 'Blueprint', colors: { background: '#123a6b', creature: '#f2f7ff', grid: '#28517f' } },
  { name: 'Ember', colors: { background: '#160d08', creature: '#ffab40', grid: '#2e1e14' } },
];

@Component({
  imports: [DialogForm, MatButton, TextField],
  templateUrl: './colors-dialog.html',
  styleUrl: './colors-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ColorsDialog extends Dialog<'colors'> {
  private readonly initial = this.data.colors ?? this.data.themeColors;
  protected readonly schemes = SCHEMES;
  protected readonly followsSystem = signal(this.data.colors === null);
  private readonly background = new Field(this.initial.background, parseColor);
  protected readonly rows = [
    { label: 'Background', part: 'background', field: this.background },
    {
      label: 'Creature',
      part: 'creature',
      field: new Field(this.initial.creature, (text) => this.parseCreature(text)),
    },
    { label: 'Grid', part: 'grid', field: new Field(this.initial.grid, parseColor) },
  ] as const;
  private readonly fields = this.rows.map((row) => row.field);

  constructor() {
    super();
    effect(() => this.fields.every((field) => field.error() === null) && this.data.preview(this.colors()));
  }

  protected use(scheme: Colors | null): void {
    for (const { part, field } of this.rows) field.text.set((scheme ?? this.data.themeColors)[part]);
    this.followsSystem.set(scheme === null);
  }

  protected apply(): void {
    this.finish(() => (this.followsSystem() ? null : this.colors()), ...this.fields);
  }

  /** The color that a picker shows: one that is too faint is still a color. */
  protected pickedIn({ text }: Field<string>): string {
    return spelled(text()) ?? '#000000';
  }

  private parseCreature(text: string): string {
    const color = parseColor(text);
    if (this.background.error() || standsOut(color, this.background.value())) return color;
    throw new Refusal('Creatures in this color could not be seen on the background. Make it lighter or darker.');
  }

  private colors(): Colors {
    const [background, creature, grid] = this.fields.map((field) => field.value());
    return { background, creature, grid };
  }
}

function spelled(text: string): string | null {
  const digits = text.trim().toLowerCase().replace(/^#/, '');
  const color = `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}`;
  return isColor(color) ? color : null;
}

function parseColor(text: string): string {
  const color = spelled(text);
  if (color) return color;
  throw new Refusal('Enter a color from #000000 to #ffffff.');
}
