// Outcomes in words. The page has the objects' names, so it does this, and nothing here imports an engine.
import type { NameOf } from '../analysis/describe';
import { headingOf } from '../lane';
import { brief, capitalized, grouped, listed } from '../numbers';
import type { Change } from './changes';
import type { Stream } from './ending';
import type { Forecast } from './forecast';
import { leavesNothing, type Placement } from './outcomes';

const NUMBER_WORDS = 'no one two three four five six seven eight nine ten'.split(' ');
/** With more kinds of object than this, the rarest are only counted. */
const MOST_KINDS = 4;
const KINDS: Readonly<Record<string, string>> = { s: 'still life', p: 'oscillator', q: 'spaceship' };

/** What to call the part if it is no known object, and the generation at which it would be placed. */
export interface Subject {
  readonly name: string;
  readonly generation: bigint;
  readonly nameOf: NameOf;
}

export function describeForecast(forecast: Forecast, { name, generation, nameOf }: Subject): string {
  const end = brief(generation + BigInt(forecast.after));
  if (forecast.kind === 'unknown') return `Cannot tell: it has not settled by generation ${end}.`;
  if (forecast.kind === 'dies') {
    return forecast.after === 0 ? 'Nothing is left.' : `Everything is destroyed by generation ${end}.`;
  }
  const { fate, apgcode, changes, streams, streamsBefore } = forecast;
  const known = apgcode && nameOf(apgcode) ? nounOf(apgcode, nameOf) : undefined;
  const part = `The ${known ?? (name || 'part')}`;
  const fates = {
    untouched: [`${part} meets nothing.`],
    survives: [`${part} survives.`],
    destroyed: [`${part} is destroyed.`],
    other: [],
  };
  const news = [
    ...describeStreams(streamsBefore ?? [], streams, nameOf),
    ...(streamsBefore ? describeChanges(changes, nameOf) : describeRemains(changes, nameOf)),
  ];
  if (news.length === 0 && fate !== 'untouched') {
    news.push(fate === 'other' ? 'The same objects are left as without it.' : 'The same objects are left.');
  }
  return [...fates[fate], ...news].join(' ');
}

/** `two blocks and one glider`, with any streams. */
export function describePlacement(placement: Placement, nameOf: NameOf): string {
  if (placement.kind === 'unknown') return 'Does not settle';
  if (leavesNothing(placement)) return 'Nothing is left';
  const streams = placement.streams.map((stream) => `a stream of ${shipsOf(stream, nameOf)} ${headingOf(stream)}`);
  return capitalized(listed([...streams, ...inWords(Object.entries(placement.objects), nameOf)]));
}

function describeStreams(before: readonly Stream[], after: readonly Stream[], nameOf: NameOf): string[] {
  const isAmong = (stream: Stream, others: readonly Stream[]): boolean =>
    others.some(
      ({ apgcode, lane, period }) => apgcode === stream.apgcode && lane === stream.lane && period === stream.period,
    );
  const begun = after.filter((stream) => !isAmong(stream, before));
  const ended = before.filter((stream) => !isAmong(stream, after));
  if (begun.length === 1 && ended.length === 1 && begun[0].apgcode === ended[0].apgcode) {
    return [`The stream of ${shipsOf(ended[0], nameOf)} ${describeTurn(ended[0], begun[0])}.`];
  }
  const which = (stream: Stream): string => (before.length > 1 ? ` going ${headingOf(stream)}` : '');
  return [
    ...ended.map((stream) => `The stream of ${shipsOf(stream, nameOf)}${which(stream)} stops.`),
    ...begun.map(
      (stream) => `A ${before.length > 0 ? 'new ' : ''}stream of ${shipsOf(stream, nameOf)} goes ${headingOf(stream)}.`,
    ),
  ];
}

function describeTurn(before: Stream, after: Stream): string {
  if (headingOf(before) !== headingOf(after)) return `turns ${headingOf(after)}`;
  return before.lane === after.lane ? `now has period ${grouped(Math.round(after.period))}` : 'changes its lane';
}

function describeChanges(changes: readonly Change[], nameOf: NameOf): string[] {
  const totals = totalsOf(changes);
  const more = totals.filter(([, count]) => count > 0);
  const fewer = totals.filter(([, count]) => count < 0).map(([apgcode, count]) => [apgcode, -count] as const);
  // As many spaceships of a kind as before, with other headings, have been turned.
  const turned = changes.filter(({ apgcode, count }) => count > 0 && !totals.some(([kind]) => kind === apgcode));
  return [
    ...turned.map((ships) => describeTurned(ships, nameOf)),
    ...(fewer.length > 0 ? [`${capitalized(listed(inWords(fewer, nameOf)))} fewer.`] : []),
    ...(more.length > 0 ? [`${capitalized(listed(inWords(more, nameOf)))} more.`] : []),
  ];
}

function describeTurned(ships: Change, nameOf: NameOf): string {
  const [which] = inWords([[ships.apgcode, ships.count]], nameOf);
  return `${capitalized(which)} ${ships.count === 1 ? 'turns' : 'turn'} ${headingOf(ships)}.`;
}

function describeRemains(changes: readonly Change[], nameOf: NameOf): string[] {
  const objects = inWords(totalsOf(changes), nameOf);
  return [objects.length > 0 ? `It settles, with ${listed(objects)}.` : 'It settles.'];
}

/** The changes of each kind of object that do not cancel out, whatever the headings. */
function totalsOf(changes: readonly Change[]): (readonly [string, number])[] {
  const totals = new Map<string, number>();
  for (const { apgcode, count } of changes) totals.set(apgcode, count + (totals.get(apgcode) ?? 0));
  return [...totals].filter(([, count]) => count !== 0);
}

/** A phrase for each kind of object, the commonest first. */
function inWords(counts: readonly (readonly [apgcode: string, count: number])[], nameOf: NameOf): string[] {
  const sorted = counts.toSorted((a, b) => b[1] - a[1]);
  const named = sorted.length > MOST_KINDS ? sorted.slice(0, MOST_KINDS - 1) : sorted;
  const others = sorted.slice(named.length).reduce((sum, [, count]) => sum + count, 0);
  const phrases = named.map(([apgcode, count]) => some(count, nounOf(apgcode, nameOf)));
  return others > 0 ? [...phrases, some(others, 'other object')] : phrases;
}

function some(count: number, noun: string): string {
  return `${NUMBER_WORDS[count] ?? grouped(count)} ${count === 1 ? noun : pluralOf(noun)}`;
}

function shipsOf({ apgcode }: Stream, nameOf: NameOf): string {
  return pluralOf(nounOf(apgcode, nameOf));
}

/** An object's name, or else its kind. People call the commonest eater just that. */
function nounOf(apgcode: string, nameOf: NameOf): string {
  const name = nameOf(apgcode);
  if (name) return name === 'eater1' ? 'eater' : name;
  const [, kind, size] = /^(?:x|ov_)([spq])(\d+)/.exec(apgcode)!;
  return `${kind === 's' ? `${size}-cell` : `period-${size}`} ${KINDS[kind]}`;
}

function pluralOf(noun: string): string {
  if (noun.endsWith('loaf')) return noun.replace(/f$/, 'ves');
  return /(s|x|sh|ch)$/i.test(noun) ? `${noun}es` : `${noun}s`;
}
