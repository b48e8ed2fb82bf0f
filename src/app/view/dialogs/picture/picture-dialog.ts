import { ChangeDetectionStrategy, Component, computed, DestroyRef, inject, resource, signal } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { MatCheckbox } from '@angular/material/checkbox';
import { pickFiles } from '../../../controller/files';
import { patternNameOf } from '../../../core/formats/file-names';
import { type Halftone, MAX_HALFTONE_HEIGHT } from '../../../core/formats/pictures/halftone';
import { counted } from '../../../core/numbers';
import { boundsOf, type Pattern, populationOf } from '../../../core/pattern/pattern';
import { type JobOptions, JobRunner } from '../../../model/jobs/job-runner';
import type { ReadPicture } from '../../../model/jobs/picture-reading';
import { PatternPicture } from '../../shared/pattern-picture';
import { Dialog, DialogForm } from '../form/dialog';
import { Field, shortText, smallNumber, TextField } from '../form/field';

const USUAL_HEIGHTS = { text: 11, picture: 40 };
const LONGEST_TEXT = 200;

interface Request extends Halftone {
  readonly source: File | string;
  readonly wantsExact: boolean;
}

interface Made {
  readonly pattern?: Pattern;
  readonly canBeExact?: boolean;
  /** Its size, or why there is none. */
  readonly report: string;
}

@Component({
  imports: [DialogForm, MatButton, MatCheckbox, PatternPicture, TextField],
  templateUrl: './picture-dialog.html',
  styleUrl: './picture-dialog.scss',
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class PictureDialog extends Dialog<'picture'> {
  private readonly jobs = new JobRunner();
  /** The latest source that was read. */
  private read: { source: File | string; picture: ReadPicture } | null = null;

  protected readonly file = signal<File | null>(null);
  protected readonly text = new Field('Life', (text) => shortText(text, LONGEST_TEXT));
  protected readonly height = new Field(USUAL_HEIGHTS.text, (text) => smallNumber(text, 1, MAX_HALFTONE_HEIGHT));
  protected readonly threshold = new Field(50, (text) => smallNumber(text, 1, 99));
  protected readonly dithers = signal(false);
  protected readonly inverts = signal(false);
  /** Whether a picture of a pattern is taken cell for cell. Any other setting ends that. */
  protected readonly wantsExact = signal(true);
  private readonly fields = [this.text, this.height, this.threshold];

  private readonly request = computed((): Request | undefined => {
    if (this.fields.some((field) => field.error())) return undefined;
    return {
      source: this.file() ?? this.text.value(),
      wantsExact: this.wantsExact(),
      height: this.height.value(),
      threshold: this.threshold.value() / 100,
      dithers: this.dithers(),
      inverts: this.inverts(),
    };
  });
  private readonly loading = resource({ params: this.request, loader: ({ params }) => this.make(params) });
  /** It stays while the next is made, so that the dialog does not flicker. */
  protected readonly made = signal<Made>({ report: '' });

  constructor() {
    super();
    inject(DestroyRef).onDestroy(() => this.jobs.cancel());
    if (this.data.file) this.use(this.data.file);
  }

  protected async choose(): Promise<void> {
    const [file] = await pickFiles({ multiple: false });
    if (file) this.use(file);
  }

  protected useText(): void {
    if (this.file()) this.height.text.set(String(USUAL_HEIGHTS.text));
    this.file.set(null);
  }

  /** Enter may come before the preview of what was typed. */
  protected async apply(): Promise<void> {
    const request = this.request();
    if (!request) return this.fields.find((field) => field.error())!.focus();
    const { pattern } = this.loading.isLoading() ? await this.make(request) : this.made();
    const { source } = request;
    if (pattern) this.finish(() => ({ pattern, name: source instanceof File ? patternNameOf(source.name) : source }));
  }

  private use(file: File): void {
    this.file.set(file);
    this.text.text.set('');
    this.height.text.set(String(USUAL_HEIGHTS.picture));
    this.wantsExact.set(true);
  }

  private async make(request: Request): Promise<Made> {
    let problem = 'There are no cells yet. Type a word, or choose a picture.';
    const options = { onFailure: (why: string): string => (problem = why) };
    const picture = await this.pictureOf(request.source, options);
    const exact = request.wantsExact ? picture?.exact : null;
    const pattern = exact ?? (picture && (await this.jobs.run('cellsOfPicture', [picture.grays, request], options)));
    const made = { canBeExact: Boolean(picture?.exact), ...(pattern ? described(pattern) : { report: problem }) };
    if (request === this.request()) this.made.set(made);
    return made;
  }

  private async pictureOf(source: File | string, options: JobOptions): Promise<ReadPicture | null | undefined> {
    if (this.read?.source === source) return this.read.picture;
    const picture = await (source instanceof File
      ? this.jobs.run('readPicture', [source], options)
      : this.jobs.run('pictureOfText', [source], options));
    if (picture) this.read = { source, picture };
    return picture;
  }
}

function described(pattern: Pattern): Made {
  const bounds = boundsOf(pattern);
  if (!bounds) return { report: 'No cell is alive with these settings.' };
  return { pattern, report: `${bounds.width}×${bounds.height}, ${counted(populationOf(pattern), 'cell')}` };
}
