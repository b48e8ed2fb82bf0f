import { computed, effect, inject, Injectable, untracked } from '@angular/core';
import { whyNoOutcome } from '../core/building/scope';
import { describeForecast } from '../core/building/sentences';
import { EditorModel, type Prospect } from '../model/editor.model';
import { JobRunner } from '../model/jobs/job-runner';
import { LibraryModel } from '../model/library.model';
import { SimulationModel } from '../model/simulation.model';
import type { GhostCopy } from '../model/simulation/ghost';

/** An answer that takes longer than this must not leave the last one standing as if it were true. */
const OUTDATED_AFTER_MS = 120;
/** While the world runs, the answer changes all the time, and could not be read if it kept up. */
const RUNNING_REST_MS = 400;
const WORKING: Prospect = { sentence: 'Working out what would happen…' };
const LONGEST_NAME = 32;

/** Keeps saying what the ghost would do. It works on a copy in a worker of its own, and skips to the latest question. */
@Injectable({ providedIn: 'root' })
export class ProspectController {
  private readonly simulation = inject(SimulationModel);
  private readonly editor = inject(EditorModel);
  private readonly library = inject(LibraryModel);
  private readonly jobs = new JobRunner();

  /** Changes with the ghost and with the world, but not with where the ghost is. */
  private readonly subject = computed(() => {
    const { ghost, revision, generation } = this.simulation.status();
    return ghost && `${ghost.version} ${revision} ${generation}`;
  });
  private readonly place = computed(() => `${this.editor.cursor().x},${this.editor.cursor().y}`);
  private copied: { subject: string | null; ghost: GhostCopy | null | undefined } | null = null;
  private isWorking = false;

  constructor() {
    effect(() => {
      const hasQuestion = this.subject() !== null && this.place() !== '';
      untracked(() => (hasQuestion ? void this.keepUp() : this.rest()));
    });
  }

  private rest(): void {
    this.editor.prospect.set(null);
    this.copied = null;
  }

  private async keepUp(): Promise<void> {
    if (this.isWorking) return;
    this.isWorking = true;
    this.editor.isProspectOutdated.set(true);
    let answered = '';
    while (this.subject() !== null && answered !== this.question()) {
      answered = this.question();
      const isRunning = this.simulation.running();
      const timer = setTimeout(() => isRunning || this.show(WORKING), OUTDATED_AFTER_MS);
      const prospect = await this.find();
      clearTimeout(timer);
      if (isRunning || answered === this.question()) this.show(prospect);
      if (isRunning) await new Promise((resolve) => setTimeout(resolve, RUNNING_REST_MS));
    }
    this.isWorking = false;
    this.editor.isProspectOutdated.set(false);
  }

  private question(): string {
    return `${this.subject()} ${this.place()}`;
  }

  private show(prospect: Prospect | null): void {
    if (this.subject() !== null) this.editor.prospect.set(prospect);
  }

  private async find(): Promise<Prospect | null> {
    const { rule, surface, population, ghost } = this.simulation.status();
    const at = this.editor.cursor();
    let reason = whyNoOutcome(rule, surface, population);
    const copy = reason ? null : await this.copy();
    const onFailure = (message: string): void => void (reason = message);
    const [forecast, names] = copy
      ? await Promise.all([this.jobs.run('forecast', [copy, at], { onFailure }), this.library.namesUnder(rule)])
      : [];
    if (!copy || !forecast) return reason ? { sentence: reason } : null;
    const name = ghost && ghost.name.length <= LONGEST_NAME ? ghost.name : '';
    const subject = { name, generation: copy.world.generation, nameOf: (apgcode: string) => names?.get(apgcode) };
    return { sentence: describeForecast(forecast, subject), cells: forecast.cells };
  }

  private async copy(): Promise<GhostCopy | null | undefined> {
    const subject = this.subject();
    if (this.copied?.subject !== subject) this.copied = { subject, ghost: await this.simulation.copyGhost() };
    return this.copied.ghost;
  }
}
