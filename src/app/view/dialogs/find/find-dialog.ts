import {
  afterRenderEffect,
  ChangeDetectionStrategy,
  Component,
  computed,
  DestroyRef,
  type ElementRef,
  inject,
  signal,
  viewChild,
} from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { paceOf } from '../../../core/exhibit';
import { grown } from '../../../core/geometry';
import { capitalized, counted } from '../../../core/numbers';
import { boundsOf, isEmpty, populationOf } from '../../../core/pattern/pattern';
import { messageOf } from '../../../core/refusal';
import { describeNone, widerBox, worldOfFind } from '../../../core/solving/order';
import { LONGER_BY, USUAL } from '../../../core/solving/scope';
import { NO_INFO } from '../../../core/world';
import { FindsModel } from '../../../model/finds.model';
import type { Find } from '../../../model/jobs/finding';
import type { Clip } from '../../../player/player';
import { LivePicture } from '../../shared/live-picture';
import { secondsWhile } from '../../shared/stopwatch';
import { Dialog, DialogForm } from '../form/dialog';
import { TextField } from '../form/field';
import { PlayToggle } from '../form/play-toggle';
import { SymmetryField } from '../form/symmetry-field';
import { FindForm, KINDS } from './find-form';

/** How many More looks for. */
const MORE = 4;
const PICTURE = { rate: 6, margin: 2n, periods: 8n };

@Component({
  imports: [DialogForm, LivePicture, MatButton, MatCheckbox, PlayToggle, SymmetryField, TextField],
  templateUrl: './find-dialog.html',
  styleUrl: './find-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class FindDialog extends Dialog<'find'> {
  protected readonly model = inject(FindsModel);
  private readonly results = viewChild.required<ElementRef<HTMLElement>>('results');
  /** A picture must not start again when another is added. */
  private readonly clips = new WeakMap<Find, Clip>();
  private allowedSeconds = USUAL.seconds;

  protected readonly kinds = KINDS;
  protected readonly form = new FindForm(this.data.world, this.data.isSelection);
  protected readonly hasCells = !isEmpty(this.data.world.pattern);
  protected readonly refusal = signal('');
  protected readonly seconds = secondsWhile(computed(() => this.model.state() === 'searching'));

  protected readonly tiles = computed(() =>
    this.model.finds().map((find) => ({
      find,
      clip: this.clipOf(find),
      name: this.nameOf(find),
      cells: counted(populationOf(find.pattern), 'cell'),
    })),
  );

  protected readonly wider = computed(() => {
    const order = this.model.order();
    return order && this.model.state() === 'impossible' ? widerBox(order) : null;
  });

  protected readonly summary = computed(() => {
    const count = this.model.finds().length;
    const found = count > 0 ? `Found ${count}. Choose one to take it as a ghost.` : '';
    switch (this.model.state()) {
      case 'searching':
        return count > 0 ? `Found ${count}, and searching on.` : 'Searching.';
      case 'impossible':
        return count > 0 ? `${found} There are no others in this box.` : describeNone(this.model.order()!);
      case 'out of time':
        return `${found} Out of time after ${this.allowedSeconds} s, so there may be ${count > 0 ? 'more' : 'one'} or not.`;
      case 'failed':
        return this.model.problem();
      default:
        return found;
    }
  });

  constructor() {
    super();
    this.model.begin(null);
    inject(DestroyRef).onDestroy(() => this.model.begin(null));
    afterRenderEffect(() => this.summary() && this.results().nativeElement.scrollIntoView({ block: 'nearest' }));
  }

  protected start(): void {
    const wrong = this.form.fields.find((field) => field.error());
    if (wrong) return wrong.focus();
    try {
      this.model.begin(this.form.order());
    } catch (error) {
      return this.refusal.set(messageOf(error));
    }
    this.refusal.set('');
    this.allowedSeconds = USUAL.seconds;
    void this.model.search(1, this.allowedSeconds);
  }

  protected widen(): void {
    const { width, height } = this.wider()!;
    this.form.width.text.set(String(width));
    this.form.height.text.set(String(height));
    this.start();
  }

  protected lookLonger(): void {
    this.allowedSeconds *= LONGER_BY;
    void this.model.search(1, this.allowedSeconds);
  }

  protected more(): void {
    void this.model.search(MORE, this.allowedSeconds);
  }

  protected take(find: Find): void {
    const order = this.model.order()!;
    const world = { ...worldOfFind(order, find.pattern), info: { ...NO_INFO, name: this.nameOf(find) } };
    this.finish(() => ({ world, isInPlace: !isEmpty(order.given) }));
  }

  private nameOf({ apgcode = '' }: Find): string {
    return capitalized(this.data.names.get(apgcode) ?? '');
  }

  private clipOf(find: Find): Clip {
    const order = this.model.order()!;
    const { period, move } = order;
    const clip = this.clips.get(find) ?? {
      world: worldOfFind(order, find.pattern),
      framing: grown(boundsOf(find.pattern)!, PICTURE.margin),
      pace: paceOf(PICTURE.rate),
      lead: 0n,
      loop: PICTURE.periods * BigInt(period),
      track: { x: move.x / period, y: move.y / period },
    };
    this.clips.set(find, clip);
    return clip;
  }
}
