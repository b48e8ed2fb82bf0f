import { Injectable, inject } from '@angular/core';
import { counted } from '../core/numbers';
import { boundsOf, type Pattern, populationOf, without } from '../core/pattern/pattern';
import { describeImpossible, hasMargin, type Reversal } from '../core/solving/reversal';
import { LONGER_BY, solvableRule, USUAL, WIDER_BY } from '../core/solving/scope';
import { JobRunner } from '../model/jobs/job-runner';
import { LibraryModel } from '../model/library.model';
import { Messages } from '../model/messages';
import { SimulationModel } from '../model/simulation.model';
import type { Moment } from '../model/simulation/editor';
import { CommandQueue } from './command-queue';
import { type DialogData, DIALOGS } from './dialogs';
import { GhostController } from './ghost.controller';
import { ViewController } from './view.controller';

/** A question, and the state of the work that it is about. */
interface Asked {
  readonly reversal: Reversal;
  readonly moment: Moment;
}

/** Run backward and Find. */
@Injectable({ providedIn: 'root' })
export class SolveController {
  private readonly simulation = inject(SimulationModel);
  private readonly library = inject(LibraryModel);
  private readonly messages = inject(Messages);
  private readonly queue = inject(CommandQueue);
  private readonly ghost = inject(GhostController);
  private readonly view = inject(ViewController);
  private readonly dialogs = inject(DIALOGS);
  private readonly jobs = new JobRunner();

  async runBackward(): Promise<void> {
    solvableRule(this.simulation.rule(), 'Running backward');
    this.jobs.cancel();
    const present = this.present();
    const reversal = await this.dialogs.open(
      'reverse',
      present.then((asked) => asked?.reversal),
    );
    if (reversal) await this.reverse({ reversal, moment: (await present)!.moment }, USUAL.seconds);
  }

  async find(): Promise<void> {
    solvableRule(this.simulation.rule(), 'Finding a pattern');
    const chosen = await this.dialogs.open('find', this.toFind());
    if (!chosen) return;
    const { world, isInPlace } = chosen;
    await this.ghost.raise(world);
    if (isInPlace) await this.ghost.moveTo({ transforms: [], generations: 0 }, boundsOf(world.pattern)!);
  }

  /** The selection, or else the whole pattern. A run stops, since the answer is about one generation. */
  private async present(): Promise<Asked | undefined> {
    await this.simulation.stop();
    const whole = await this.simulation.copy();
    const selected = this.simulation.status().selection && (await this.simulation.copySelected());
    if (!whole) return undefined;
    if ((selected ?? whole).isEmpty) return void this.messages.show('There are no live cells to run backward.');
    const { world } = selected ?? whole;
    const rest = selected ? without(whole.world.pattern, world.pattern) : undefined;
    return {
      reversal: { world, rest, generations: USUAL.generations, margin: USUAL.margin },
      moment: { revision: whole.revision, generation: world.generation },
    };
  }

  private async toFind(): Promise<DialogData<'find'> | undefined> {
    await this.simulation.stop();
    const isSelection = this.simulation.status().selection !== null;
    const copy = await (isSelection ? this.simulation.copySelected() : this.simulation.copy());
    return copy && { world: copy.world, isSelection, names: await this.library.namesUnder(copy.world.rule) };
  }

  private async reverse(asked: Asked, seconds: number): Promise<void> {
    const { reversal } = asked;
    const start = performance.now();
    const answer = await this.jobs.run('reverse', [reversal, seconds], { label: 'Running backward' });
    if (!answer) return;
    if (answer.found) return this.show(asked, answer.pattern, (performance.now() - start) / 1000);
    if (answer.found === null) {
      return this.messages.show(`Out of time after ${seconds} s. There may be such a pattern, or not.`, {
        offer: { label: 'Look longer', take: () => this.queue.add(() => this.reverse(asked, LONGER_BY * seconds)) },
      });
    }
    const wider = { ...asked, reversal: { ...reversal, margin: reversal.margin + WIDER_BY } };
    const offer = {
      label: `Try a margin of ${wider.reversal.margin}`,
      take: (): void => this.queue.add(() => this.reverse(wider, seconds)),
    };
    const mayWiden = hasMargin(reversal) && !answer.isGardenOfEden;
    this.messages.show(describeImpossible(reversal, answer.isGardenOfEden), mayWiden ? { offer } : {});
  }

  private async show({ reversal, moment }: Asked, first: Pattern, seconds: number): Promise<void> {
    const gesture = this.simulation.newGesture();
    const shown = await this.exchange(reversal.world.pattern, first, moment, gesture);
    if (shown === undefined) return;
    if (shown === null) return this.messages.show('An earlier pattern was found, but this one has changed meanwhile.');
    const steps = counted(reversal.generations, 'step');
    this.messages.show(`Found in ${seconds.toFixed(1)} s. Take ${steps} to arrive at your pattern.`);
    // The user's next command does not wait for this.
    void this.shrink({ reversal, moment: shown }, first, gesture);
  }

  /** The smaller one takes the place of the first only if the user has left that as it is. */
  private async shrink({ reversal, moment }: Asked, first: Pattern, gesture: number): Promise<void> {
    const label = 'Looking for one with fewer cells';
    const smaller = await this.jobs.run('smallerPredecessor', [reversal, first], { label });
    if (!smaller || populationOf(smaller) === populationOf(first) || this.simulation.running()) return;
    const isShown = await this.exchange(first, smaller, moment, gesture);
    if (isShown) this.messages.speak(`Now with ${counted(populationOf(smaller), 'cell')}.`);
  }

  /** Null if the work has moved on. Undefined if the change was refused, which the user is told. */
  private async exchange(
    old: Pattern,
    fresh: Pattern,
    moment: Moment,
    gesture: number,
  ): Promise<Moment | null | undefined> {
    const outcome = await this.simulation.exchange(old, fresh, moment, { label: 'run backward', gesture });
    if (outcome.kind !== 'done') return undefined;
    this.view.follow();
    return outcome.result;
  }
}
