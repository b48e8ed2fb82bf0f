import { Injectable, inject } from '@angular/core';
import { encodeAttempt } from '../core/challenges/challenge';
import type { Judgement } from '../core/challenges/judge';
import type { Pattern } from '../core/pattern/pattern';
import { ChallengeModel, type Sitting } from '../model/challenge.model';
import { prefersReducedMotion } from '../model/device';
import { JobRunner } from '../model/jobs/job-runner';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { loadProgress, storeProgress } from '../model/storage/stored-progress';
import { AddressBar, addressOf } from './address-bar';
import { CHALLENGE_LINK, ChallengeController } from './challenge.controller';
import { SystemClipboard } from './system-clipboard';

/** An attempt plays in so many pictures at most, and for this long at most. */
const PLAY = { pictures: 40, ms: 2000, slowestMs: 300 };

/** What a challenge's panel does: it checks the attempt, gives a hint, and makes links. */
@Injectable({ providedIn: 'root' })
export class AttemptController {
  private readonly simulation = inject(SimulationModel);
  private readonly model = inject(ChallengeModel);
  private readonly challenges = inject(ChallengeController);
  private readonly messages = inject(Messages);
  private readonly address = inject(AddressBar);
  private readonly clipboard = inject(SystemClipboard);
  private readonly jobs = new JobRunner();

  /** Later commands wait for the judgement, but not for the attempt to be played. */
  async check(): Promise<void> {
    const sitting = this.model.sitting();
    if (!sitting || this.model.verdict() === 'checking') return;
    const drawn = await this.backToAttempt();
    const judgement =
      drawn && (await this.jobs.run('judge', [sitting.challenge, drawn, sitting.names], { label: 'Checking' }));
    if (!judgement || !this.isCurrent(sitting, drawn)) return;
    this.model.verdict.set('checking');
    void this.play(judgement).then(() => this.isCurrent(sitting, drawn) && this.announce(sitting, drawn, judgement));
  }

  async hint(): Promise<void> {
    const sitting = this.model.sitting();
    const drawn = await this.backToAttempt();
    if (!sitting || !drawn) return;
    this.model.verdict.update((verdict) => (verdict === 'checking' ? verdict : null));
    this.model.advice.set('');
    const hint = await this.jobs.run('hint', [sitting.challenge, drawn], { label: 'Looking at your cells' });
    if (!hint || !this.isCurrent(sitting, drawn)) return;
    this.model.advice.set(hint.text);
    this.model.marks.set({ cells: hint.cells, generation: 0 });
  }

  async copyLink(): Promise<void> {
    const { code, role } = this.model.sitting()!;
    if (role === 'draft') return this.messages.show('Solve your challenge once, and then it has a link.');
    await this.copy(code, 'Link to this challenge copied.');
  }

  async copySolution(): Promise<void> {
    const { code, challenge } = this.model.sitting()!;
    const link = `${code}~${encodeAttempt(challenge, this.model.drawn())}`;
    await this.copy(link, 'Link copied. It replays your solution and checks it, so you can hand it in.');
  }

  private async copy(link: string, report: string): Promise<void> {
    if (await this.clipboard.write(Promise.resolve(addressOf(CHALLENGE_LINK + link)))) this.messages.show(report);
  }

  private async backToAttempt(): Promise<Pattern | undefined> {
    await this.simulation.reset();
    this.model.marks.set(null);
    return this.challenges.noteAttempt();
  }

  /** It gives way as soon as the user does anything else with the world. */
  private async play({ playsTo, fault }: Judgement): Promise<void> {
    const { revision } = this.simulation.status();
    const action = { label: 'check', gesture: this.simulation.newGesture() };
    const pictures = Math.min(playsTo, prefersReducedMotion() ? 1 : PLAY.pictures);
    const generations = Array.from({ length: pictures }, (_, index) => Math.round((playsTo * (index + 1)) / pictures));
    let shown = 0;
    for (const generation of fault && fault.generation !== playsTo ? [...generations, fault.generation] : generations) {
      await new Promise((resolve) => setTimeout(resolve, Math.min(PLAY.slowestMs, PLAY.ms / pictures)));
      const now = this.simulation.status();
      if (now.revision !== revision || Number(now.generation) !== shown || this.simulation.running()) return;
      await this.simulation.goTo(BigInt(generation), action);
      shown = generation;
    }
  }

  private announce(sitting: Sitting, drawn: Pattern, { isSolved, text, fault, score }: Judgement): void {
    const { challenge, code, key, role } = sitting;
    this.model.verdict.set({ isSolved, text });
    this.model.marks.set(fault ?? null);
    if (role === 'replay' || (role === 'draft' && !isSolved)) return;
    const attempt = encodeAttempt(challenge, drawn);
    const bestScore = score === undefined ? undefined : Math.max(score, loadProgress(key).bestScore ?? 0);
    storeProgress(key, {
      attempt,
      ...(isSolved && { solution: attempt }),
      ...(bestScore !== undefined && { bestScore }),
    });
    this.model.bestScore.update((best) => bestScore ?? best);
    if (role !== 'draft') return;
    this.model.sitting.set({ ...sitting, role: 'pupil' });
    this.address.show(CHALLENGE_LINK + code);
    this.messages.show('Your challenge has a link now. File ▸ Keep adds it to your lesson.', {
      offer: { label: 'Copy link', take: () => void this.copyLink() },
    });
  }

  private isCurrent(sitting: Sitting, drawn: Pattern): boolean {
    const { challenge } = sitting;
    return (
      this.model.sitting() === sitting &&
      encodeAttempt(challenge, drawn) === encodeAttempt(challenge, this.model.drawn())
    );
  }
}
