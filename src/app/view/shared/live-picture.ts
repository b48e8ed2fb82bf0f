import { DestroyRef, Directive, ElementRef, effect, inject, input, signal } from '@angular/core';
import { SettingsModel } from '../../model/settings.model';
import { type Clip, Player } from '../../player/player';

const PLAYER = new Player();

/** Plays a clip on a canvas, in the user's colors. For those who prefer reduced motion, it starts paused. */
@Directive({ selector: 'canvas[appLivePicture]', exportAs: 'livePicture' })
export class LivePicture {
  readonly appLivePicture = input.required<Clip>();
  readonly isPlaying = signal(!matchMedia('(prefers-reduced-motion: reduce)').matches);

  constructor() {
    const { palette } = inject(SettingsModel);
    const playback = PLAYER.attach(inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement);
    effect(() => playback.show({ clip: this.appLivePicture(), palette: palette(), isPlaying: this.isPlaying() }));
    inject(DestroyRef).onDestroy(() => playback.detach());
  }
}
