import { counted } from '../numbers';
import { Refusal } from '../refusal';
import { ruleFilesOf, ruleNameOfFile } from '../rules/rule-file';
import { gunzipped, isGzip } from './deflate';
import { detect, otherKindOf } from './detect';
import { OnlyRuleFiles, type RuleFiles } from './rule-files';
import { decodeText, tidied, undecodedIn } from './text';
import { isZip, zipEntries, type ZipEntry } from './zip';

const MAX_LAYERS = 3;
const SNIFFED_BYTES = 2 ** 20;
const NAMES_IN_MESSAGE = 50;

/** Folders, hidden files, and the metadata files that macOS adds. */
const NOT_A_FILE = /\/$|(?:^|\/)(?:\.[^./]|__MACOSX\/)/;

/** Notes and scripts often quote some cells, without being patterns. */
const COMPANION = /\.(?:lua|py|pl|js|icons|colors|md|html?)$|readme|license/i;

/** A zip archive holds several patterns, and one must be chosen by its name. */
export class SeveralPatterns extends Refusal {
  constructor(readonly names: string[]) {
    const more = names.length > NAMES_IN_MESSAGE ? `, and ${names.length - NAMES_IN_MESSAGE} more` : '';
    const list = names.slice(0, NAMES_IN_MESSAGE).join(', ') + more;
    super(`The archive holds ${counted(names.length, 'pattern')}. Choose one: ${list}.`);
  }
}

/** The text inside whatever archives a file is in, its zip entry, and the zip's rule files. `chosen` names an entry. */
export function unpacked(
  bytes: Uint8Array,
  chosen: string | undefined,
  notices: string[],
): [string, string?, RuleFiles?] {
  let ruleFiles: RuleFiles | undefined;
  let entry: ZipEntry | undefined;
  for (let layers = 0; isGzip(bytes) || isZip(bytes); layers++) {
    if (layers === MAX_LAYERS) throw new Refusal(`The file is packed too many times over: the limit is ${MAX_LAYERS}.`);
    if (isGzip(bytes)) {
      bytes = gunzipped(bytes);
    } else {
      const files = filesInZip(bytes);
      entry = patternInZip(files, chosen, notices);
      ruleFiles = (rule) =>
        ruleFilesOf(files)
          .findLast(({ name }) => ruleNameOfFile(name)?.toLowerCase() === rule.toLowerCase())
          ?.contents();
      bytes = entry.contents();
    }
  }
  const other = otherKindOf(bytes);
  if (other) throw new Refusal(`This is not a pattern but ${other}.`);
  const text = decodeText(bytes);
  notices.push(...undecodedIn(text));
  return [text, entry?.name, ruleFiles];
}

export function filesInZip(bytes: Uint8Array): ZipEntry[] {
  return zipEntries(bytes).filter(({ name }) => !NOT_A_FILE.test(name));
}

function patternInZip(files: ZipEntry[], chosen: string | undefined, notices: string[]): ZipEntry {
  const named = files.find(({ name }) => name === chosen);
  if (named) return named;
  const patterns = files.filter(holdsPattern);
  const rules = ruleFilesOf(files);
  if (patterns.length === 0 && rules.length > 0) {
    throw new OnlyRuleFiles(rules.map(({ name, contents }) => ({ name: ruleNameOfFile(name), contents: contents() })));
  }
  if (patterns.length === 0 && files.length === 1) return files[0];
  if (patterns.length === 0) throw new Refusal('The zip archive holds no pattern.');
  if (patterns.length > 1) throw new SeveralPatterns(patterns.map(({ name }) => name));
  if (chosen !== undefined) throw new Refusal(`The zip archive has no ${chosen}. Its pattern is ${patterns[0].name}.`);
  const others = files.length - rules.length - 1;
  if (others > 0) notices.push(`${patterns[0].name} was read, and ${counted(others, 'other file')} left out.`);
  return patterns[0];
}

function holdsPattern({ name, contents }: ZipEntry): boolean {
  if (ruleNameOfFile(name)) return false;
  const bytes = contents();
  if (isGzip(bytes)) return true;
  if (isZip(bytes) || otherKindOf(bytes)) return false;
  const found = detect(tidied(decodeText(bytes.subarray(0, SNIFFED_BYTES))));
  return found !== null && !(found.followsProse && COMPANION.test(name));
}
