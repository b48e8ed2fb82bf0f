import { MAX_GENERATION } from '../limits';
import { Refusal } from '../refusal';
import { parseRule } from '../rules/parse-rule';
import { checkSurface, type Edges, isGrid, PLANE, type Surface } from '../rules/surface';
import type { PatternInfo, Work } from '../world';
import { crc32 } from './crc32';
import { damaged, FieldReader, FieldWriter } from './saved-fields';
import { readSavedPattern, writeSavedPattern } from './saved-pattern';

// These bytes live on in browsers and in links. docs/formats.md defines them: any change needs a new version, and
// every older version must still open.
const MAGIC = [0x56, 0x69, 0x76];
const VERSION = 1;
const EDGES: readonly Edges[] = [
  'unbounded',
  'torus',
  'walls',
  'cylinder-x',
  'cylinder-y',
  'frozen',
  'shifted-torus',
  'klein',
  'cross-surface',
  'sphere',
];
const HAS_AXIS_X = 1;
const HAS_AXIS_Y = 2;
const CHECKSUM_BYTES = 4;

/** Sound bytes, from a version of Vivarium that came after this one. */
export class NewerVersion extends Refusal {
  constructor() {
    super('This was made by a newer version of Vivarium. Reload the page to update.');
  }
}

/** The work as versioned, checksummed bytes. */
export function encodeSaved({ rule, surface, generation, info, pattern }: Work): Uint8Array<ArrayBuffer> {
  const out = new FieldWriter();
  out.bytes([...MAGIC, VERSION]);
  out.string(rule.notation);
  writeSurface(out, surface);
  out.integer(generation);
  writeInfo(out, info);
  writeSavedPattern(out, pattern);
  out.bytes(new Uint8Array(CHECKSUM_BYTES));
  const bytes = out.finish();
  checksumIn(bytes).setUint32(0, crc32(bytes.subarray(0, -CHECKSUM_BYTES)), true);
  return bytes;
}

export function decodeSaved(bytes: Uint8Array): Work {
  const fields = new FieldReader(checkedFields(bytes));
  const rule = parseRule(fields.string());
  const surface = readSurface(fields);
  checkSurface(surface, rule);
  const work = {
    rule,
    surface,
    generation: fields.integer(),
    info: readInfo(fields),
    pattern: readSavedPattern(fields),
  };
  if (fields.remaining > 0 || work.generation < 0n || work.generation > MAX_GENERATION) throw damaged();
  return work;
}

/** The bytes between the version and the checksum, once both are known to be right. */
function checkedFields(bytes: Uint8Array): Uint8Array {
  const start = MAGIC.length + 1;
  if (bytes.length < start + CHECKSUM_BYTES || MAGIC.some((byte, at) => bytes[at] !== byte)) throw damaged();
  if (checksumIn(bytes).getUint32(0, true) !== crc32(bytes.subarray(0, -CHECKSUM_BYTES))) throw damaged();
  if (bytes[MAGIC.length] !== VERSION) throw new NewerVersion();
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
  out.count(surface.axis ? { x: HAS_AXIS_X, y: HAS_AXIS_Y }[surface.axis] : 0);
  out.integer(BigInt(surface.shift ?? 0));
}

function readSurface(fields: FieldReader): Surface {
  const edges = EDGES[fields.count(EDGES.length - 1)];
  if (edges === 'unbounded') return PLANE;
  const [columns, rows, axis] = [fields.count(), fields.count(), fields.count(HAS_AXIS_Y)];
  const shift = Number(fields.integer());
  return {
    edges,
    columns,
    rows,
    ...(axis > 0 && { axis: axis === HAS_AXIS_X ? 'x' : 'y' }),
    ...(shift !== 0 && { shift }),
  };
}

function writeInfo(out: FieldWriter, { name, author, comments }: PatternInfo): void {
  out.string(name);
  out.string(author);
  out.count(comments.length);
  for (const comment of comments) out.string(comment);
}

function readInfo(fields: FieldReader): PatternInfo {
  const [name, author] = [fields.string(), fields.string()];
  return { name, author, comments: Array.from({ length: fields.count(fields.remaining) }, () => fields.string()) };
}
