import { MAX_FILE_BYTES } from '../limits';
import { Refusal } from '../refusal';
import { ruleFilesAmong } from '../rules/rule-file';
import { unpacksTooLarge } from './deflate';
import { detect, whyNoPattern } from './detect';
import { type Choices, PatternFile } from './pattern-file';
import { partsOfPost } from './post-parts';
import { readAs, type Reading, type SurfaceChoice } from './reading';
import { finderIn, OnlyRuleFiles, type RuleFiles } from './rule-files';
import { tidied } from './text';
import { unpacked } from './unpack';

export { WhichAlive } from './boards/symbols';
export type { GivenSize, Reading } from './reading';
export { SeveralPatterns } from './unpack';

export interface ReadOptions extends Choices {
  /** Which pattern to take from a zip of several. */
  readonly entry?: string;
  /** Where to look for a rule file that is neither in the text nor in its zip. */
  readonly ruleFiles?: RuleFiles;
  readonly surface?: SurfaceChoice;
}

/** Reads a pattern in any format, which it tells by content. Anything else gets a `Refusal` that says why. */
export function readPattern(input: Uint8Array | string, options: ReadOptions = {}): Reading {
  if (input.length > MAX_FILE_BYTES) throw unpacksTooLarge();
  const notices: string[] = [];
  const [source, entry, zipped] = typeof input === 'string' ? [input] : unpacked(input, options.entry, notices);
  const { rest, ruleFiles } = partsOfPost(tidied(source));
  const found = detect(rest);
  if (!found && ruleFiles.length > 0) throw new OnlyRuleFiles(ruleFiles.map((contents) => ({ contents })));
  if (!found) throw new Refusal(whyNoPattern(rest));
  if (found.followsProse) notices.push('The text before the pattern was not read as cells.');

  const file = new PatternFile(found.text, options, finderIn(ruleFilesAmong(ruleFiles), zipped, options.ruleFiles));
  const reading = readAs(found.format, file, found.start, options.surface);
  return { ...reading, notices: [...notices, ...reading.notices], entry };
}
