import { ChangeDetectionStrategy, Component, signal } from '@angular/core';
import { MatIconButton } from '@angular/material/button';
import { prefersReducedMotion } from '../../../model/device';
import { Icon } from '../../shared/icon';

/** A button that holds and plays a dialog's live pictures. */
@Component({
  selector: 'app-play-toggle',
  imports: [Icon, MatIconButton],
  template: `
    @let label = isPlaying() ? 'Hold the pictures' : 'Play the pictures';
    <button matIconButton type="button" [title]="label" [attr.aria-label]="label" (click)="isPlaying.set(!isPlaying())">
      <app-icon [name]="isPlaying() ? 'pause' : 'run'" />
    </button>
  `,
  styles: `
    :host {
      margin-left: auto;
    }
    button {
      display: grid;
      place-content: center;
    }
  `,
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class PlayToggle {
  readonly isPlaying = signal(!prefersReducedMotion());
}
