// What the library's shelves hold, in the one form in which the dialog lists it.
import { computed } from '@angular/core';
import parts from '../../../../assets/library/parts.json';
import { isChallenge } from '../../../core/challenges/challenge';
import { ruleName } from '../../../core/display/names';
import { paceOf, PLAIN } from '../../../core/exhibit';
import { type LibraryEntry, worldOfEntry } from '../../../core/library/entry';
import { type PartEntry, type Ports, portsOf, summaryOfPart } from '../../../core/library/parts';
import { plainly, showpieceOf } from '../../../core/library/showpieces';
import type { Showpiece } from '../../../core/library/staging';
import { merged } from '../../../core/pattern/pattern';
import type { Kept } from '../../../model/kept.model';

/** A showpiece, an entry, a part or something kept. */
export interface Item {
  readonly name: string;
  readonly summary: string;
  readonly note?: string;
  readonly credit: string;
  readonly isShowpiece: boolean;
  readonly kept?: Kept;
  readonly ports?: Ports;
  /** An entry's cells are read only once it is in view. */
  readonly piece: () => Showpiece;
  /** A part is shown with a glider on its way in. */
  readonly preview?: Showpiece;
}

const PART_PREVIEW = { margin: 6n, rate: 20, generations: 80n };

export const PART_ITEMS: readonly Item[] = (parts as unknown as PartEntry[]).map(itemOfPart);

export function itemOfShowpiece(piece: Showpiece): Item {
  const { info, rule } = piece.world;
  const credit = [ruleName(rule), info.author].filter(Boolean).join(' · ');
  return { name: info.name, summary: 'showpiece', note: piece.caption, credit, isShowpiece: true, piece: () => piece };
}

export function itemOfKept(kept: Kept): Item {
  const item = itemOfShowpiece(showpieceOf(kept));
  return {
    ...item,
    name: item.name || 'Untitled',
    summary: isChallenge(kept) ? 'challenge' : 'kept',
    isShowpiece: false,
    kept,
  };
}

export function itemOfEntry(entry: LibraryEntry): Item {
  const { name, kind, period, note, remark } = entry;
  const summary = period && period > 1 ? `${kind}, period ${period}` : kind;
  const credit = creditOf(remark, entry);
  return { name, summary, note, credit, isShowpiece: false, piece: computed(() => plainly(entry)) };
}

function itemOfPart(part: PartEntry): Item {
  const { name, note, repeatTime = 0 } = part;
  const summary = summaryOfPart(part);
  const ports = portsOf(part);
  const world = worldOfEntry(part);
  const piece = showpieceOf({ ...PLAIN, world });
  const inUse = { ...world, pattern: ports.inputs.slice(0, 1).reduce(merged, world.pattern) };
  const shown = showpieceOf({ ...PLAIN, world: inUse, pace: paceOf(PART_PREVIEW.rate) }, PART_PREVIEW.margin);
  const preview = ports.inputs.length > 0 ? { ...shown, loop: PART_PREVIEW.generations + BigInt(repeatTime) } : piece;
  return {
    name,
    summary,
    note,
    credit: creditOf(summary, part),
    isShowpiece: false,
    ports,
    piece: () => piece,
    preview,
  };
}

function creditOf(remark: string | undefined, { foundBy, year }: Pick<LibraryEntry, 'foundBy' | 'year'>): string {
  const found = [foundBy && `by ${foundBy}`, year && `in ${year}`].filter(Boolean).join(' ');
  return [remark, found && `found ${found}`].filter(Boolean).join(' · ');
}
