import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import type { CensusRow } from '../core/analysis/census';
import { brief } from '../core/numbers';

import { AnalysisModel, type Answer, type Question, summaryOf } from '../model/analysis.model';
import { EditorModel } from '../model/editor.model';
import { JobRunner } from '../model/jobs/job-runner';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { ControllerService } from './controller.service';
import { DIALOGS } from './dialogs';
import { SystemClipboard } from './system-clipboard';
import { ViewController } from './view.controller';

const EFFORT_GROWTH = 4;

/** Identify and Census, which work on a copy and never move the user's pattern unasked. */
@Injectable({ providedIn: 'root' })
export class AnalysisController {
  private readonly simulation = inject(SimulationModel);
  private readonly model = inject(AnalysisModel);
  private readonly editor = inject(EditorModel);
  private readonly library = inject(LibraryModel);
  private readonly messages = inject(Messages);
  private readonly controller = inject(ControllerService);
  private readonly view = inject(ViewController);
  private readonly clipboard = inject(SystemClipboard);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();

  constructor() {
    this.simulation.replacement$.pipe(takeUntilDestroyed()).subscribe(() => {
      this.model.analysis.update(
        (analysis) => analysis && { ...analysis, question: { ...analysis.question }, answer: { state: 'replaced' } },
      );
      this.jobs.cancel();
      this.clearHighlight();
    });
  }

  /** Identify is about the selection, if there is one. A census is always of the whole pattern. */
  async analyze(kind: Question['kind']): Promise<void> {
    const ofSelection = kind === 'identify' && this.editor.selection() !== null && !this.editor.ghost();
    const { generation, firstGeneration } = this.simulation.status();
    const [copy, origin] = await Promise.all([
      ofSelection ? this.simulation.copySelected() : this.simulation.copy(),
      kind === 'identify' && !ofSelection && generation > firstGeneration ? this.simulation.copyOrigin() : null,
    ]);
    if (!copy) return;
    const { world: world, revision } = copy;
    void this.answer({ kind, world, origin: origin?.world ?? null, revision, ofSelection, effort: 1 });
  }

  lookFurther(question: Question): Promise<void> {
    return this.answer({ ...question, effort: question.effort * EFFORT_GROWTH });
  }

  async tryOnPlane(question: Question): Promise<void> {
    const world = await this.jobs.run('offGrid', [question.world], { label: 'Taking the pattern off the grid' });
    if (world) await this.answer({ ...question, world, origin: null, effort: 1 });
  }

  /** Highlights a census row's objects, which are where the census saw them only at its generation. */
  async highlight({ apgcode, cells, bounds }: CensusRow, generation: bigint, { revision }: Question): Promise<void> {
    const isThere = (): boolean => this.simulation.status().generation === generation;
    if (this.model.highlighted() === apgcode && isThere()) return this.clearHighlight();
    await this.controller.stop();
    if (!isThere() && (await this.agreesToGoTo(generation))) await this.controller.goTo(generation);
    if (!isThere()) return;
    await this.simulation.highlight({ cells, generation, revision });
    this.model.highlighted.set(apgcode);
    if (bounds) this.view.takeIn(bounds);
  }

  async copyApgcode(): Promise<void> {
    const answer = this.model.analysis()?.answer;
    const apgcode = answer?.state === 'identified' && 'apgcode' in answer.verdict ? answer.verdict.apgcode : undefined;
    if (await this.clipboard.write(Promise.resolve(apgcode))) this.messages.show('The apgcode is copied.');
  }

  close(): void {
    this.model.analysis.set(null);
    this.jobs.cancel();
    this.clearHighlight();
  }

  private async answer(question: Question): Promise<void> {
    this.jobs.cancel();
    this.clearHighlight();
    this.model.analysis.set({ question, answer: { state: 'working' }, names: new Map() });
    const [answer, names] = await Promise.all([this.find(question), this.library.namesUnder(question.world.rule)]);
    if (this.model.analysis()?.question !== question) return;
    this.model.analysis.set({ question, answer, names });
    this.messages.speak(summaryOf({ question, answer, names }));
  }

  private async find({ kind, world, origin, effort }: Question): Promise<Answer> {
    let failure: Answer = { state: 'cancelled' };
    const onFailure = (reason: string): void => void (failure = { state: 'failed', reason });
    if (kind === 'identify') {
      const found = await this.jobs.run('identify', [world, origin, effort], { label: 'Identifying', onFailure });
      return found ? { state: 'identified', ...found } : failure;
    }
    const census = await this.jobs.run('census', [world, effort], { label: 'Taking a census', onFailure });
    return census ? { state: 'counted', census } : failure;
  }

  private async agreesToGoTo(generation: bigint): Promise<boolean> {
    const answer = await this.dialogs.open('choice', {
      title: `Go to generation ${brief(generation)}?`,
      text: 'That is where the pattern has settled and these objects can be shown. Undo brings you back.',
      options: ['Go there'],
    });
    return answer !== undefined;
  }

  private clearHighlight(): void {
    if (this.model.highlighted() !== null) void this.simulation.highlight(null);
    this.model.highlighted.set(null);
  }
}
