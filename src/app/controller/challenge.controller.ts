import { Injectable, inject } from '@angular/core';
import { takeUntilDestroyed } from '@angular/core/rxjs-interop';
import { distinctUntilKeyChanged } from 'rxjs';
import { type Challenge, decodeAttempt, drawnIn, encodeAttempt } from '../core/challenges/challenge';
import { checkSetting } from '../core/challenges/scope';
import { viewOfCells } from '../core/display/camera';
import { around, centerOf, grown, type Rect } from '../core/geometry';
import { boundsOf, EMPTY_PATTERN, merged, type Pattern } from '../core/pattern/pattern';
import { boxOn } from '../core/solving/scope';
import { Activities } from '../model/activities';
import { ChallengeModel, type Sitting } from '../model/challenge.model';
import { EditorModel } from '../model/editor.model';
import { JobRunner } from '../model/jobs/job-runner';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import { loadProgress, storeProgress } from '../model/storage/stored-progress';
import { AddressBar } from './address-bar';
import { DIALOGS } from './dialogs';
import { TourController } from './tour.controller';
import { ViewController } from './view.controller';

/** The fragment of a link to a challenge, before its id or code. A solution follows that after a tilde. */
export const CHALLENGE_LINK = 'challenge.';

const VIEW_MARGIN = 2n;
/** Without a selection, a new challenge's area reaches this far past the pattern. */
const AREA_MARGIN = 4n;

/** Opens challenges in a temporary world, so the user's own work is kept, and remembers each attempt. */
@Injectable({ providedIn: 'root' })
export class ChallengeController {
  private readonly simulation = inject(SimulationModel);
  private readonly model = inject(ChallengeModel);
  private readonly editor = inject(EditorModel);
  private readonly library = inject(LibraryModel);
  private readonly activities = inject(Activities);
  private readonly messages = inject(Messages);
  private readonly address = inject(AddressBar);
  private readonly tour = inject(TourController);
  private readonly view = inject(ViewController);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();
  private workId = '';
  private hasComplained = false;

  constructor() {
    this.simulation.status$.pipe(distinctUntilKeyChanged('revision'), takeUntilDestroyed()).subscribe(({ workId }) => {
      if (workId === this.workId) void this.noteAttempt();
      else this.forget();
    });
  }

  async choose(): Promise<void> {
    const id = await this.dialogs.open('challenges', null);
    if (id) await this.openLink(id);
  }

  /** Takes an id of the course or a code, and then any solution to replay. */
  async openLink(link: string): Promise<void> {
    const [code, solution] = link.split(/~|%7E/i);
    const found = await (/^\d+\./.test(code) ? this.jobs.run('challengeOfCode', [code]) : this.ofCourse(code));
    if (!found) return;
    if (solution === undefined) return this.resume(found);
    await this.begin({ ...found, role: 'replay' }, decodeAttempt(found.challenge, solution));
  }

  async open(challenge: Challenge): Promise<void> {
    const found = await this.jobs.run('coded', [challenge]);
    if (found) await this.resume(found);
  }

  /** The selection is its area. */
  async make(): Promise<void> {
    await this.simulation.stop();
    const world = (await this.simulation.copy())?.world;
    if (!world) return;
    const nearby = grown(boundsOf(world.pattern) ?? { x: 0n, y: 0n, width: 1n, height: 1n }, AREA_MARGIN);
    const area = boxOn(world.surface, this.simulation.status().selection ?? nearby);
    checkSetting(world, area);
    const draft = await this.dialogs.open('draft', { world, area });
    if (!draft) return;
    const names = await this.library.namesUnder(world.rule);
    const made = await this.jobs.run('draft', [world, area, draft, names], { label: 'Making the challenge' });
    const found = made && (await this.jobs.run('coded', [made.challenge]));
    if (found) await this.begin({ ...found, role: 'draft' }, made.attempt);
  }

  async leave(): Promise<void> {
    await this.simulation.borrow(null);
    this.messages.speak('The challenge is closed, and your own pattern is back.');
  }

  /** The attempt as it stands, which is also remembered. */
  async noteAttempt(): Promise<Pattern | undefined> {
    const sitting = this.model.sitting();
    const origin = await this.simulation.copyOrigin();
    if (!origin || !sitting || sitting !== this.model.sitting()) return undefined;
    const { challenge, key, role } = sitting;
    const drawn = drawnIn(challenge, origin.world.pattern);
    const attempt = encodeAttempt(challenge, drawn);
    if (attempt === encodeAttempt(challenge, this.model.drawn())) return drawn;
    this.model.drawn.set(drawn);
    this.model.verdict.set(null);
    this.model.marks.set(null);
    this.model.advice.update((advice) => advice && '');
    if (role === 'pupil' && !storeProgress(key, { attempt })) this.complain();
    return drawn;
  }

  private async ofCourse(id: string): Promise<Omit<Sitting, 'role' | 'names'> | void> {
    const course = (await this.activities.during('Loading the challenges', import('../core/challenges/course')))
      ?.COURSE;
    const index = course?.findIndex((exercise) => exercise.id === id) ?? -1;
    if (course && index >= 0) return { challenge: course[index], code: id, key: id, next: course.at(index + 1)?.id };
    if (course) this.messages.show(`There is no challenge named “${id.slice(0, 40)}”. Help ▸ Challenges lists them.`);
  }

  private async resume(found: Omit<Sitting, 'role' | 'names'>): Promise<void> {
    const { attempt, solution, bestScore } = loadProgress(found.key);
    if (!(await this.begin({ ...found, role: 'pupil' }, decodeAttempt(found.challenge, attempt)))) return;
    this.model.bestScore.set(bestScore);
    if (attempt === solution) this.model.verdict.set({ isSolved: true, text: 'These cells did it.' });
  }

  /** Says whether it is on screen. */
  private async begin(sitting: Omit<Sitting, 'names'>, drawn: Pattern): Promise<boolean> {
    const { challenge, code, role } = sitting;
    const { world, terms } = challenge;
    const names = await this.library.namesUnder(world.rule);
    const start = { ...world, generation: 0n, pattern: merged(world.pattern, drawn) };
    this.dialogs.close();
    if ((await this.simulation.borrow(start, { area: terms.area, given: world.pattern })).kind !== 'done') return false;
    this.workId = this.simulation.status().workId;
    this.tour.forget();
    this.model.sitting.set({ ...sitting, names });
    this.model.drawn.set(drawn);
    this.messages.noteOpening();
    this.view.dismissWelcome();
    this.view.present({ view: viewOfCells(frameOf(challenge)), pace: null, caption: '' });
    this.editor.tool.set('draw');
    this.editor.cursor.set(centerOf(terms.area));
    const solution = role === 'replay' ? `~${encodeAttempt(challenge, drawn)}` : '';
    this.address.show(role === 'draft' ? '' : CHALLENGE_LINK + code + solution);
    this.messages.speak(`Challenge: ${world.info.name}. ${challenge.caption}`);
    return true;
  }

  /** Whatever else takes the world's place ends the challenge. */
  private forget(): void {
    if (!this.model.sitting()) return;
    this.workId = '';
    this.model.sitting.set(null);
    this.model.drawn.set(EMPTY_PATTERN);
    this.model.verdict.set(null);
    this.model.marks.set(null);
    this.model.advice.set(null);
    this.model.bestScore.set(undefined);
    this.address.show('');
  }

  private complain(): void {
    if (!this.hasComplained)
      this.messages.show('This browser’s storage is full or blocked, so attempts are not remembered.');
    this.hasComplained = true;
  }
}

function frameOf({ world, terms: { area, goal } }: Challenge): Rect {
  const target = goal.kind === 'become' ? boundsOf(goal.target) : null;
  return grown([boundsOf(world.pattern), target].reduce(around, area)!, VIEW_MARGIN);
}
