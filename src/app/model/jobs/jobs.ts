import type { ProxyMarked } from 'comlink';
import type { OnProgress } from '../../core/engine/evolve';
import { census } from '../../core/analysis/census';
import { offGrid } from '../../core/analysis/off-grid';
import { findSettling } from '../../core/analysis/settling';
import type { Challenge } from '../../core/challenges/challenge';
import { challengeFrom, type Draft } from '../../core/challenges/drafting';
import { hintFor } from '../../core/challenges/hint';
import { judge } from '../../core/challenges/judge';
import { codeOfLesson, itemOf, lessonOfCode, writeLesson } from '../../core/challenges/lesson';
import type { Engine } from '../../core/engine/engine';
import type { Written } from '../../core/formats/format';
import { decodeLink } from '../../core/formats/link';
import { cellsOfPicture } from '../../core/formats/pictures/halftone';
import { clipboardRle } from '../../core/formats/write';
import type { Point, Rect } from '../../core/geometry';
import type { Pattern } from '../../core/pattern/pattern';
import { runBatch } from '../../core/search/batch';
import { characterOf } from '../../core/search/character';
import type { Order } from '../../core/solving/order';
import { reverse, smallerPredecessor } from '../../core/solving/reverse';
import type { Reversal } from '../../core/solving/reversal';
import { SHRINKING_WORK } from '../../core/solving/smaller';
import type { World } from '../../core/world';
import type { GhostCopy } from '../simulation/ghost';
import { forecastFor, placementsFor } from './building';
import { type CheckRequest, checkAnswers } from './checking';
import { type ExportRequest, exportWorld, linkTo, saveWorld } from './exporting';
import { betterFind, firstFind } from './finding';
import { identified, ownPatternOf } from './identifying';
import { postOf, type PostRequest } from './posting';
import { challengeOfCode, coded, unpackKept } from './keeping';
import { pictureOfText, readPicture } from './picture-reading';
import { readAddress, readFirst, readRuleFiles } from './reading';
import { previewOf, restorable } from './restoring';

/** By apgcode. */
type Names = ReadonlyMap<string, string>;

export type Jobs = ReturnType<typeof jobsOn>;
export type JobName = keyof Jobs;

/** What the worker offers the page. */
export interface JobService {
  run(name: JobName, args: readonly unknown[], memoryMb: number, onProgress: OnProgress & ProxyMarked): unknown;
}

/** Work on a copy, which needs no slicing because it is cancelled by ending its worker. */
// eslint-disable-next-line @typescript-eslint/explicit-function-return-type -- the table is the type that the page sees
export function jobsOn(engine: Engine, onProgress: (fraction: number) => void) {
  return {
    read: readFirst,
    readRuleFiles,
    readAddress,
    previewOf,
    restorable,
    offGrid,
    save: saveWorld,
    export: (world: Written, request: ExportRequest) => exportWorld(engine, world, request, onProgress),
    clipboardRle: (world: World) => clipboardRle(world.pattern, world.rule),
    linkTo,
    decodeLink,
    searchBatch: runBatch,
    characterOf,
    check: (request: CheckRequest, onScreen: Written) => checkAnswers(request, onScreen, onProgress),
    packToKeep: itemOf,
    unpackKept,
    writeLesson,
    codeOfLesson,
    lessonOfCode,
    coded,
    challengeOfCode,
    draft: (world: World, area: Rect, draft: Draft, names: Names) =>
      challengeFrom(engine, world, area, draft, (apgcode) => names.get(apgcode)),
    judge: (challenge: Challenge, drawn: Pattern, names: Names) =>
      judge(engine, challenge, drawn, (apgcode) => names.get(apgcode)),
    hint: (challenge: Challenge, drawn: Pattern) => hintFor(engine, challenge, drawn),
    readPicture,
    pictureOfText,
    cellsOfPicture,
    identify: (world: World, origin: World | null, effort: number) =>
      identified(engine, world, origin, { effort, onProgress }),
    ownPattern: (world: World) => ownPatternOf(engine, world),
    post: (request: PostRequest) => postOf(engine, request, onProgress),
    census: (world: World, effort: number) => census(engine, world, { effort, onProgress }),
    forecast: (ghost: GhostCopy, at: Point) => forecastFor(engine, ghost, at),
    placements: (ghost: GhostCopy, middle: Point, first: number, count: number) =>
      placementsFor(engine, ghost, middle, first, count),
    reverse: (reversal: Reversal, seconds: number) => reverse(engine, reversal, { seconds, onProgress }),
    smallerPredecessor: (reversal: Reversal, known: Pattern) =>
      smallerPredecessor(engine, reversal, known, SHRINKING_WORK.watched),
    find: (order: Order, seconds: number, earlier: readonly Pattern[]) =>
      firstFind(engine, order, { seconds, onProgress }, earlier),
    smallerFind: (order: Order, known: Pattern, earlier: readonly Pattern[]) =>
      betterFind(engine, order, known, earlier),
    findSettling: (start: World, latest: World) => findSettling(engine, start, latest),
  };
}
