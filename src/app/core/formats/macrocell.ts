import { max } from '../geometry';
import { MAX_MACROCELL_NODES } from '../limits';
import { grouped } from '../numbers';
import { LEAF_LEVEL, levelFor, MAX_LEVEL, NodeBuilder, NodeWalk, scattersPast, type Square } from '../pattern/nodes';
import { boundsOf, EMPTY_PATTERN, type Pattern } from '../pattern/pattern';
import { QuadTable } from '../pattern/quad-table';
import { isTwoState } from '../rules/families';
import { fullNotation } from '../rules/suffix';
import type { NamedWorld } from '../world';
import { DOLLAR, DOT, NEWLINE, SPACE, STAR } from './ascii';
import { type ByteWriter, TooLarge } from './byte-writer';
import { commentLines, readComments } from './comments';
import { inContent, type WrittenFormat } from './format';
import { IntegerScanner } from './integers';
import { patternOfNodes, writeNodes } from './macrocell-states';
import type { PatternFile } from './pattern-file';
import { lineEnd, pastComments } from './text';

/** Squares up to 8×8 are kept as their cells. Two-state files draw those of 8×8; others build up from 2×2. */
const BLOCK_LEVEL = 3;
const BLOCK_SIDE = 8;

export const MACROCELL: WrittenFormat = {
  name: 'macrocell',
  extensions: ['mc'],
  label: 'Macrocell',
  use: 'For huge patterns',
  signs: { signature: [inContent(/^[ \t]*\[M2\]/m)] },
  holdsStates: true,
  commentPrefix: '#',
  read: readMacrocell,
  write: writeMacrocell,
};

/** Where Golly puts the root: its southeast quadrant starts at (0, 1). */
function macrocellSquare(level: number): Square {
  const half = 1n << BigInt(level - 1);
  return { level, x: -half, y: 1n - half };
}

/** Reads Golly's quadtree format, whose `[M2]` line is at `start`. Cells are never listed. */
function readMacrocell(file: PatternFile, start: number): Pattern {
  const { text } = file;
  const body = pastComments(text, lineEnd(text, start) + 1);
  readDescription(file, body);
  file.position = { x: 0n, y: 0n };
  const nodes = new NodeReader(file);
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
  readComments(file, end);
}

/** Checks the nodes of a file, which are numbered from 1 in their order. */
class NodeReader {
  private count = 0;
  private readonly levels: Uint16Array;
  private readonly nodes = new NodeBuilder();
  /** Eight rows for each node up to 8×8. */
  private readonly blocks: Uint8Array;
  private readonly live: Uint8Array;
  private readonly used: Uint8Array;
  /** Whether any cell has a state past 1. The nodes must then go down to single cells. */
  private hasStates = false;
  private hasBlocks = false;

  constructor(private readonly file: PatternFile) {
    const room = Math.min(MAX_MACROCELL_NODES, file.text.length >> 1) + 2;
    this.levels = new Uint16Array(room);
    this.blocks = new Uint8Array(room * BLOCK_SIDE);
    this.live = new Uint8Array(room);
    this.used = new Uint8Array(room);
  }

  readLine(scanner: IntegerScanner): void {
    const { at } = scanner;
    if (++this.count > MAX_MACROCELL_NODES) {
      throw this.file.refusal(at, `The file has too many nodes: the limit is ${grouped(MAX_MACROCELL_NODES)}.`);
    }
    if ('.*$'.includes(this.file.text[at])) scanner.at = this.readBlock(at);
    else this.readNode(scanner);
    if (this.hasStates && this.hasBlocks)
      throw this.file.refusal(at, 'A file with many states cannot have 8×8 blocks too.');
  }

  hasLooseParts(): boolean {
    return this.used.subarray(1, this.count).includes(0);
  }

  pattern(): Pattern {
    const root = this.count;
    if (!this.live[root]) return EMPTY_PATTERN;
    const square = macrocellSquare(this.levels[root]);
    if (this.hasStates) return patternOfNodes(this.nodes, root, square, this.file.ruleInForce.states);
    const row = (leaf: number, y: number): number => this.row(leaf, y);
    if (square.level >= LEAF_LEVEL) return this.nodes.build(root, square, row);
    this.nodes.setChild(root + 1, 0, root);
    return this.nodes.build(root + 1, { ...square, level: LEAF_LEVEL }, row);
  }

  private row(leaf: number, y: number): number {
    const west = y < BLOCK_SIDE ? 0 : 2;
    const half = (quadrant: number): number => this.blocks[this.nodes.child(leaf, quadrant) * BLOCK_SIDE + (y & 7)];
    return half(west) | (half(west + 1) << BLOCK_SIDE);
  }

  /** Reads a line such as `.*$..*$***$`, and says where it ends. */
  private readBlock(start: number): number {
    const { text } = this.file;
    const end = lineEnd(text, start);
    this.hasBlocks = true;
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
        throw this.file.stray(at, 'a block of cells, which are ., * and $');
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
    this.file.checkState(state, at);
    this.hasStates ||= state > 1;
    this.nodes.setChild(this.count, quadrant, state);
    this.setCells(quadrant >> 1, 1 << (quadrant & 1));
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
    if (this.live[child]) this.nodes.setChild(this.count, quadrant, child);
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

function writeMacrocell(out: ByteWriter, world: NamedWorld): void {
  const { rule, surface, generation, pattern } = world;
  out.lines(['[M2] (Vivarium)', `#R ${fullNotation(rule, surface)}`, ...(generation > 0n ? [`#G ${generation}`] : [])]);
  // Golly shows only the #C lines of this format.
  out.lines(commentLines(world, ['#C Name:', '#C Author:', '#C']));
  if (scattersPast(pattern, MAX_MACROCELL_NODES)) throw tooManyNodes();
  const level = rootLevelFor(pattern);
  if (level === null) return;
  const lines = new NodeLines(out);
  const square = macrocellSquare(level);
  // Golly reads blocks only in its two-state algorithms.
  if (isTwoState(rule)) new NodeWriter(lines, new NodeWalk(pattern, square)).writeUpTo(level);
  else writeNodes(pattern, square, (nodeLevel, children) => lines.node(nodeLevel, children));
}

/** The format has no position, so the root must be centered and reach the farthest cell. Null if there is none. */
function rootLevelFor(pattern: Pattern): number | null {
  const bounds = boundsOf(pattern);
  if (!bounds) return null;
  const { x, y, width, height } = bounds;
  const level = levelFor(2n * [-x, x + width, 1n - y, y + height - 1n].reduce(max));
  if (level > MAX_LEVEL) throw new TooLarge(`its cells pass the limit of 2^${MAX_LEVEL - 1} from the origin`);
  return level;
}

/** Writes the lines of nodes, and gives each its number. */
class NodeLines {
  private written = 0;

  constructor(private readonly out: ByteWriter) {}

  node(level: number, children: readonly number[]): number {
    this.out.decimal(level);
    for (const child of children) {
      this.out.byte(SPACE);
      this.out.decimal(child);
    }
    return this.endLine();
  }

  /** Each half holds four rows, a byte each. */
  block(upper: number, lower: number): number {
    while (upper !== 0 || lower !== 0) {
      for (let row = upper & 255; row !== 0; row >>= 1) this.out.byte(row & 1 ? STAR : DOT);
      this.out.byte(DOLLAR);
      upper = (upper >>> 8) | (lower << 24);
      lower >>>= 8;
    }
    return this.endLine();
  }

  private endLine(): number {
    if (this.written === MAX_MACROCELL_NODES) throw tooManyNodes();
    this.out.byte(NEWLINE);
    return ++this.written;
  }
}

/** Writes each node after its children, and remembers the number that it has in the file. */
class NodeWriter {
  private readonly numbers: Uint32Array;
  private readonly blocks = new QuadTable();
  private readonly blockNumbers = [0];

  constructor(
    private readonly lines: NodeLines,
    private readonly tree: NodeWalk,
  ) {
    this.numbers = new Uint32Array(tree.count + 1);
  }

  writeUpTo(rootLevel: number): void {
    for (let level = LEAF_LEVEL; level <= rootLevel; level++) {
      this.tree.forEachOfLevel(level, (node) => this.writeNode(node, level));
    }
  }

  private writeNode(node: number, level: number): void {
    const children = [0, 1, 2, 3].map((quadrant) =>
      level === LEAF_LEVEL ? this.blockNumber(node, quadrant) : this.numbers[this.tree.child(node, quadrant)],
    );
    this.numbers[node] = this.lines.node(level, children);
  }

  /** The number of an 8×8 quarter of a leaf, which is written when first met. */
  private blockNumber(leaf: number, quadrant: number): number {
    const halves = [0, 0];
    for (let y = 0; y < 8; y++) {
      const row = (this.tree.row(leaf, (quadrant >> 1) * 8 + y) >> ((quadrant & 1) * 8)) & 255;
      halves[y >> 2] |= row << ((y & 3) * 8);
    }
    if (halves[0] === 0 && halves[1] === 0) return 0;
    const block = this.blocks.numberOf(halves[0] >>> 0, halves[1] >>> 0, 0, 0);
    return (this.blockNumbers[block] ??= this.lines.block(halves[0], halves[1]));
  }
}

function tooManyNodes(): TooLarge {
  return new TooLarge(`it passes the limit of ${grouped(MAX_MACROCELL_NODES)} nodes`);
}
