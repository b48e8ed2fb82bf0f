import { ChangeDetectionStrategy, Component, DestroyRef, inject, signal } from '@angular/core';
import { MatFormField, MatHint, MatLabel, MatOption, MatSelect } from '@angular/material/select';
import { USUAL_EDGES } from '../../../core/checking/mistakes';
import { MAX_CHECKED_WORK } from '../../../core/limits';
import { surfaceName } from '../../../core/display/names';
import { parseRule } from '../../../core/rules/parse-rule';
import { twoStateRule } from '../../../core/rules/rule';
import { isGrid } from '../../../core/rules/surface';
import type { Source } from '../../../model/jobs/reading';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, TextField, wholeNumber } from '../form/field';
import { EDGE_KINDS } from '../size/edge-kinds';
import { SourceField } from './source-field';

@Component({
  imports: [DialogForm, MatFormField, MatHint, MatLabel, MatOption, MatSelect, SourceField, TextField],
  templateUrl: './check-dialog.html',
  styles: `
    .sources {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(min(260px, 100%), 1fr));
      gap: 12px;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class CheckDialog extends Dialog<'check'> {
  private readonly last = this.data.request;
  protected readonly kinds = EDGE_KINDS.filter(({ edges }) => edges in USUAL_EDGES);
  protected readonly startHint = this.hintForStart();
  protected readonly problem = signal(this.data.problem);
  protected readonly start = signal<readonly Source[]>(this.last.start === undefined ? [] : [this.last.start]);
  protected readonly answers = signal(this.last.answers);
  protected readonly edges = signal(this.last.edges);
  protected readonly generations = new Field(this.last.generations, (text) =>
    wholeNumber(text, 0n, BigInt(MAX_CHECKED_WORK)),
  );
  protected readonly rule = new Field(this.last.rule?.notation ?? '', (text) =>
    text.trim() ? twoStateRule(parseRule(text), 'Checking answers') : undefined,
  );
  protected readonly alive = new Field(this.last.alive ?? '', (text) => text.trim() || undefined);

  constructor() {
    super();
    // While this is open, a drop anywhere is for it, and must not open as a pattern.
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener('dragenter', (event) => event.stopPropagation(), options);
    addEventListener('drop', (event) => this.takeDrop(event), options);
    inject(DestroyRef).onDestroy(() => listening.abort());
  }

  protected apply(): void {
    const { start, answers, edges, generations, rule, alive } = this;
    if (answers().length === 0) return this.problem.set('Paste what a program printed under Answers, or choose files.');
    this.finish(
      () => ({
        start: start()[0],
        answers: answers(),
        generations: generations.value(),
        edges: edges(),
        rule: rule.value(),
        alive: alive.value(),
      }),
      generations,
      rule,
    );
  }

  private takeDrop(event: DragEvent): void {
    event.stopPropagation();
    const files = [...(event.dataTransfer?.files ?? [])];
    const target = event.target as Element;
    if (files.length > 0 || !target.matches('input, textarea')) event.preventDefault();
    if (files.length === 0) return;
    if (files.length === 1 && target.closest('#start-board')) this.start.set(files);
    // Files of one name may be from different students.
    else this.answers.update((before) => [...before.filter((old) => old instanceof File), ...files]);
    this.problem.set('');
  }

  private hintForStart(): string {
    const { surface, board } = this.data;
    if (isGrid(surface)) return `If empty, the ${surfaceName(surface)} on screen`;
    return board
      ? `If empty, the ${board.width}×${board.height} board on screen`
      : 'Needed, as the plane on screen has no size';
  }
}
