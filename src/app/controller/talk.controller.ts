import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { fromEvent } from 'rxjs';
import type { Showpiece } from '../core/library/staging';
import { Activities } from '../model/activities';
import { prefersReducedMotion } from '../model/device';
import { EditorModel } from '../model/editor.model';
import { KeptModel } from '../model/kept.model';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { PanelsModel, type Talk } from '../model/panels.model';
import { SimulationModel } from '../model/simulation.model';
import { ControllerService } from './controller.service';
import { TourController } from './tour.controller';
import { ViewController } from './view.controller';

/** Presenting in full screen. Slides are shown in temporary worlds, so the user's own work is kept. */
@Injectable({ providedIn: 'root' })
export class TalkController {
  private readonly simulation = inject(SimulationModel);
  private readonly panels = inject(PanelsModel);
  private readonly editor = inject(EditorModel);
  private readonly library = inject(LibraryModel);
  private readonly kept = inject(KeptModel);
  private readonly activities = inject(Activities);
  private readonly messages = inject(Messages);
  private readonly controller = inject(ControllerService);
  private readonly tour = inject(TourController);
  private readonly view = inject(ViewController);
  private readonly talk = this.panels.talk;

  constructor() {
    // The browser keeps to itself the Escape that ends full screen.
    fromEvent(document, 'fullscreenchange')
      .pipe(takeUntilDestroyed())
      .subscribe(() => document.fullscreenElement ?? void this.end());
  }

  /** Where the browser has or allows no full screen, the window's own area serves. */
  async begin(): Promise<void> {
    if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => undefined);
    this.editor.sketch.set(null);
    this.editor.cursorVisible.set(false);
    this.talk.set({ deck: this.panels.tour() ? 'Tour' : 'Showpieces', slide: null });
    const [kept] = await Promise.all([this.kept.load(), this.simulation.select(null)]);
    if (kept.length > 0 && !this.panels.tour()) this.talk.update((talk) => talk && { deck: 'Kept', slide: null });
    this.messages.speak('Presenting. Page Down and Page Up change the slide, and Escape ends it.');
  }

  /** A tour goes on in the window. Any other slide makes way for the user's work. */
  async end(): Promise<void> {
    const talk = this.talk();
    this.talk.set(null);
    if (document.fullscreenElement) void document.exitFullscreen();
    if (talk?.slide) await this.simulation.borrow(null);
  }

  async choose(deck: Talk['deck']): Promise<void> {
    this.editor.cursorVisible.set(false);
    if (deck !== 'Tour') return this.show(deck, 0);
    this.talk.update((talk) => talk && { deck, slide: null });
    await this.tour.goTo(0);
  }

  /** Moves through the talk's list, or through the tour. Before a list's first slide comes the user's own work. */
  async move(by: number): Promise<void> {
    const talk = this.talk();
    const tour = this.panels.tour();
    if (talk) this.editor.cursorVisible.set(false);
    if (tour) return talk && tour.index + by >= tour.count ? undefined : this.tour.move(by);
    if (!talk) return;
    const index = (talk.slide?.index ?? -1) + by;
    if (index >= 0) return talk.deck === 'Tour' ? this.choose('Tour') : this.show(talk.deck, index);
    this.talk.set({ ...talk, slide: null });
    await this.simulation.borrow(null);
  }

  private async show(deck: 'Showpieces' | 'Kept', index: number): Promise<void> {
    const slides = (await this.activities.during('Loading the slides', this.slidesOf(deck))) ?? [];
    const piece = slides.at(index);
    if (!piece || !this.talk()) return;
    this.tour.forget();
    this.talk.set({ deck, slide: { index, count: slides.length } });
    if ((await this.simulation.borrow(piece.world)).kind !== 'done') return;
    this.view.present(piece);
    this.messages.speak(`${index + 1} of ${slides.length}. ${piece.world.info.name}. ${piece.caption}`);
    if (piece.opensAt > 0n) await this.simulation.catchUp(piece.opensAt);
    // Only showpieces start by themselves. The user's own slides wait for Run.
    if (deck === 'Showpieces' && !prefersReducedMotion()) this.controller.start();
  }

  private async slidesOf(deck: 'Showpieces' | 'Kept'): Promise<Showpiece[]> {
    const { showpieceOf, showpieces } = await import('../core/library/showpieces');
    return deck === 'Kept'
      ? this.kept.list().map((kept) => showpieceOf(kept))
      : showpieces(await this.library.entries());
  }
}
