// Reads an answer that lists its live cells.
import type { Board, Size } from '../formats/boards/board';
import { type Pair, pairsIn } from '../formats/coordinates';
import { type AnswerReading, WHOLE_ANSWER } from './answer-boards';

/** A word, an empty line, or one bracket closing and another opening. */
const BETWEEN_LISTS = /\p{L}|\n\n|[\]}]\n[[{]/u;

interface Place {
  readonly x: number;
  readonly y: number;
}

/** Lists of live cells, with x or y first, counted from 0, from 1 or from the middle. */
export function* coordinateReadingsIn(text: string, size: Size): Generator<AnswerReading> {
  const lists = listsIn(text).filter(couldBeCells);
  if (lists.length === 0) return;
  const corners: Place[] = [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
    { x: -(size.columns >> 1), y: -(size.rows >> 1) },
  ];
  const isOnGrid = ({ x, y }: Place): boolean => x >= 0 && y >= 0 && x < size.columns && y < size.rows;
  for (const isRowFirst of [false, true]) {
    for (const corner of corners) {
      const placeOf = ({ first, second }: Pair): Place => ({
        x: (isRowFirst ? second : first) - corner.x,
        y: (isRowFirst ? first : second) - corner.y,
      });
      const places = lists.map((list) => list.map(placeOf));
      if (!places.flat().every(isOnGrid)) continue;
      yield { ...WHOLE_ANSWER, boards: places.map((list) => ({ board: boardWith(list, size) })) };
    }
  }
}

function listsIn(text: string): Pair[][] {
  const lists: Pair[][] = [];
  let done = -1;
  for (const pair of pairsIn(text)) {
    if (done < 0 || BETWEEN_LISTS.test(text.slice(done, pair.start))) lists.push([]);
    lists.at(-1)!.push(pair);
    done = pair.end;
  }
  return lists;
}

/** One or two pairs are as likely a size or a position in a message, and repeated pairs are a narrow board's rows. */
function couldBeCells(list: readonly Pair[]): boolean {
  const distinct = new Set(list.map(({ first, second }) => `${first} ${second}`));
  return list.length > 2 && distinct.size === list.length;
}

function boardWith(places: readonly Place[], { columns, rows }: Size): Board {
  const cells = new Uint8Array(columns * rows);
  for (const { x, y } of places) cells[y * columns + x] = 1;
  return { columns, rows, cells };
}
