import { computed, DestroyRef, Directive, effect, ElementRef, inject, InjectionToken, input } from '@angular/core';
import { paletteOf } from '../../core/display/palette';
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
    const { colors } = inject(SettingsModel);
    const palette = computed(() => paletteOf(colors(), this.appLivePicture().world.rule));
    const playback = inject(PLAYER).attach(inject<ElementRef<HTMLCanvasElement>>(ElementRef).nativeElement);
    effect(() => playback.show({ clip: this.appLivePicture(), palette: palette(), isPlaying: this.isPlaying() }));
    inject(DestroyRef).onDestroy(() => playback.detach());
  }
}
