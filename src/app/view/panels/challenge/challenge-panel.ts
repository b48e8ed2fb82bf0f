import { ChangeDetectionStrategy, Component, computed, effect, inject, input, untracked } from '@angular/core';
import { MatButton } from '@angular/material/button';
import { AttemptController } from '../../../controller/attempt.controller';
import { ChallengeController } from '../../../controller/challenge.controller';
import type { Command } from '../../../controller/command';
import { CommandTable } from '../../../controller/command-table';
import { describeGoal } from '../../../core/challenges/wording';
import { counted, grouped } from '../../../core/numbers';
import { populationOf } from '../../../core/pattern/pattern';
import { ChallengeModel, type Sitting } from '../../../model/challenge.model';
import { CommandButton, Runs } from '../../shared/command-button';

const NOTES: Record<Sitting['role'], string> = {
  pupil: '',
  draft: 'Solve it once to get its link.',
  replay: 'A solution that was handed in.',
};

/** A challenge's words, and what Check and Hint say of the attempt. */
@Component({
  selector: 'app-challenge-panel',
  imports: [CommandButton, MatButton, Runs],
  templateUrl: './challenge-panel.html',
  styleUrls: ['../guide-panel.scss', './challenge-panel.scss'],
  changeDetection: ChangeDetectionStrategy.OnPush,
})
export class ChallengePanel {
  private readonly challenges = inject(ChallengeController);
  private readonly attempts = inject(AttemptController);
  protected readonly model = inject(ChallengeModel);
  protected readonly named = inject(CommandTable).named;

  readonly sitting = input.required<Sitting>();

  protected readonly check: Command = { label: 'Check', run: () => this.attempts.check() };
  protected readonly hint: Command = { label: 'Hint', run: () => this.attempts.hint() };
  protected readonly link: Command = {
    label: 'Copy a link to this challenge',
    enabled: () => this.sitting().role !== 'draft',
    run: () => this.attempts.copyLink(),
  };
  protected readonly handIn: Command = { label: 'Copy a link to my solution', run: () => this.attempts.copySolution() };
  protected readonly leave: Command = { label: 'Leave the challenge', run: () => this.challenges.leave() };
  protected readonly next: Command = { label: 'Next', run: () => this.challenges.openLink(this.sitting().next!) };

  protected readonly challenge = computed(() => this.sitting().challenge);
  private readonly count = computed(() => populationOf(this.model.drawn()));
  protected readonly isOverBudget = computed(() => this.count() > this.challenge().terms.budget);
  protected readonly tally = computed(() => `${this.count()} of ${counted(this.challenge().terms.budget, 'cell')}`);
  protected readonly verdict = computed(() => {
    const verdict = this.model.verdict();
    return verdict === 'checking' ? null : verdict;
  });

  protected readonly advice = computed(() => {
    const advice = this.model.advice();
    if (advice === null) return '';
    return [this.challenge().terms.hint, advice].filter(Boolean).join(' ') || 'There is no hint for these cells.';
  });

  /** The goal is spelled out from the terms, which an author's sentence may not match. */
  protected readonly note = computed(() => {
    const { challenge, names, role } = this.sitting();
    const goal = describeGoal(challenge.terms.goal, (apgcode) => names.get(apgcode));
    const best = this.model.bestScore();
    const parts = [
      NOTES[role],
      goal === challenge.caption ? '' : `Goal: ${goal}`,
      best ? `Best score: ${grouped(best)}.` : '',
    ];
    return parts.filter(Boolean).join(' ');
  });

  protected readonly areaInWords = computed(() => {
    const { x, y, width, height } = this.challenge().terms.area;
    return `Draw in columns ${x} to ${x + width - 1n} and rows ${y} to ${y + height - 1n}.`;
  });

  constructor() {
    effect(() => this.sitting().role === 'replay' && untracked(() => void this.attempts.check()));
  }
}
