import { ChangeDetectionStrategy, Component, computed, inject, input } from '@angular/core';
import { MatButton, MatIconButton } from '@angular/material/button';
import { LONGEST_CAPTION } from '../../../core/exhibit';
import { type Kept, KeptModel } from '../../../model/kept.model';
import { Icon } from '../../shared/icon';
import { Field, shortText, TextField } from '../form/field';

/** Renames, captions, moves or removes one item of the user's list. Every change is stored as it is made. */
@Component({
  selector: 'app-kept-editor',
  imports: [Icon, MatButton, MatIconButton, TextField],
  template: `
    <app-text-field label="Name" keyboard="text" [field]="fields().name" (edited)="rename()" />
    <span>
      <button
        matIconButton
        type="button"
        data-repeats
        aria-label="Move earlier"
        title="Move earlier"
        (click)="move(-1)"
      >
        <app-icon name="left" />
      </button>
      <button matIconButton type="button" data-repeats aria-label="Move later" title="Move later" (click)="move(1)">
        <app-icon name="right" />
      </button>
    </span>
    <app-text-field label="Caption" keyboard="text" [field]="fields().caption" (edited)="setCaption()" />
    <button matButton type="button" (click)="remove()">Remove</button>
  `,
  styles: `
    :host {
      display: grid;
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      gap: 12px 4px;
      padding-top: 6px;
    }
    span,
    span button {
      display: flex;
      align-items: center;
      justify-content: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class KeptEditor {
  readonly kept = input.required<Kept>();

  private readonly model = inject(KeptModel);
  /** Changes only with the item, so that storing one letter does not take back the next. */
  private readonly opened = computed(() => this.kept(), { equal: (a, b) => a.record.id === b.record.id });
  protected readonly fields = computed(() => ({
    name: new Field(this.opened().world.info.name, withinLimit),
    caption: new Field(this.opened().caption, withinLimit),
  }));

  protected rename(): void {
    const { name } = this.fields();
    if (!name.error()) void this.model.rename(this.kept(), name.value());
  }

  protected setCaption(): void {
    const { caption } = this.fields();
    if (!caption.error()) void this.model.setCaption(this.kept(), caption.value());
  }

  protected move(by: number): void {
    const list = this.model.list();
    const neighbor = list[list.indexOf(this.kept()) + by];
    if (neighbor) void this.model.swap(this.kept(), neighbor);
  }

  protected remove(): void {
    void this.model.remove(this.kept());
  }
}

function withinLimit(text: string): string {
  return shortText(text, LONGEST_CAPTION);
}
