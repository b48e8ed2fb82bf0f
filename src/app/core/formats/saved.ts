import { MAX_GENERATION } from '../limits';
import { LEAF_LEVEL, LEAF_SIDE, MAX_LEVEL, NodeBuilder, NodeWalk, type Square } from '../pattern/nodes';
import { EMPTY_PATTERN, isEmpty, layered, type Pattern } from '../pattern/pattern';
import { highestState } from '../pattern/states';
import { Refusal } from '../refusal';
import { hasManyStates, isFromFile, ruleFileOf } from '../rules/families';
import { parseRule } from '../rules/parse-rule';
import { ruleOfFile } from '../rules/rule-file';
import { checkSurface } from '../rules/rule-on-surface';
import { EDGES, isGrid, PLANE, type Surface } from '../rules/surface';
import type { NamedWorld, PatternInfo, World } from '../world';
import { ByteWriter } from './byte-writer';
import { crc32 } from './crc32';

// These bytes live on in browsers and in links. docs/formats.md defines them: any change needs a new version, and
// every older version must still open.
const MAGIC = [0x56, 0x69, 0x76];
/** Version 2 adds a rule file and layers of states. A world that needs neither is written as version 1. */
const VERSION = 2;
const MOST_LAYERS = 8;
const AXES = [undefined, 'x', 'y'] as const;
const CHECKSUM_BYTES = 4;

/** Sound bytes, from a version of Vivarium that came after this one. */
export class NewerVersion extends Refusal {
  constructor() {
    super('This was made by a newer version of Vivarium. Reload the page to update.');
  }
}

/** The world as versioned, checksummed bytes. */
export function encodeSaved({ rule, surface, generation, info, pattern }: NamedWorld): Uint8Array<ArrayBuffer> {
  const out = new FieldWriter();
  const hasStates = hasManyStates(rule) || isFromFile(rule);
  out.bytes([...MAGIC, hasStates ? VERSION : 1]);
  out.string(rule.notation);
  if (hasStates) out.string(ruleFileOf(rule));
  writeSurface(out, surface);
  out.integer(generation);
  writeInfo(out, info);
  writeSavedPattern(out, pattern);
  if (hasStates) out.count(pattern.layers?.length ?? 0);
  for (const layer of pattern.layers ?? []) writeSavedPattern(out, layer);
  out.bytes(new Uint8Array(CHECKSUM_BYTES));
  const bytes = out.finish();
  checksumIn(bytes).setUint32(0, crc32(bytes.subarray(0, -CHECKSUM_BYTES)), true);
  return bytes;
}

export function decodeSaved(bytes: Uint8Array): NamedWorld {
  const fields = new FieldReader(checkedFields(bytes));
  const hasStates = bytes[MAGIC.length] > 1;
  const world = { ...readSetting(fields, hasStates), generation: fields.integer(), info: readInfo(fields) };
  const cells = readSavedPattern(fields);
  const layers = Array.from({ length: hasStates ? fields.count(MOST_LAYERS) : 0 }, () => readSavedPattern(fields));
  if (fields.remaining > 0 || world.generation < 0n || world.generation > MAX_GENERATION) throw damaged();
  const pattern = layered(cells, layers);
  if (pattern.layers && highestState(pattern) >= world.rule.states) throw damaged();
  return { ...world, pattern };
}

function readSetting(fields: FieldReader, hasStates: boolean): Pick<World, 'rule' | 'surface'> {
  const notation = fields.string();
  const source = hasStates ? fields.string() : '';
  const rule = source ? ruleOfFile(source) : parseRule(notation);
  const surface = readSurface(fields);
  checkSurface(surface, rule);
  return { rule, surface };
}

/** The bytes between the version and the checksum, once both are known to be right. */
function checkedFields(bytes: Uint8Array): Uint8Array {
  const start = MAGIC.length + 1;
  if (bytes.length < start + CHECKSUM_BYTES || MAGIC.some((byte, at) => bytes[at] !== byte)) throw damaged();
  if (checksumIn(bytes).getUint32(0, true) !== crc32(bytes.subarray(0, -CHECKSUM_BYTES))) throw damaged();
  if (bytes[MAGIC.length] < 1 || bytes[MAGIC.length] > VERSION) throw new NewerVersion();
  return bytes.subarray(start, -CHECKSUM_BYTES);
}

function checksumIn(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset + bytes.length - CHECKSUM_BYTES);
}

function writeSurface(out: FieldWriter, surface: Surface): void {
  out.count(EDGES.indexOf(surface.edges));
  if (!isGrid(surface)) return;
  out.count(surface.columns);
  out.count(surface.rows);
  out.count(AXES.indexOf(surface.axis));
  out.integer(BigInt(surface.shift ?? 0));
}

function readSurface(fields: FieldReader): Surface {
  const edges = EDGES[fields.count(EDGES.length - 1)];
  if (edges === 'unbounded') return PLANE;
  const columns = fields.count();
  const rows = fields.count();
  const axis = AXES[fields.count(AXES.length - 1)];
  const shift = Number(fields.integer());
  return { edges, columns, rows, ...(axis && { axis }), ...(shift !== 0 && { shift }) };
}

function writeInfo(out: FieldWriter, { name, author, comments }: PatternInfo): void {
  out.string(name);
  out.string(author);
  out.count(comments.length);
  for (const comment of comments) out.string(comment);
}

function readInfo(fields: FieldReader): PatternInfo {
  const name = fields.string();
  const author = fields.string();
  return { name, author, comments: Array.from({ length: fields.count(fields.remaining) }, () => fields.string()) };
}

// The saved quadtree is its level and corner, then four counts for each node from the root down, then the leaves.
// A count is NO_CHILD, NEW_CHILD, or 2 + the index on its level of a child that was met before.
const NO_CHILD = 0;
const NEW_CHILD = 1;
const LEAF_BYTES = 32;

function writeSavedPattern(out: FieldWriter, pattern: Pattern): void {
  if (isEmpty(pattern)) return out.count(0);
  const tree = new NodeWalk(pattern);
  out.count(tree.square.level);
  out.integer(tree.square.x);
  out.integer(tree.square.y);
  for (let level = tree.square.level; level > LEAF_LEVEL; level--) writeLevel(out, tree, level);
  tree.forEachOfLevel(LEAF_LEVEL, (leaf) => {
    for (let y = 0; y < LEAF_SIDE; y++) {
      const row = tree.row(leaf, y);
      out.byte(row & 255);
      out.byte(row >> 8);
    }
  });
}

function writeLevel(out: FieldWriter, tree: NodeWalk, level: number): void {
  const first = tree.firstOfLevel[level - 1];
  let next = first;
  tree.forEachOfLevel(level, (node) => {
    for (let quadrant = 0; quadrant < 4; quadrant++) {
      const child = tree.child(node, quadrant);
      if (child === 0) out.count(NO_CHILD);
      else out.count(child === next ? NEW_CHILD : 2 + child - first);
      if (child === next) next++;
    }
  });
}

function readSavedPattern(fields: FieldReader): Pattern {
  const level = fields.count(MAX_LEVEL);
  if (level === 0) return EMPTY_PATTERN;
  if (level < LEAF_LEVEL) throw damaged();
  return readNodes(fields, { level, x: fields.integer(), y: fields.integer() });
}

/** The nodes get the numbers that `NodeWalk` gave them. */
function readNodes(fields: FieldReader, square: Square): Pattern {
  const nodes = new NodeBuilder();
  let node = 1;
  let next = 2;
  for (let level = square.level; level > LEAF_LEVEL; level--) {
    for (const first = next; node < first; node++) {
      let live = 0;
      for (let quadrant = 0; quadrant < 4; quadrant++) {
        const count = fields.count(1 + next - first);
        if (count !== NO_CHILD) nodes.setChild(node, quadrant, count === NEW_CHILD ? next++ : first + count - 2);
        live |= count;
      }
      if (live === 0) throw damaged();
    }
  }
  const firstLeaf = node;
  const leaves = readLeaves(fields, next - firstLeaf);
  return nodes.build(1, square, (leaf, y) => {
    const at = (leaf - firstLeaf) * LEAF_BYTES + 2 * y;
    return leaves[at] | (leaves[at + 1] << 8);
  });
}

function readLeaves(fields: FieldReader, count: number): Uint8Array {
  const leaves = fields.bytes(count * LEAF_BYTES);
  for (let start = 0; start < leaves.length; start += LEAF_BYTES) {
    let live = 0;
    for (let at = start; at < start + LEAF_BYTES; at++) live |= leaves[at];
    if (live === 0) throw damaged();
  }
  return leaves;
}

function damaged(): Refusal {
  return new Refusal('The saved work is damaged.');
}

/** Writes the kinds of field that the saved form is made of. */
class FieldWriter extends ByteWriter {
  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  count(value: number): void {
    for (; value > 127; value >>>= 7) this.byte((value & 127) | 128);
    this.byte(value);
  }

  /** A count of bytes, then UTF-8. */
  string(text: string): void {
    const bytes = new TextEncoder().encode(text);
    this.count(bytes.length);
    this.bytes(bytes);
  }

  /** A string of hexadecimal digits, after a minus sign if negative. */
  integer(value: bigint): void {
    this.string(value.toString(16));
  }
}

/** Reads what `FieldWriter` writes, and refuses anything else. */
class FieldReader {
  private at = 0;

  constructor(private readonly source: Uint8Array) {}

  get remaining(): number {
    return this.source.length - this.at;
  }

  count(most = 2 ** 31): number {
    let value = 0;
    for (let weight = 1; weight <= 2 ** 28 && this.remaining > 0; weight *= 128) {
      const byte = this.source[this.at++];
      value += (byte & 127) * weight;
      if (value > most) break;
      if (byte < 128) return value;
    }
    throw damaged();
  }

  bytes(length: number): Uint8Array {
    if (length > this.remaining) throw damaged();
    return this.source.subarray(this.at, (this.at += length));
  }

  string(): string {
    return new TextDecoder('utf-8', { ignoreBOM: true }).decode(this.bytes(this.count()));
  }

  integer(): bigint {
    const match = /^(-?)([\da-f]+)$/.exec(this.string());
    if (!match) throw damaged();
    return BigInt(`0x${match[2]}`) * (match[1] ? -1n : 1n);
  }
}
