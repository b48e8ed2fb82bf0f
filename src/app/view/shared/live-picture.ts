import { DestroyRef, Directive, ElementRef, InjectionToken, effect, inject, input } from '@angular/core';
import { prefersReducedMotion } from '../../model/device';
import { SettingsModel } from '../../model/settings.model';
import { SimulationModel } from '../../model/simulation.model';
import { type Clip, Player } from '../../player/player';

const PLAYER = new InjectionToken('Player', {
  factory: () => {
    const simulation = inject(SimulationModel);
    return new Player((port) => simulation.serve(port));
  },
});

/** Plays a clip on a canvas, in the user's colors. */
@Directive({ selector: 'canvas[appLivePicture]' })
export class LivePicture {
  readonly appLivePicture = input.required<Clip>();
  readonly isPlaying = input(!prefersReducedMotion());

  constructor() {
    const { palette } = inject(SettingsModel);
    const playback = inject(PLAYER).attach(inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement);
    effect(() => playback.show({ clip: this.appLivePicture(), palette: palette(), isPlaying: this.isPlaying() }));
    inject(DestroyRef).onDestroy(() => playback.detach());
  }
}
