// From the files that students hand in to the text that their programs printed. Nothing in them is ever run.
import { REACH } from '../formats/format';
import { plainOutput } from '../formats/boards/lines';
import { unpacksTooLarge } from '../formats/deflate';
import { HTML, isBinary, isScript } from '../formats/detect';
import { textOfHtml } from '../formats/html';
import { tidied } from '../formats/text';
import { filesInZip, unpacked } from '../formats/unpack';
import { isZip, type ZipEntry } from '../formats/zip';
import { MAX_FILE_BYTES } from '../limits';
import { listed } from '../numbers';
import { Refusal } from '../refusal';

export interface Answer {
  readonly file: string;
  /** Throws a `Refusal` if it cannot be had. */
  contents(): Uint8Array | string;
  /** What was left out beside it, a sentence each. */
  readonly notices?: readonly string[];
}

/** Programs, what they are built into, and what is said about them. */
const SOURCE_ENDINGS =
  'py pyc pyw java class jar c cc cpp h hpp o exe cs js cjs mjs ts tsx rs go rb kt swift m r jl hs lua php sh bat md pdf';
const PROJECT_FILE = /(?:^|\/)(?:makefile|readme[^/]*|licen[cs]e[^/]*)$/;
const SOURCE_FILE = new RegExp(`\\.(?:${SOURCE_ENDINGS.replaceAll(' ', '|')})$|${PROJECT_FILE.source}`, 'i');
const START_FILE = /(?:^|[/_ -])(?:start|input|initial)(?:[_ -]?(?:board|grid|state))?\.\w+$/i;
export const ERROR_REPORT = /^\S*(?:Error|Exception)\b|: error:/m;
const FOLDER_OR_FIRST_WORD = /^[^/]*(?=\/)|^[^_.]*/;
const DEEPEST_ZIP = 2;

export function isNamedLikeStart({ file }: Answer): boolean {
  return START_FILE.test(file);
}

/** The answer itself or, if it is a zip, each answer in it and in the zips inside it. */
export function answersIn(answer: Answer, budget = { bytes: MAX_FILE_BYTES, depth: DEEPEST_ZIP }): Answer[] {
  const { file } = answer;
  try {
    const input = answer.contents();
    const entries =
      typeof input !== 'string' && input.length <= MAX_FILE_BYTES && isZip(input) ? filesInZip(input) : [];
    if (entries.length === 0) return [{ ...answer, contents: () => input }];
    if (entries.some(({ name }) => name === '[Content_Types].xml' || name === 'mimetype')) {
      throw new Refusal('This is an office document. Save the output as plain text or CSV.');
    }
    const bytes = budget.bytes - entries.reduce((sum, { size }) => sum + size, 0);
    if (bytes < 0) throw unpacksTooLarge();
    const inner = { bytes, depth: budget.depth - 1 };
    const answers = withoutSources(entries).flatMap(({ name, contents, notices }) => {
      const entry = { file: `${file}/${name}`, contents, notices };
      return inner.depth > 0 && /\.zip$/i.test(name) ? answersIn(entry, inner) : entry;
    });
    budget.bytes = inner.bytes;
    return answers;
  } catch (error) {
    return [failedAnswer(file, error)];
  }
}

/** A file that cannot be read is an unreadable answer, and stops no other. */
export function failedAnswer(file: string, error: unknown): Answer {
  const contents = (): never => {
    throw error;
  };
  return { file, contents };
}

/** A program, or a copy of the start, beside a student's output is no second answer. Of one who handed in nothing else, it is. */
function withoutSources(entries: readonly ZipEntry[]): (ZipEntry & Pick<Answer, 'notices'>)[] {
  const studentOf = studentFinder(entries);
  const isCopyOfStart = (entry: ZipEntry): boolean =>
    START_FILE.test(entry.name) && !START_FILE.test(`${studentOf(entry)}.txt`);
  const outputs = new Set(entries.filter((entry) => !SOURCE_FILE.test(entry.name) && !isCopyOfStart(entry)));

  const answers = [...outputs].filter(({ name }) => !START_FILE.test(name));
  const others = entries.filter((entry) => !outputs.has(entry));
  if (answers.length === 1 && others.length > 0) {
    const notice = `Left out as no output: ${listed(others.slice(0, 5).map(({ name }) => name))}.`;
    return [...outputs].map((entry) => ({ ...entry, notices: [notice] }));
  }
  const students = new Set([...outputs].map(studentOf));
  return entries.filter((entry) => {
    const isFirstOfStudent = !students.has(studentOf(entry));
    students.add(studentOf(entry));
    return outputs.has(entry) || isFirstOfStudent;
  });
}

/** A course site gives each student a folder, or puts their name first. A folder around all of them is no student's. */
function studentFinder(entries: readonly ZipEntry[]): (entry: ZipEntry) => string {
  const [top] = entries[0].name.split('/');
  const hasOneFolder = entries.every(({ name }) => name.startsWith(`${top}/`));
  return ({ name }) => FOLDER_OR_FIRST_WORD.exec(name.slice(hasOneFolder ? top.length + 1 : 0))![0];
}

/** Gives a number to each further answer of a name, since every student's file may be `out.txt`. */
export function namedApart(answers: readonly Answer[]): Answer[] {
  const counts = new Map<string, number>();
  return answers.map((answer) => {
    const name = answer.file.normalize();
    counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts.get(name) === 1 ? answer : { ...answer, file: `${answer.file} (${counts.get(name)})` };
  });
}

/** What the program printed, out of any notebook, web page or terminal's record. It refuses what cannot be output. */
export function outputIn(input: Uint8Array | string): string {
  if (input.length > MAX_FILE_BYTES) throw unpacksTooLarge();
  const text = tidied(typeof input === 'string' ? input : unpacked(input, undefined, [])[0]);
  if (/^\n*$/.test(text)) throw new Refusal('The answer is empty.');
  if (isBinary(text)) throw new Refusal('This is binary data, not what a program printed.');
  const output = outputOfNotebook(text) ?? (HTML.test(text.slice(0, REACH)) ? textOfPage(text) : text);
  if (isScript(output) && !ERROR_REPORT.test(output)) {
    throw new Refusal('This is the source of a program. Run it, and hand in what it prints.');
  }
  return plainOutput(output);
}

/** A row of a table is one line. */
function textOfPage(html: string): string {
  return textOfHtml(html.replace(/<\/td>\s*<td\b[^<>]*>/gi, '\t'));
}

interface NotebookCell {
  readonly outputs?: readonly { readonly text?: unknown; readonly data?: Record<string, unknown> }[];
}

/** What the cells of a Jupyter notebook printed, in turn. Null for any other text. */
function outputOfNotebook(text: string): string | null {
  if (!text.trimStart().startsWith('{') || !text.includes('"nbformat"')) return null;
  try {
    const { cells } = JSON.parse(text) as { cells: NotebookCell[] };
    // A text is a string, or a list of lines with their ends. A stream may be cut into outputs anywhere.
    const printed = ({ outputs = [] }: NotebookCell): string =>
      outputs
        .map(({ text: stream, data }) => (stream ? [stream] : [data?.['text/plain'], '\n']).flat().join(''))
        .join('');
    return tidied(cells.map(printed).filter(Boolean).join('\n'));
  } catch {
    throw new Refusal('This notebook is damaged or cut off.');
  }
}
