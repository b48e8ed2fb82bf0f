// What the package exports. Other people's scripts depend on it, so its types are spelled out here and borrow nothing
// from the rest of the core, which stays free to change.
import { canonicalForm, fittedTo, movedOn } from './algebra';
import { census as censusOfWorld } from './analysis/census';
import { examine } from './analysis/examine';
import { Placer } from './building/placements';
import { Workbench } from './building/workbench';
import { listOfCells, patternOfCells } from './cell-list';
import { Grader } from './checking/grader';
import { gradeOf } from './checking/grades';
import { USUAL_EDGES } from './checking/mistakes';
import { readStart, taskOf } from './checking/task';
import { Engine } from './engine/engine';
import { Evolution } from './evolution';
import { LONGEST_CAPTION, MAX_RATE, paceOf } from './exhibit';
import { FILE_FORMATS, FORMATS } from './formats/formats';
import { decodeLink, encodeLink, fragmentIn } from './formats/link';
import { readPattern, WhichAlive } from './formats/read';
import { finderIn, type RuleFiles } from './formats/rule-files';
import { writePattern } from './formats/write';
import type { Rect } from './geometry';
import { cellsFor } from './marked';
import { isWhole } from './numbers';
import { boundsOf, cropped, merged, type Pattern, populationOf, samePattern, without } from './pattern/pattern';
import { orientedUnder } from './editing/turning';
import { parseSymmetry } from './pattern/soup-symmetry';
import type { Transform } from './pattern/transform';
import { Refusal as CoreRefusal } from './refusal';
import { ruleFilesAmong } from './rules/rule-file';
import { checkSurface } from './rules/rule-on-surface';
import { fullNotation, parseRuleAndSurface } from './rules/suffix';
import { type Grid, PLANE, type Surface } from './rules/surface';
import { runBatch } from './search/batch';
import { emptyResult, MAX_SOUPS } from './search/result';
import { Search } from './search/search';
import { settingsFrom } from './search/settings';
import { soupWorld } from './search/soup-world';
import { storedForm } from './search/stored';
import type { Answer, TimeLimit } from './solving/answers';
import { orderOf } from './solving/order';
import { USUAL } from './solving/scope';
import { solveOrder, solveReversal } from './solving/solve';
import { NO_INFO, type World } from './world';

/** Live cells under a rule at one generation. It never changes, and only this package's functions make one. */
export interface Life {
  readonly generation: bigint;
  readonly population: bigint;
  /** The smallest rectangle around the live cells, or null if there are none. y grows downward. */
  readonly bounds: { readonly x: bigint; readonly y: bigint; readonly width: bigint; readonly height: bigint } | null;
  /** The canonical rule, with Golly's suffix for a bounded grid: `B3/S23:T80,50`. */
  readonly rule: string;
  /** What `read` had to guess or leave out. */
  readonly notices: readonly string[];
}

export interface ReadOptions {
  /** A rule in place of the file's own. A suffix on it replaces the file's edges too. */
  readonly rule?: string;
  /** Which pattern to read from a zip of several. */
  readonly entry?: string;
  /** Which of a board's two symbols is the live one, where either could be. */
  readonly alive?: string;
  /** Counts the marks of a History or Super rule in `population`, `bounds` and `cells`, and not only the live cells. */
  readonly marks?: boolean;
  /** The texts of Golly's .rule files, for a rule whose file is neither after the pattern nor in its zip. */
  readonly rules?: readonly string[];
}

/** A cell that is not empty. Under a rule of two states it has no third number. */
export type Cell = [x: number, y: number, state?: number];

/** A rectangle of cells, from its top left one. */
export type Area = Readonly<Record<'x' | 'y' | 'width' | 'height', number | bigint>>;

export interface CellOptions extends Pick<ReadOptions, 'rules' | 'marks'> {
  /** The default is Conway's, on the plane. A suffix gives a bounded grid. */
  readonly rule?: string;
}

export interface LinkOptions {
  /** Where the application is. Without it the link starts at its `#`. */
  readonly app?: string;
  readonly caption?: string;
  /** Generations a second, from 1 to 100. The default is the visitor's own. */
  readonly rate?: number;
}

export interface CheckOptions {
  /** How far the programs were to run. */
  readonly generations: number;
  /** The default is the start's own, or else a torus. */
  readonly edges?: 'torus' | 'walls' | 'cylinder-x' | 'cylinder-y' | 'frozen';
  readonly rule?: string;
  /** The live symbol of the start board, where either of its two could be. */
  readonly alive?: string;
}

/** What `check` says of one answer. `generation`, `wrong` and `why` are null if it is unreadable. */
export type Grade = { readonly notices: readonly string[] } & (
  | { readonly correct: true }
  | {
      readonly correct: false;
      readonly generation: bigint | null;
      readonly wrong: number | null;
      readonly mistake: string | null;
      readonly advice: string;
      readonly why: string | null;
    }
);

export interface IdentifyOptions {
  /** Looks this many times as far before answering `unknown`. The default is 1. */
  readonly effort?: number;
}

/** What a pattern is, or what becomes of it. Generations go on from the pattern's own. */
export type Verdict =
  | {
      readonly kind: 'still-life' | 'oscillator' | 'spaceship';
      readonly period: number;
      readonly dx: number;
      readonly dy: number;
      readonly apgcode: string;
      /** The first generation in which it is a turned, mirrored or moved copy. A very large pattern lacks the rest. */
      readonly mod?: number;
      readonly heat?: number;
      readonly volatility?: number;
      readonly strictVolatility?: number;
      /** Under an isotropic rule: the least and the greatest one in which it does the same. */
      readonly minRule?: string;
      readonly maxRule?: string;
    }
  | { readonly kind: 'gun'; readonly period: number; readonly fires: readonly string[] }
  | {
      readonly kind: 'settles' | 'dies';
      readonly generation: bigint;
      readonly population: bigint;
      /** Of what settles: the period of all that stays, or null if nothing does, and how many spaceships fly off. */
      readonly into?: { readonly period: bigint | null; readonly spaceships: number };
    }
  | {
      readonly kind: 'unknown';
      readonly generation: bigint;
      readonly population: bigint;
      /** Which bound ended the search, and its value. */
      readonly bound: 'generations' | 'population';
      readonly limit: number;
      /** Where the population has been rising by exactly `cells` every `period` generations. */
      readonly growth?: { readonly period: number; readonly cells: number };
    };

/** What a pattern leaves, at the first generation at which it has settled. */
export interface Census {
  readonly generation: bigint;
  /** How many there are of each apgcode, the commonest first. */
  readonly objects: Readonly<Record<string, number>>;
  /** Each object, in row order. */
  readonly found: readonly Found[];
}

/** An object by its top left, which is a `bigint` only past 2^53, and how far it moves in its period. */
export interface Found {
  readonly apgcode: string;
  readonly x: number | bigint;
  readonly y: number | bigint;
  readonly dx: number;
  readonly dy: number;
}

export type Turn = 'rotate-right' | 'rotate-left' | 'rotate-half' | 'flip-horizontally' | 'flip-vertically';

export interface PlacementOptions {
  /** Where the part's top left may be. */
  readonly within: Area;
}

/** What some placements of a part all come to. */
export interface Outcome {
  /** How many there are of each apgcode. Where it does not settle, those that lie apart from any gun. */
  readonly objects: Readonly<Record<string, number>>;
  /** Whether the part is back in its place at the end. A spaceship survives if it flies on undisturbed. */
  readonly survives: boolean;
  readonly settles: boolean;
  /** The streams of spaceships that leave for ever. With none, what does not settle is unknown. */
  readonly streams: readonly { readonly apgcode: string; readonly dx: number; readonly dy: number }[];
  /** How many placements come to this. */
  readonly count: number;
  /** The world with the part in the first of them. */
  readonly example: Life;
}

export interface SoupOptions {
  /** The default is Conway's. Catagolue's spelling, `b3s23`, will do. */
  readonly rule?: string;
  /** One of Catagolue's sixteen square symmetries. The default is `C1`. */
  readonly symmetry?: string;
}

export interface SearchOptions extends SoupOptions {
  readonly soups: number;
  /** The default is a random one. */
  readonly seed?: string;
  /** The number of the first soup. The default is 0. */
  readonly from?: number;
}

/** What `vivarium search` writes. As JSON, it is a file for `vivarium merge`. */
export interface SearchResult {
  readonly version: number;
  readonly rule: string;
  readonly symmetry: string;
  readonly seed: string;
  readonly ranges: readonly (readonly [from: number, count: number])[];
  readonly soups: number;
  readonly objects: Readonly<Record<string, number>>;
  /** The first ten soups that left each object. */
  readonly samples: Readonly<Record<string, readonly number[]>>;
  readonly longest: readonly { readonly soup: number; readonly generation: number }[];
  readonly unsettled: readonly number[];
  /** Those of them whose population rises steadily, by how it does. */
  readonly growing: readonly { readonly period: number; readonly cells: number; readonly soups: readonly number[] }[];
  /** How many of the unsettled soups passed the bound on cells. */
  readonly exploded: number;
  readonly seconds: number;
}

export interface ReverseOptions {
  /** How far back. The default is 1. */
  readonly generations?: number;
  /** How far from the pattern's box the earlier generations may lie. The default is 2. On a grid, the grid is the box. */
  readonly margin?: number;
  /** How long it may search. The default is 60. */
  readonly seconds?: number;
}

export interface FindOptions extends Pick<ReverseOptions, 'seconds'> {
  readonly period: number;
  /** How far it moves right and down in its period. */
  readonly move?: readonly [dx: number, dy: number];
  /** Cells that generation 0 must have. It brings its rule and edges. */
  readonly life?: Life;
  /** The box, or else how far from the box of `life` it may reach, which is 2 by default. */
  readonly size?: readonly [width: number, height: number];
  readonly margin?: number;
  readonly population?: number;
  /** One of Catagolue's sixteen, about the middle of the box. */
  readonly symmetry?: string;
  /** The default is that of `life`, or else Conway's. A suffix gives a bounded grid. */
  readonly rule?: string;
}

/** Found; or false, for proved impossible within the box; or null, for out of time. */
export type Solution = { readonly seconds: number } & (
  | ({ readonly found: true; readonly life: Life } & Pick<Life, 'population' | 'bounds'>)
  | { readonly found: false | null }
);

export type Format = 'rle' | 'cells' | 'life106' | 'macrocell' | 'txt' | 'csv' | 'json';

/** The class of the errors thrown for bad input and past a limit. Their messages are fit to show to a user. */
export const Refusal: new (message: string) => Error = CoreRefusal;

const CHECKED_EDGES = Object.keys(USUAL_EDGES);
const ALIVE_HINT = 'Say which with the option "alive".';

const TURNS = new Map<Turn, Transform[]>([
  ['rotate-right', ['rotate-right']],
  ['rotate-left', ['rotate-left']],
  ['rotate-half', ['rotate-right', 'rotate-right']],
  ['flip-horizontally', ['flip-horizontal']],
  ['flip-vertically', ['flip-vertical']],
]);

const worlds = new WeakMap<Life, Evolution>();

/** One engine serves every call, so that each step builds on what HashLife learned in those before. */
const engine = new Engine();

/** Reads the text or the bytes of a pattern file, whose format it tells from the content. */
export function read(source: string | Uint8Array, options: ReadOptions = {}): Life {
  const ruleFiles = ruleFilesIn(options);
  const given = options.rule === undefined ? undefined : parseRuleAndSurface(options.rule, finderIn(ruleFiles));
  const { world, notices, board } = askingForAlive(() =>
    readPattern(checkedSource(source), {
      entry: options.entry,
      rule: given?.rule,
      ruleFiles,
      alive: options.alive === undefined ? undefined : String(options.alive),
      surface: (fromFile) => given?.surface ?? fromFile,
    }),
  );
  return lifeOf(Evolution.of({ ...world, board }, options), notices);
}

/** The cells that are not empty, in row order: all, or those in an area. */
export function cells(life: Life, area?: Area): Cell[] {
  const { pattern, rule } = evolutionOf(life).counted;
  if (area === undefined) return listOfCells(pattern, rule);
  const rect = rectOf(area);
  return rect.width * rect.height === 0n ? [] : listOfCells(cropped(pattern, rect), rule);
}

/** The pattern with these cells, at generation 0. */
export function fromCells(list: Iterable<Readonly<Cell> | readonly number[]>, options: CellOptions = {}): Life {
  if (typeof list?.[Symbol.iterator] !== 'function') throw new Refusal('The cells are an array of [x, y] pairs.');
  const given = parseRuleAndSurface(String(options.rule ?? 'B3/S23'), finderIn(ruleFilesIn(options)));
  const rule = given.rule;
  const surface = given.surface ?? PLANE;
  checkSurface(surface, rule);
  const world = { rule, surface, generation: 0n, pattern: patternOfCells(list, rule, surface), info: NO_INFO };
  return lifeOf(Evolution.of(world, options), []);
}

/** A link that holds the whole pattern. It opens in the application, and is a `code` for `<vivarium-player>`. */
export function toLink(life: Life, { app = '', caption = '', rate }: LinkOptions = {}): string {
  if (rate !== undefined && wholeNumber('rate', rate, 1) > MAX_RATE)
    throw new Refusal(`The rate is at most ${MAX_RATE}.`);
  if (typeof caption !== 'string' || caption.length > LONGEST_CAPTION) {
    throw new Refusal(`The caption is a text of at most ${LONGEST_CAPTION} characters.`);
  }
  const fragment = encodeLink({
    world: evolutionOf(life).whole(engine),
    view: null,
    pace: rate ? paceOf(rate) : null,
    caption,
  });
  return `${String(app).split('#')[0]}#${fragment}`;
}

/** The pattern in a link, or in its part from the `#` on. */
export function fromLink(link: string, options: Pick<ReadOptions, 'marks'> = {}): Life {
  const fragment = fragmentIn(String(link));
  if (!fragment) throw new Refusal('This is no link to a pattern, which has "#v2." and a code at its end.');
  return lifeOf(Evolution.of(decodeLink(fragment).world, options), []);
}

/** The pattern so many generations later. */
export function step(life: Life, generations: number | bigint = 1): Life {
  const evolution = evolutionOf(life);
  if (!isWhole(generations) || generations < 0)
    throw new Refusal('Generations are a whole number from 0 up; past 2^53, a bigint.');
  return lifeOf(evolution.later(engine, BigInt(generations)), life.notices);
}

/** The cells moved right and down. They go round the edges of a torus. */
export function translate(life: Life, dx: number | bigint, dy: number | bigint): Life {
  if (!isWhole(dx) || !isWhole(dy)) throw new Refusal('A pattern is moved by whole numbers; past 2^53, bigints.');
  return edited(life, (world) => movedOn(world, BigInt(dx), BigInt(dy)));
}

/** The cells turned or mirrored. Their box keeps its top left corner. Hexagons turn right or left by 60°. */
export function transform(life: Life, how: Turn): Life {
  const transforms = TURNS.get(how);
  if (!transforms) throw new Refusal(`A transform is one of ${[...TURNS.keys()].join(', ')}, not "${how}".`);
  return edited(life, ({ rule, pattern }) => orientedUnder(rule, pattern, transforms));
}

/** The cells of any of the patterns, under the rule and at the generation of the first. */
export function union(life: Life, ...others: Life[]): Life {
  return edited(life, ({ pattern, rule }) =>
    others.reduce((all, other) => merged(all, cellsFor(rule, evolutionOf(other).whole(engine))), pattern),
  );
}

/** The cells of the first pattern where the second has none. */
export function difference(life: Life, other: Life): Life {
  return edited(life, ({ pattern }) => without(pattern, evolutionOf(other).counted.pattern));
}

/** Whether two patterns have the same cells in the same places, whatever their rules and generations. */
export function equals(a: Life, b: Life): boolean {
  return samePattern(evolutionOf(a).counted.pattern, evolutionOf(b).counted.pattern);
}

/** A text that is the same for all moved, turned and mirrored copies of a pattern, and for nothing else. */
export function canonical(life: Life): string {
  return canonicalForm(evolutionOf(life).counted);
}

/** The distinct outcomes of putting a part into a world, in every orientation and phase and at every place of an area. */
export function placements(world: Life, part: Life, options: PlacementOptions): Outcome[] {
  const within = rectOf(options?.within);
  const bench = Workbench.of(engine, evolutionOf(world).running, within);
  try {
    const outcomes = new Placer(bench, cellsFor(bench.world.rule, evolutionOf(part).counted)).within(within);
    return outcomes.map(({ kind, objects, survives, streams, count, cells: placed }) => ({
      objects,
      survives,
      settles: kind === 'settles',
      streams: streams.map(({ apgcode, dx, dy }) => ({ apgcode, dx, dy })),
      count,
      example: edited(world, ({ pattern }) => merged(pattern, placed)),
    }));
  } finally {
    bench.close();
  }
}

/** Runs a copy of the pattern until it can say what it is. */
export function identify(life: Life, { effort = 1 }: IdentifyOptions = {}): Verdict {
  return examine(engine, evolutionOf(life).running, { effort: wholeNumber('effort', effort, 1) }).verdict;
}

/** Runs a copy of the pattern until it has settled, and counts the objects. It refuses one that does not settle. */
export function census(life: Life, { effort = 1 }: IdentifyOptions = {}): Census {
  const { generation, objects, found } = censusOfWorld(engine, evolutionOf(life).running, {
    effort: wholeNumber('effort', effort, 1),
  });
  const plain = (value: bigint): number | bigint => (Number.isSafeInteger(Number(value)) ? Number(value) : value);
  return {
    generation,
    objects: Object.fromEntries(objects.map(({ apgcode, count }) => [apgcode, count])),
    found: found.map((object) => ({ ...object, x: plain(object.x), y: plain(object.y) })),
  };
}

/** Catagolue's soup of that seed and number. With no number, the seed is the soup's whole name: `k_test0`. */
export function soup(seed: string, number?: number, options: SoupOptions = {}): Life {
  const settings = settingsFrom({ ...options, seed: seed ?? '' });
  const world = soupWorld(settings, number === undefined ? '' : wholeNumber("soup's number", number, 0));
  return lifeOf(Evolution.of(world), []);
}

/** Counts what soups leave, on the caller's thread. Under an exploding rule a long one ends after 32. */
export function search(options: SearchOptions): SearchResult {
  const { soups, from = 0, ...settings } = options ?? {};
  if (wholeNumber('first soup', from, 0) + wholeNumber('number of soups', soups, 1) > MAX_SOUPS) {
    throw new Refusal('Soups are numbered below the limit of 10^15.');
  }
  const work = new Search(emptyResult(settingsFrom(settings)), [from, soups]);
  work.runWith(runBatch);
  return storedForm(work.result());
}

/** Looks for a pattern that becomes exactly this one. It works on the caller's thread. */
export async function reverse(life: Life, options: ReverseOptions = {}): Promise<Solution> {
  const world = evolutionOf(life).whole(engine);
  const generations = wholeNumber('number of generations', options.generations ?? USUAL.generations, 1);
  const margin = wholeNumber('margin', options.margin ?? USUAL.margin, 0);
  return solutionOf(world, options, (limit) => solveReversal(engine, { world, generations, margin }, limit));
}

/** Looks for a still life, an oscillator or a spaceship. It works on the caller's thread. */
export async function find(options: FindOptions): Promise<Solution> {
  const {
    life = fromCells([]),
    rule,
    period,
    move = [0, 0],
    size,
    margin,
    population,
    symmetry = 'C1',
  } = options ?? {};
  const own = evolutionOf(life).whole(engine);
  const given = rule === undefined ? undefined : parseRuleAndSurface(String(rule));
  const surface = given?.surface ?? own.surface;
  const world = { rule: given?.rule ?? own.rule, surface, pattern: fittedTo(surface, own.pattern) };
  checkSurface(surface, world.rule);
  const [x, y] = pairOf('move', move);
  const [columns, rows] = size === undefined ? [] : pairOf('size', size).map((side) => wholeNumber('side', side, 1));
  const order = orderOf(world, {
    period: wholeNumber('period', period, 1),
    move: { x, y },
    size: size && { columns, rows },
    margin: wholeNumber('margin', margin ?? USUAL.margin, 0),
    population: population === undefined ? undefined : wholeNumber('population', population, 1),
    symmetry: parseSymmetry(String(symmetry)),
  });
  return solutionOf(world, options, (limit) => solveOrder(engine, order, limit));
}

/** The text of a pattern file. */
export function write(life: Life, format: Format = 'rle'): string {
  if (!FILE_FORMATS.includes(format))
    throw new Refusal(`The format is one of ${FILE_FORMATS.join(', ')}, not "${format}".`);
  const evolution = evolutionOf(life);
  const world = FORMATS[format].holdsStates ? evolution.whole(engine) : evolution.counted;
  return new TextDecoder().decode(writePattern(world, format));
}

/** Compares what programs printed with the right boards, and names the mistake in each wrong answer if it is a usual one. */
export function check(
  start: string | Uint8Array,
  answers: readonly (string | Uint8Array)[],
  options: CheckOptions,
): Grade[] {
  const { generations, edges, rule, alive } = options ?? {};
  if (!Number.isSafeInteger(generations) || generations < 0)
    throw new Refusal('Generations are a whole number from 0 up.');
  if (!Array.isArray(answers)) throw new Refusal('The answers are an array.');
  if (edges !== undefined && !CHECKED_EDGES.includes(edges))
    throw new Refusal(`The edges are one of ${CHECKED_EDGES.join(', ')}, not "${edges}".`);
  const given = rule === undefined ? undefined : parseRuleAndSurface(rule);
  const adjust = (grid: Grid): Surface => ({ ...(given?.surface ?? grid), ...(edges && { edges }) }) as Surface;
  const { world } = askingForAlive(() => readStart(checkedSource(start), { rule: given?.rule, alive, adjust }));
  const grader = new Grader(taskOf(world, BigInt(generations)));
  return answers.map((answer) => {
    const result = grader.grade({ file: '', contents: () => checkedSource(answer) });
    return { ...gradeOf(result), notices: result.notices };
  });
}

function wholeNumber(name: string, value: number, least: number): number {
  if (Number.isSafeInteger(value) && value >= least) return value;
  throw new Refusal(`The ${name} is a whole number from ${least} up.`);
}

function pairOf(name: string, pair: readonly number[]): readonly number[] {
  if (Array.isArray(pair) && pair.length === 2 && pair.every(Number.isSafeInteger)) return pair;
  throw new Refusal(`The ${name} is an array of two whole numbers.`);
}

function solutionOf(
  { rule, surface }: Pick<World, 'rule' | 'surface'>,
  { seconds: allowed = USUAL.seconds }: ReverseOptions,
  solve: (limit: TimeLimit) => Answer,
): Solution {
  if (!(allowed > 0)) throw new Refusal('The seconds are a number above 0.');
  const start = performance.now();
  const answer = solve({ seconds: allowed });
  const seconds = (performance.now() - start) / 1000;
  if (!answer.found) return { found: answer.found, seconds };
  const life = lifeOf(Evolution.of({ rule, surface, generation: 0n, pattern: answer.pattern, info: NO_INFO }), []);
  return { found: true, life, population: life.population, bounds: life.bounds, seconds };
}

function rectOf(area: Area): Rect {
  const sides = [area?.x, area?.y, area?.width, area?.height];
  if (!sides.every(isWhole) || area.width < 0 || area.height < 0) {
    throw new Refusal('An area has x, y, width and height, as whole numbers.');
  }
  const [x, y, width, height] = sides.map(BigInt);
  return { x, y, width, height };
}

function edited(life: Life, change: (world: World) => Pattern): Life {
  const evolution = evolutionOf(life).edited(engine, (world) => fittedTo(world.surface, change(world)));
  return lifeOf(evolution, life.notices);
}

function ruleFilesIn({ rules = [] }: Pick<ReadOptions, 'rules'>): RuleFiles {
  if (!Array.isArray(rules)) throw new Refusal('The rules are an array of texts.');
  return ruleFilesAmong(rules.map(String));
}

function checkedSource(source: string | Uint8Array): string | Uint8Array {
  if (typeof source === 'string' || source instanceof Uint8Array) return source;
  throw new Refusal('A pattern is read from a string or a Uint8Array.');
}

function askingForAlive<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof WhichAlive ? new Refusal(`${error.message} ${ALIVE_HINT}`) : error;
  }
}

function lifeOf(evolution: Evolution, notices: readonly string[]): Life {
  const world = evolution.counted;
  const life = Object.freeze({
    generation: world.generation,
    population: populationOf(world.pattern),
    bounds: boundsOf(world.pattern),
    rule: fullNotation(evolution.rule, world.surface),
    notices,
  });
  worlds.set(life, evolution);
  return life;
}

function evolutionOf(life: Life): Evolution {
  const evolution = worlds.get(life);
  if (!evolution) throw new Refusal('This is not a pattern that read or step returned.');
  return evolution;
}
