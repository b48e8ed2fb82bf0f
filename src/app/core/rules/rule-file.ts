// Golly's .rule files, as far as their headers, colors and names. Their transitions wait until they are to run.
import { MAX_RULE_FILE_BYTES, MAX_STATES, MEGABYTE } from '../limits';
import { Refusal } from '../refusal';
import type { TreeRule } from './rule';

/** What can name a rule, and so a file: with `.rule`, file systems take 255 characters. */
export const RULE_NAME = /^\w[\w+.-]{0,249}$/;

/** The line that a rule file starts with. */
export const RULE_START = /^[ \t]*@RULE[ \t]+(\S+)/m;

const NEIGHBORHOODS: Record<string, TreeRule['neighborhood']> = {
  moore: 'moore',
  vonneumann: 'von-neumann',
  hexagonal: 'hexagonal',
  onedimensional: 'one-dimensional',
  8: 'moore',
  4: 'von-neumann',
};

/** A fault in a rule file, whose message names the file and the line. */
export class BadRuleFile extends Refusal {}

/** A line without its comment. */
export interface Line {
  readonly text: string;
  refusal(message: string): BadRuleFile;
}

/** The first `@TABLE` or `@TREE`: its settings, such as `n_states:4`, and its other lines. */
export interface Transitions {
  readonly isTable: boolean;
  readonly lines: readonly Line[];
  setting(name: string): Line;
}

type Text = Pick<TreeRule, 'notation' | 'source' | 'firstLine'>;

/** The endings of rule files. A .table or a .tree is older, and is just that section of a .rule file. */
export const RULE_EXTENSIONS = ['rule', 'table', 'tree'];

/** The name of the rule that a file holds, if its own name is that of a rule file. */
export function ruleNameOfFile(path: string): string | undefined {
  const parts = path.split(/[/\\]/).at(-1)!.split('.');
  return parts.length > 1 && RULE_EXTENSIONS.includes(parts.pop()!.toLowerCase()) ? parts.join('.') : undefined;
}

/** The rule files among some files. A .rule file comes after any older one, so that it takes its place. */
export function ruleFilesOf<File extends { readonly name: string }>(files: readonly File[]): File[] {
  const isNewer = ({ name }: File): number => Number(/\.rule$/i.test(name));
  return files.filter(({ name }) => ruleNameOfFile(name)).sort((a, b) => isNewer(a) - isNewer(b));
}

/** `text` has `\n` for line ends. Lines before its `@RULE` only count toward the line numbers in messages. */
export function ruleOfFile(text: string, soughtAs?: string): TreeRule {
  const start = RULE_START.exec(text);
  const older = !start && soughtAs && /^[ \t]*(n_states[ \t]*:|num_states[ \t]*=)/im.exec(text);
  if (older)
    return ruleOfSource(soughtAs, `@RULE ${soughtAs}\n${older[1].includes(':') ? '@TABLE' : '@TREE'}\n${text}`, -1);
  if (!start) throw misnamed(soughtAs);
  return ruleOfSource(start[1], text.slice(start.index), text.slice(0, start.index).split('\n').length);
}

function misnamed(name?: string): BadRuleFile {
  const file = name && RULE_NAME.test(name) ? `${name}.rule` : 'A rule file';
  return new BadRuleFile(`${file} must start with @RULE and a name of letters, digits, "-" and "_".`);
}

function ruleOfSource(notation: string, text: string, firstLine: number): TreeRule {
  if (!RULE_NAME.test(notation)) throw misnamed();
  if (text.length > MAX_RULE_FILE_BYTES) {
    throw new BadRuleFile(`${notation}.rule is past the limit of ${MAX_RULE_FILE_BYTES / MEGABYTE} MB.`);
  }
  // The text is written out again with its patterns, perhaps to a terminal, which would obey control characters.
  const source = text.replace(/[^\P{Cc}\t\n]|\p{Bidi_Control}/gu, ' ').trim();
  const file = { notation, source, firstLine };
  const { isTable, setting } = transitionsOf(file);
  const [count, shape] = (isTable ? ['n_states', 'neighborhood'] : ['num_states', 'num_neighbors']).map(setting);
  const states = parseInt(count.text, 10) || 0;
  if (states < 2 || states > MAX_STATES)
    throw count.refusal(`A rule has 2 to ${MAX_STATES} states, not ${count.text}.`);
  if (!Object.hasOwn(NEIGHBORHOODS, shape.text.toLowerCase())) {
    const known = isTable ? 'Moore, vonNeumann, hexagonal or oneDimensional' : '4 or 8';
    throw shape.refusal(`The neighborhood must be ${known}, not ${shape.text}.`);
  }
  return {
    ...file,
    kind: 'tree',
    key: `${notation}#${hashOf(withoutIcons(source))}`,
    states,
    neighborhood: NEIGHBORHOODS[shape.text.toLowerCase()],
    range: 1,
    colors: colorsOf(file, states),
    names: namesOf(file),
  };
}

/** A rule file with its icons blanked, so that its other lines keep their numbers. */
export function withoutIcons(source: string): string {
  return source
    .split(/^(?=@[A-Z])/m)
    .map((section) => (section.startsWith('@ICONS') ? section.replace(/.+/g, '') : section))
    .join('')
    .trim();
}

/** Rule files that go by the names that they give themselves. Case counts only where two differ by it alone. */
export function ruleFilesAmong(texts: readonly string[]): (name: string) => string | undefined {
  const names = texts.map((text) => RULE_START.exec(text)?.[1]);
  return (name) =>
    texts[names.indexOf(name)] ?? texts[names.findIndex((other) => other?.toLowerCase() === name.toLowerCase())];
}

export function transitionsOf(file: Text): Transitions {
  const [heading, ...rest] = sectionOf(file, /^@(TABLE|TREE)\b/);
  if (!heading) throw new BadRuleFile(`${file.notation}.rule has no @TABLE or @TREE, so there is nothing to run.`);
  const settings = new Map<string, Line>();
  const lines = rest.filter((line) => {
    const [, name, value] = /^(\w+)\s*[:=]\s*(.*)/.exec(line.text) ?? [];
    // As in Golly, a setting that is given twice has its later value.
    if (name) settings.set(name.toLowerCase(), { ...line, text: value });
    return !name;
  });
  function setting(name: string): Line {
    if (!settings.has(name)) throw heading.refusal(`This section needs a line that gives ${name}.`);
    return settings.get(name)!;
  }
  return { isTable: heading.text.startsWith('@TABLE'), lines, setting };
}

/** The lines that say something in the first section with such a heading, from the heading on. */
function sectionOf({ notation, source, firstLine }: Text, heading: RegExp): Line[] {
  const lines: Line[] = [];
  for (const [index, whole] of source.split('\n').entries()) {
    const text = whole.split('#', 1)[0].trim();
    if (lines.length > 0 && /^@[A-Z]/.test(text)) break;
    if (lines.length > 0 ? text === '' : !heading.test(text)) continue;
    const refusal = (message: string): BadRuleFile =>
      new BadRuleFile(`${notation}.rule, line ${firstLine + index}: ${plain(message).slice(0, 300)}`);
    lines.push({ text, refusal });
  }
  return lines;
}

/** A line is a state and its red, green and blue, or the two ends of a gradient over all live states. */
function colorsOf(file: Text, states: number): TreeRule['colors'] {
  const colors: Record<number, number[]> = {};
  for (const { text } of sectionOf(file, /^@COLORS\b/)) {
    const numbers = (/^[\d\s,]*/.exec(text)![0].match(/\d+/g) ?? []).map((digits) => Math.min(255, Number(digits)));
    if (numbers.length === 4) colors[numbers[0]] = numbers.slice(1);
    for (let state = 1; numbers.length === 6 && state < states; state++) {
      const share = (state - 1) / Math.max(1, states - 2);
      colors[state] = numbers.slice(0, 3).map((from, i) => Math.round(from + (numbers[i + 3] - from) * share));
    }
  }
  return colors;
}

function namesOf(file: Text): TreeRule['names'] {
  const named = sectionOf(file, /^@NAMES\b/).map(({ text }) => /^(\d{1,3})\s+(.{1,60})/.exec(text));
  return Object.fromEntries(named.flatMap((match) => (match ? [[Number(match[1]), plain(match[2])]] : [])));
}

function plain(text: string): string {
  return text.replace(/\p{C}/gu, ' ');
}

/** FNV-1a. */
function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}
