import { ChangeDetectionStrategy, Component } from '@angular/core';
import { CHAPTERS, COURSE } from '../../../core/challenges/course';
import { loadProgress } from '../../../model/storage/stored-progress';
import { Dialog, DialogForm } from '../form/dialog';

@Component({
  imports: [DialogForm],
  template: `
    <app-dialog-form heading="Challenges" [action]="null">
      <p class="muted">
        {{ solved.size }} of {{ count }} done. Your attempts are remembered, and your own pattern waits meanwhile.
      </p>
      <div class="chapters">
        @for (chapter of chapters; track chapter[0]) {
          <section>
            <h3>{{ $index + 1 }}. {{ chapter[0] }}</h3>
            @for (exercise of chapter[1]; track exercise.id) {
              <button
                type="button"
                [class.next]="exercise.id === next"
                [title]="exercise.caption"
                (click)="open(exercise.id)"
              >
                {{ exercise.world.info.name }}
                @if (solved.has(exercise.id)) {
                  <b role="img" aria-label="solved">✓</b>
                }
              </button>
            }
          </section>
        }
      </div>
    </app-dialog-form>
  `,
  styles: `
    @use '../form/picture-button' as *;

    .chapters {
      display: grid;
      grid-template-columns: repeat(auto-fill, minmax(160px, 1fr));
      gap: 12px 16px;
    }
    h3 {
      margin: 0 8px 4px;
      color: var(--mat-sys-primary);
      font: var(--mat-sys-title-small);
    }
    button {
      @include picture-button;
      display: flex;
      align-items: center;
      justify-content: space-between;
      width: 100%;
      min-height: 44px;
      padding: 0 8px;
      text-align: left;
    }
    .next {
      background: var(--mat-sys-secondary-container);
    }
    b {
      color: var(--mat-sys-primary);
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export default class ChallengesDialog extends Dialog<'challenges'> {
  protected readonly chapters = Object.entries(CHAPTERS);
  protected readonly count = COURSE.length;
  protected readonly solved = new Set(COURSE.map(({ id }) => id).filter((id) => loadProgress(id).solution));
  protected readonly next = COURSE.find(({ id }) => !this.solved.has(id))?.id;

  protected open(id: string): void {
    this.finish(() => id);
  }
}
