// A challenge's terms as plain JSON. docs/formats.md defines it, and every later version must read it.
import * as v from 'valibot';
import { LONGEST_CAPTION } from '../exhibit';
import { fromBase64, toBase64 } from '../formats/packed-text';
import { decodeSaved, encodeSaved } from '../formats/saved';
import { Refusal } from '../refusal';
import { NO_INFO, type World } from '../world';
import { type Goal, MOST, type Terms } from './challenge';
import { checkSetting } from './scope';

const upTo = (most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));
const PLACE = v.pipe(v.number(), v.safeInteger());
const GENERATION = upTo(MOST.generation);
const CELLS = upTo(MOST.givenCells + MOST.budget);

const TERMS = v.object({
  area: v.tuple([PLACE, PLACE, upTo(MOST.side), upTo(MOST.side)]),
  budget: upTo(MOST.budget),
  hint: v.pipe(v.string(), v.maxLength(LONGEST_CAPTION)),
  goal: v.variant('kind', [
    v.object({
      kind: v.picklist(['still-life', 'oscillator', 'spaceship', 'gun']),
      period: v.optional(GENERATION),
      population: v.optional(CELLS),
    }),
    v.object({ kind: v.picklist(['die', 'last']), generation: GENERATION }),
    v.object({ kind: v.literal('become'), generation: GENERATION, target: v.string() }),
    v.object({ kind: v.literal('leave'), objects: v.record(v.pipe(v.string(), v.regex(/^(?:x|ov_)\w+$/)), upTo(1e7)) }),
  ]),
});

export type StoredTerms = v.InferOutput<typeof TERMS>;

export function storedTerms({ area, budget, hint, goal }: Terms, world: World): StoredTerms {
  const [x, y, width, height] = [area.x, area.y, area.width, area.height].map(Number);
  const saved = (pattern: World['pattern']): string => toBase64(encodeSaved({ ...world, pattern, info: NO_INFO }));
  return {
    area: [x, y, width, height],
    budget,
    hint,
    goal: goal.kind === 'become' ? { ...goal, target: saved(goal.target) } : goal,
  };
}

/** It refuses terms that are damaged or past a limit. */
export function termsFrom(stored: unknown, world: World): Terms {
  const parsed = v.safeParse(TERMS, stored);
  if (!parsed.success)
    throw new Refusal(`The challenge is damaged: its "${v.getDotPath(parsed.issues[0]) ?? 'terms'}" is wrong.`);
  const { budget, hint, goal } = parsed.output;
  const [x, y, width, height] = parsed.output.area.map(BigInt);
  const area = { x, y, width, height };
  checkSetting(world, area);
  if (goal.kind !== 'become') return { area, budget, hint, goal: goal as Goal };
  const target = decodeSaved(fromBase64(goal.target) ?? new Uint8Array()).pattern;
  checkSetting({ ...world, pattern: target }, area);
  return { area, budget, hint, goal: { ...goal, target } };
}
