import { MAX_FILE_BYTES } from '../limits';
import type { Pattern } from '../pattern/pattern';
import { Refusal } from '../refusal';
import type { Rule } from '../rules/rule';
import { PLANE } from '../rules/surface';
import type { NamedWorld } from '../world';
import { ByteWriter, TooLarge } from './byte-writer';
import { extensionOf } from './file-names';
import type { Written } from './format';
import { type FileFormat, FORMATS } from './formats';
import { writeBareRle } from './rle-writer';
import { ruleFileAsComments } from './rule-files';

/** The world as a file that `readPattern` opens. A format too small for it is refused, with one that would do. */
export function writePattern(world: Written, format: FileFormat): Uint8Array<ArrayBuffer> {
  if (world.pattern.layers && !FORMATS[format].holdsStates) {
    const formats = `${described('rle')} or ${described('macrocell')}`;
    throw new Refusal(`The pattern has more than two states, which ${described(format)} cannot hold. Use ${formats}.`);
  }
  const result = written(world, format);
  if (result instanceof ByteWriter) return result.finish();
  const better = (['rle', 'macrocell'] as const).find((other) => other !== format && fits(world, other));
  const advice = better ? `Use ${described(better)} instead.` : 'No other format holds it either: save a part of it.';
  throw new Refusal(`The pattern is too large for ${described(format)}: ${result.message}. ${advice}`);
}

/** RLE, which every program reads, unless the world is too large for it. */
export function saveFormatFor(world: NamedWorld): FileFormat {
  return fits(world, 'rle') ? 'rle' : 'macrocell';
}

/** RLE with only a header and cells, as other programs paste it. */
export function clipboardRle(pattern: Pattern, rule: Rule): string {
  const result = attempt((out) => writeBareRle(out, pattern, rule, PLANE));
  if (result instanceof ByteWriter) return new TextDecoder().decode(result.finish());
  throw new Refusal(`The cells are too many to copy as RLE: ${result.message}. Export macrocell (.mc) instead.`);
}

function described(format: FileFormat): string {
  return `${FORMATS[format].name} (.${extensionOf(format)})`;
}

function fits(world: NamedWorld, format: FileFormat): boolean {
  return written(world, format) instanceof ByteWriter;
}

function written(world: Written, format: FileFormat): ByteWriter | TooLarge {
  const { write, commentPrefix } = FORMATS[format];
  return attempt((out) => {
    write(out, world);
    if (commentPrefix) out.lines(ruleFileAsComments(world.rule, commentPrefix));
  });
}

function attempt(write: (out: ByteWriter) => void): ByteWriter | TooLarge {
  const out = new ByteWriter(MAX_FILE_BYTES);
  try {
    write(out);
    return out;
  } catch (error) {
    if (error instanceof TooLarge) return error;
    throw error;
  }
}
