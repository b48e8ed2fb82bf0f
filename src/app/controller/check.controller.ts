import { Injectable, inject } from '@angular/core';
import type { WrongAnswer } from '../core/checking/grades';
import { PLAIN } from '../core/exhibit';
import type { Written } from '../core/formats/format';
import type { CheckRequest, Grading, StartQuestion } from '../model/jobs/checking';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { OpenedBoard } from '../model/opened-board';
import { SimulationModel } from '../model/simulation.model';
import { DIALOGS } from './dialogs';
import { download } from './files';
import { OpenController } from './open.controller';

const ON_SCREEN = 'The pattern on screen';

/** Checks what students' programs printed: it shows the form, grades in a worker, and then shows the results. */
@Injectable({ providedIn: 'root' })
export class CheckController {
  private readonly simulation = inject(SimulationModel);
  private readonly openedBoard = inject(OpenedBoard);
  private readonly messages = inject(Messages);
  private readonly opener = inject(OpenController);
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
    const grading = await this.jobs.run('check', [this.request, onScreen], { label: 'Checking answers', onFailure });
    if (grading) await ('files' in grading ? this.askForStart(grading, onScreen) : this.review(grading));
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

  private async review(grading: Grading, chosen?: WrongAnswer): Promise<void> {
    const save = (): void => download(grading.gradeBook);
    const result = await this.dialogs.open('grades', { grading, chosen, save });
    if (result === 'back') await this.ask();
    else if (result) await this.showOnGrid(grading, result);
  }

  /** Opens the start board and runs it to the wrong generation, so that Step back and Explain cell can say why. */
  private async showOnGrid(grading: Grading, result: WrongAnswer): Promise<void> {
    const { wrongCells } = await import('../core/checking/grades');
    const generation = BigInt(result.generation);
    await this.opener.show({ ...PLAIN, world: grading.start, opensAt: generation }, { runs: false });
    await this.simulation.highlight({
      cells: wrongCells(result),
      generation,
      revision: this.simulation.status().revision,
      areWrong: true,
    });
    this.messages.show('Blue cells should be alive, and orange ones dead.', {
      offer: { label: 'Back to the marks', take: () => void this.review(grading, result) },
      until: this.simulation.replacement$,
      stays: true,
    });
  }
}
