import { MAX_MACROCELL_NODES } from '../limits';
import { grouped } from '../numbers';
import { EMPTY, LEAF_LEVEL, MAX_LEVEL, type NodeId, type ReadonlyForest, sideOf, type Tree } from '../pattern/forest';
import { EMPTY_PATTERN, type Pattern, patternFromTree } from '../pattern/pattern';
import { readComments } from './comments';
import { IntegerScanner } from './integers';
import type { PatternFile } from './pattern-file';
import { readSettings } from './settings-comment';
import { characterAt, lineEnd, matchFrom } from './text';

/** Squares up to 8×8 are kept as their cells. Two-state files draw those of 8×8; others build up from 2×2. */
const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 8;

/** Where Golly puts the root: its southeast quadrant starts at (0, 1). */
export function macrocellSquare(level: number): Omit<Tree, 'root'> {
  const half = sideOf(level - 1);
  return { level, x: -half, y: 1n - half };
}

/** Reads Golly's quadtree format, whose `[M2]` line is at `start`. Cells are never listed. */
export function readMacrocell(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const body = matchFrom(/^[ \t]*[^#\s]/gm, text, lineEnd(text, start) + 1)?.index ?? text.length;
  readDescription(file, body);
  file.position = { x: 0n, y: 0n };
  const nodes = new MacrocellNodes(file);
  for (const scanner = new IntegerScanner(text, body); scanner.nextLine();) nodes.readLine(scanner);
  if (/^#FRAMES/m.test(text.slice(0, body))) {
    file.notices.add('The file holds a timeline, and only its last frame was read.');
  } else if (nodes.hasLooseParts()) {
    file.notices.add('Some nodes are not part of the last one, so the file may have been cut off.');
  }
  return nodes.pattern();
}

function readDescription(file: PatternFile, end: number): void {
  const preamble = file.text.slice(0, end);
  const rule = /^[ \t]*#R[ \t]*(\S.*)/m.exec(preamble);
  if (rule) file.setRule(rule[1].trim(), rule.index);
  const generation = /^[ \t]*#G[ \t]*([-+\d]\S*)/m.exec(preamble);
  if (generation) file.setGeneration(generation[1], generation.index);
  readSettings(file, end);
  readComments(file, end);
}

/** The nodes of a file as a forest. A node's id is its number in the file. */
class MacrocellNodes implements ReadonlyForest {
  private count = 0;
  private readonly levels: Uint16Array;
  /** Four children a node; `EMPTY` in place of any that has no cells. */
  private readonly children: Uint32Array;
  /** Eight rows for each node up to 8×8. */
  private readonly blocks: Uint8Array;
  private readonly live: Uint8Array;
  private readonly used: Uint8Array;

  constructor(private readonly file: PatternFile) {
    const room = Math.min(MAX_MACROCELL_NODES, file.text.length >> 1) + 2;
    this.levels = new Uint16Array(room);
    this.children = new Uint32Array(room * 4);
    this.blocks = new Uint8Array(room * BLOCK_SIDE);
    this.live = new Uint8Array(room);
    this.used = new Uint8Array(room);
  }

  child(node: NodeId, quadrant: number): NodeId {
    return this.children[node * 4 + quadrant];
  }

  row(leaf: NodeId, y: number): number {
    const west = y < BLOCK_SIDE ? 0 : 2;
    const half = (quadrant: number): number => this.blocks[this.child(leaf, quadrant) * BLOCK_SIDE + (y & 7)];
    return half(west) | (half(west + 1) << BLOCK_SIDE);
  }

  readLine(scanner: IntegerScanner): void {
    const { at } = scanner;
    if (++this.count > MAX_MACROCELL_NODES) {
      throw this.file.refusal(at, `The file has too many nodes: the limit is ${grouped(MAX_MACROCELL_NODES)}.`);
    }
    if ('.*$'.includes(this.file.text[at])) scanner.at = this.readBlock(at);
    else this.readNode(scanner);
  }

  hasLooseParts(): boolean {
    return this.used.subarray(1, this.count).includes(0);
  }

  pattern(): Pattern {
    const root = this.count;
    if (!this.live[root]) return EMPTY_PATTERN;
    const square = macrocellSquare(this.levels[root]);
    if (square.level >= LEAF_LEVEL) return patternFromTree(this, { root, ...square });
    this.children[(root + 1) * 4] = root;
    return patternFromTree(this, { ...square, root: root + 1, level: LEAF_LEVEL });
  }

  /** Reads a line such as `.*$..*$***$`, and says where it ends. */
  private readBlock(start: number): number {
    const { text } = this.file;
    const end = lineEnd(text, start);
    this.levels[this.count] = BLOCK_LEVEL;
    for (let at = start, x = 0, y = 0; at < end; at++) {
      const character = text[at];
      if (character === '*') {
        if (x >= BLOCK_SIDE || y >= BLOCK_SIDE) throw this.file.refusal(at, 'A cell lies outside its 8×8 block.');
        this.setCells(y, 1 << x++);
      } else if (character === '$') {
        x = 0;
        y++;
      } else if (character === '.') {
        x++;
      } else if (character !== ' ' && character !== '\t') {
        throw this.file.refusal(
          at,
          `${characterAt(text, at)} does not belong in a block of cells, which are ., * and $.`,
        );
      }
    }
    return end;
  }

  /** Reads a line such as `4 0 0 0 1`: a level and four children, which at level 1 are the states of cells. */
  private readNode(scanner: IntegerScanner): void {
    const { at } = scanner;
    const level = scanner.integer();
    const children = [scanner.integer(), scanner.integer(), scanner.integer(), scanner.integer()];
    if (!(level >= 1 && Math.min(...children) >= 0 && scanner.endsLine())) {
      throw this.file.refusal(at, 'A macrocell node needs five whole numbers: its level and four children.');
    }
    if (level > MAX_LEVEL) throw this.file.refusal(at, `The pattern is too wide: the limit is 2^${MAX_LEVEL} cells.`);
    this.levels[this.count] = level;
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      if (children[quadrant] === 0) continue;
      if (level === 1) this.setState(quadrant, children[quadrant], at);
      else this.setChild(quadrant, children[quadrant], at);
    }
  }

  private setState(quadrant: number, state: number, at: number): void {
    if (state > 1 && !this.file.hasMarkedCells) {
      throw this.file.refusal(at, `A cell has state ${state}, but the rule has only two states.`);
    }
    if (state % 2 === 1) this.setCells(quadrant >> 1, 1 << (quadrant & 1));
  }

  private setChild(quadrant: number, child: number, at: number): void {
    const level = this.levels[this.count];
    if (child >= this.count) throw this.file.refusal(at, `The node refers to node ${child}, which is not defined yet.`);
    if (this.levels[child] !== level - 1) {
      throw this.file.refusal(
        at,
        `A node of level ${level} cannot hold node ${child}, of level ${this.levels[child]}.`,
      );
    }
    this.used[child] = 1;
    this.live[this.count] |= this.live[child];
    this.children[this.count * 4 + quadrant] = this.live[child] ? child : EMPTY;
    if (level > BLOCK_LEVEL) return;
    const side = 1 << (level - 1);
    for (let y = 0; y < side; y++) {
      this.setCells((quadrant >> 1) * side + y, this.blocks[child * BLOCK_SIDE + y] << ((quadrant & 1) * side));
    }
  }

  private setCells(y: number, cells: number): void {
    this.blocks[this.count * BLOCK_SIDE + y] |= cells;
    if (cells !== 0) this.live[this.count] = 1;
  }
}
