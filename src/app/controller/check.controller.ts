import { Injectable, inject } from '@angular/core';
import type { WrongMark } from '../core/checking/marks';
import { PLAIN } from '../core/exhibit';
import type { Written } from '../core/formats/format';
import type { CheckRequest, Marking, StartQuestion } from '../model/jobs/checking';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS } from './dialogs';
import { download } from './files';
import { ImportController } from './import.controller';

const ON_SCREEN = 'The pattern on screen';

/** Checks what students' programs printed: a form, a job, and then the marks. */
@Injectable({ providedIn: 'root' })
export class CheckController {
  private readonly simulation = inject(SimulationModel);
  private readonly openedBoard = inject(OpenedBoard);
  private readonly messages = inject(Messages);
  private readonly imports = inject(ImportController);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();
  /** The form comes back as it was left, since a student checks again and again. */
  private request: CheckRequest = { answers: [], generations: 1n };

  /** `problem` is why the last request could not be checked. */
  async ask(problem = ''): Promise<void> {
    const { surface } = this.simulation.status();
    const board = this.openedBoard.area();
    const request = await this.dialogs.open('check', { request: this.request, surface, board, problem });
    const origin = request && (await this.simulation.copyOrigin());
    if (!origin) return;
    this.request = request;
    await this.check({ ...origin.world, board });
  }

  private async check(onScreen: Written): Promise<void> {
    this.jobs.cancel();
    const onFailure = (problem: string): void => void this.ask(problem);
    const marking = await this.jobs.run('check', [this.request, onScreen], { label: 'Checking answers', onFailure });
    if (marking) await ('files' in marking ? this.askForStart(marking, onScreen) : this.review(marking));
  }

  private async askForStart({ files }: StartQuestion, onScreen: Written): Promise<void> {
    const chosen = await this.dialogs.open('list', {
      title: 'Which is the start board?',
      text: 'None was given. It may be among the files.',
      options: [ON_SCREEN, ...files],
      action: 'Check',
    });
    if (chosen === undefined) return this.ask();
    this.request = { ...this.request, startFile: chosen === ON_SCREEN ? null : chosen };
    await this.check(onScreen);
  }

  private async review(marking: Marking, chosen?: WrongMark): Promise<void> {
    const save = (): void => download(marking.gradeBook);
    const result = await this.dialogs.open('marks', { marking, chosen, save });
    if (result === 'back') await this.ask();
    else if (result) await this.showOnGrid(marking, result);
  }

  /** It runs there from the start, so that Step back and Explain cell can say why. */
  private async showOnGrid(marking: Marking, mark: WrongMark): Promise<void> {
    const { wrongCells } = await import('../core/checking/marks');
    const generation = BigInt(mark.generation);
    await this.imports.show({ ...PLAIN, world: marking.start, opensAt: generation }, { runs: false });
    await this.simulation.highlight({
      cells: wrongCells(mark),
      generation,
      revision: this.simulation.status().revision,
      areWrong: true,
    });
    this.messages.show('Blue cells should be alive, and orange ones dead.', {
      offer: { label: 'Back to the marks', take: () => void this.review(marking, mark) },
      until: this.simulation.replacement$,
      stays: true,
    });
  }
}
