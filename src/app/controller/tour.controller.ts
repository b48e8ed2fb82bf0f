import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { Activities } from '../model/activities';
import { Messages } from '../model/messages';
import { PanelsModel } from '../model/panels.model';
import { SimulationModel } from '../model/simulation.model';
import { AddressBar, addressOf } from './address-bar';
import { SystemClipboard } from './system-clipboard';
import { ViewController } from './view.controller';

/** The fragment of a link to a step, before the step's id. */
export const TOUR_LINK = 'tour.';

/** Leads through the tour in temporary worlds, so the user's own work is kept. The address always names the step. */
@Injectable({ providedIn: 'root' })
export class TourController {
  private readonly simulation = inject(SimulationModel);
  private readonly tour = inject(PanelsModel).tour;
  private readonly activities = inject(Activities);
  private readonly messages = inject(Messages);
  private readonly clipboard = inject(SystemClipboard);
  private readonly address = inject(AddressBar);
  private readonly view = inject(ViewController);

  constructor() {
    // Opening a pattern ends it too, as does a worker that restarts.
    this.simulation.status$.pipe(takeUntilDestroyed()).subscribe(({ isScratch }) => isScratch || this.forget());
  }

  /** Ends the tour, and leaves the world to whatever takes its place. */
  forget(): void {
    if (!this.tour()) return;
    this.tour.set(null);
    this.address.show('');
  }

  /** Goes to a step by its index, or by its id. Past the last one, it ends. */
  async goTo(wanted: number | string): Promise<void> {
    const steps = (await this.activities.during('Loading the tour', import('../core/library/tour')))?.TOUR;
    if (!steps) return;
    const index =
      typeof wanted === 'number'
        ? wanted
        : Math.max(
            0,
            steps.findIndex(({ id }) => wanted.startsWith(id)),
          );
    if (index >= steps.length) return this.leave();
    const step = steps[index];
    if (!step || (await this.simulation.borrow(step.world)).kind !== 'done') return;
    this.view.dismissWelcome();
    this.view.present(step);
    this.tour.set({ step, index, count: steps.length });
    this.address.show(TOUR_LINK + step.id);
    this.messages.speak(`Step ${index + 1} of ${steps.length}. ${step.world.info.name}. ${step.caption}`);
  }

  async move(by: number): Promise<void> {
    const tour = this.tour();
    if (tour) await this.goTo(tour.index + by);
  }

  async leave(): Promise<void> {
    await this.simulation.borrow(null);
    this.messages.speak('The tour is over, and your own pattern is back.');
  }

  async copyLink(): Promise<void> {
    const address = addressOf(TOUR_LINK + this.tour()?.step.id);
    if (await this.clipboard.write(Promise.resolve(address))) this.messages.show('Link to this step copied.');
  }
}
