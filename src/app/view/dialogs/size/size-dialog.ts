import { ChangeDetectionStrategy, Component, computed, signal } from '@angular/core';
import { toObservable, toSignal } from '@angular/core/rxjs-interop';
import { MatButton } from '@angular/material/button';
import { MatFormField, MatHint, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { auditTime, switchMap } from 'rxjs';
import type { GridSize } from '../../../controller/dialogs';
import { MAX_GRID_SIDE } from '../../../core/limits';
import { counted } from '../../../core/numbers';
import { Refusal } from '../../../core/refusal';
import { whyNotOn } from '../../../core/rules/rule-on-surface';
import { type Edges, type Grid, isGrid, PLANE, type Surface } from '../../../core/rules/surface';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, smallNumber } from '../form/field';
import { EDGE_KINDS } from './edge-kinds';
import { EdgesDiagram } from './edges-diagram';

const PRESET_SIDES = [20, 50, 100, 250, 1000, 4000];
const TYPING_MS = 150;

@Component({
  imports: [DialogForm, EdgesDiagram, MatButton, MatFormField, MatHint, MatLabel, MatOption, MatSelect, TextField],
  templateUrl: './size-dialog.html',
  styles: `
    .seam {
      --columns: 2fr 1fr;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class SizeDialog extends Dialog<'size'> {
  private readonly initial: GridSize & Partial<Grid> = isGrid(this.data.surface)
    ? this.data.surface
    : this.data.windowSize;
  protected readonly kinds = EDGE_KINDS;

  protected readonly presets = [
    { label: 'Fill the window', ...this.data.windowSize },
    ...PRESET_SIDES.map((side) => ({ label: `${side}×${side}`, columns: side, rows: side })),
  ];

  protected readonly edges = signal(this.data.surface.edges);
  protected readonly axis = signal(this.initial.axis ?? 'x');
  protected readonly meaning = computed(() => EDGE_KINDS.find((kind) => kind.edges === this.edges())?.meaning);
  protected readonly isPlane = computed(() => this.edges() === 'unbounded');
  protected readonly hasSeam = computed(() => this.edges() === 'shifted-torus' || this.edges() === 'klein');

  protected readonly columns = new Field(this.initial.columns, (text) => this.parseSide(text));
  protected readonly rows = new Field(this.initial.rows, (text) => {
    const rows = this.parseSide(text);
    if (this.edges() !== 'sphere' || this.columns.error() || rows === this.columns.value()) return rows;
    throw new Refusal(`A sphere is square: enter ${this.columns.value()}.`);
  });
  protected readonly shift = new Field(this.initial.shift ?? 0, (text) => this.parseShift(text));
  private readonly fields = [this.columns, this.rows, this.shift];

  private readonly validSurface = computed(() => (this.fields.some((field) => field.error()) ? null : this.surface()));
  protected readonly warning = toSignal(
    toObservable(this.validSurface).pipe(
      auditTime(TYPING_MS),
      switchMap(async (surface) => {
        const lost = surface ? await this.data.cellsCutOffBy(surface) : 0n;
        return lost > 0n ? `This cuts off ${counted(lost, 'live cell')}. Undo brings them back.` : '';
      }),
    ),
  );

  /** Why the rule cannot run with such edges, in a few words. */
  protected objectionTo(edges: Edges): string | null {
    if (edges === 'unbounded') return this.data.runsOnPlane ? null : 'not with birth on 0';
    const largest = { edges, columns: MAX_GRID_SIDE, rows: MAX_GRID_SIDE };
    return whyNotOn(largest, this.data.rule) && 'not with a range past 1';
  }

  protected usePreset({ columns, rows }: GridSize): void {
    if (this.isPlane()) this.edges.set('torus');
    this.columns.text.set(String(columns));
    this.rows.text.set(String(rows));
  }

  protected apply(): void {
    this.finish(() => this.surface(), ...this.fields);
  }

  private surface(): Surface {
    const edges = this.edges();
    if (edges === 'unbounded') return PLANE;
    const seam = this.hasSeam() && { axis: this.axis(), shift: this.shift.value() };
    return { edges, columns: this.columns.value(), rows: this.rows.value(), ...seam };
  }

  private parseSide(text: string): number {
    const least = this.edges() === 'walls' ? 1 : this.data.rule.range;
    return this.isPlane() ? 0 : smallNumber(text, least, MAX_GRID_SIDE);
  }

  private parseShift(text: string): number {
    const side = this.axis() === 'x' ? this.columns : this.rows;
    if (!this.hasSeam() || side.error()) return 0;
    if (this.edges() === 'shifted-torus') return smallNumber(text, 1 - side.value(), side.value() - 1);
    const shift = smallNumber(text, 0, 1);
    if (shift === 0 || side.value() % 2 === 0) return shift;
    throw new Refusal('Enter 0: only edges of even length can shift.');
  }
}
