import { Injectable, Injector, computed, inject } from '@angular/core';
import { takeUntilDestroyed, toObservable } from '@angular/core/rxjs-interop';
import { SwUpdate } from '@angular/service-worker';
import { filter, firstValueFrom, fromEvent, NEVER, timeout } from 'rxjs';
import { PLAIN, decodePresentation } from '../core/exhibit';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { Autosave } from '../model/storage/autosave';
import { ViewportModel } from '../model/viewport.model';
import { AddressBar } from './address-bar';
import { EarlierWorkController } from './earlier-work.controller';
import { LinkController } from './link.controller';
import { ViewController } from './view.controller';

/** A window with no height never measures its canvas, and must start all the same. */
const MEASURING_MS = 1000;

/** Decides what a tab starts with, and keeps its work across reloads and updates. */
@Injectable({ providedIn: 'root' })
export class StartupController {
  private readonly simulation = inject(SimulationModel);
  private readonly viewport = inject(ViewportModel);
  private readonly autosave = inject(Autosave);
  private readonly messages = inject(Messages);
  private readonly links = inject(LinkController);
  private readonly earlierWork = inject(EarlierWorkController);
  private readonly address = inject(AddressBar);
  private readonly view = inject(ViewController);
  private readonly injector = inject(Injector);

  constructor() {
    const on = <Kind extends Event>(target: EventTarget, type: string, act: (event: Kind) => void): void =>
      void fromEvent<Kind>(target, type).pipe(takeUntilDestroyed()).subscribe(act);
    // A phone may discard a hidden tab without another word.
    on(document, 'visibilitychange', () => void this.flush());
    on(window, 'beforeunload', (event) => {
      if (!this.autosave.isBehind() && !this.simulation.isEditing) return;
      event.preventDefault();
      void this.flush();
    });
    on(window, 'pagehide', () => this.autosave.leave());
    on<PageTransitionEvent>(window, 'pageshow', ({ persisted }) => persisted && this.autosave.saveAgain());
    on(window, 'hashchange', () => void this.links.follow(this.address.take()));
    inject(SwUpdate, { optional: true })
      ?.versionUpdates.pipe(
        filter((event) => event.type === 'VERSION_READY'),
        takeUntilDestroyed(),
      )
      .subscribe(() => {
        this.messages.show('A new version of Vivarium is ready.', {
          offer: { label: 'Reload', take: () => void this.reload() },
          until: NEVER,
        });
      });
  }

  async begin(): Promise<void> {
    const link = this.address.take();
    const [own] = await Promise.all([this.autosave.workOfThisTab(), this.measured()]);
    const resumed = own !== null && (await this.simulation.resume(own)).kind === 'done';
    if (!resumed) {
      const { columns, rows } = this.view.windowSize();
      await this.simulation.welcome(columns, rows);
    }
    this.view.present(resumed ? decodePresentation(own.presentation) : PLAIN);
    if (resumed) void this.simulation.catchUp(own.generation);
    if (link) return this.links.follow(link);
    if (!resumed) this.view.welcome();
    if (!own && !this.autosave.hasComplained) void this.offerEarlierWork();
  }

  private measured(): Promise<unknown> {
    const screens = toObservable(this.viewport.screen, { injector: this.injector });
    return firstValueFrom(
      screens.pipe(
        filter(({ width }) => width > 1),
        timeout({ first: MEASURING_MS, with: () => [null] }),
      ),
    );
  }

  private async offerEarlierWork(): Promise<void> {
    if ((await this.autosave.earlierWork()).length === 0) return;
    const take = (): void => void this.earlierWork.restore();
    this.messages.show('This browser holds earlier work.', { offer: { label: 'Restore…', take } });
  }

  private flush(): Promise<void> {
    this.autosave.noteProgress();
    return this.simulation.flushSnapshot();
  }

  private async reload(): Promise<void> {
    await this.simulation.stop();
    await this.flush();
    const states = toObservable(
      computed(() => [this.autosave.isBehind(), this.autosave.trouble()]),
      { injector: this.injector },
    );
    const [isBehind] = await firstValueFrom(states.pipe(filter(([behind, trouble]) => !behind || trouble !== null)));
    if (isBehind) this.messages.show('Autosave is not working, so save your pattern before you reload.');
    else location.reload();
  }
}
