/** Something that the user can ask for. One record feeds the menus, the keys and the instructions. */
export interface Command {
  readonly label: string;
  /** Words that follow the label in a menu, as in "Undo paste". */
  readonly detail?: () => string | null;
  /** Says, beneath the label, why it has no effect just now. */
  readonly hint?: () => string | null;
  /** Spelled as `keyOf` spells them. Menus show the first. */
  readonly keys?: readonly string[];
  /** Where commands share a key, the first that is enabled takes it. */
  readonly enabled?: () => boolean;
  readonly checked?: () => boolean;
  /** Whether holding the key repeats it, and a double click on its button runs it twice. */
  readonly repeats?: boolean;
  /** Must be harmless when the command is not enabled. Later commands wait for a promise. */
  readonly run: () => unknown;
}

export interface Menu {
  readonly label: string;
  /** Drawn with a divider between groups. */
  readonly groups: readonly (readonly (Command | Menu)[])[];
  /** Whether exactly one item is checked. */
  readonly exclusive?: boolean;
  /** Whether it is a submenu only on a phone, whose rows are higher. Elsewhere its items stand in its place. */
  readonly unfolds?: boolean;
}

export function isMenu(item: Command | Menu): item is Menu {
  return 'groups' in item;
}

export function unfolded(menu: Menu): Menu {
  const inPlace = (item: Command | Menu): (Command | Menu)[] =>
    isMenu(item) && item.unfolds ? item.groups.flat() : [item];
  return { ...menu, groups: menu.groups.map((group) => group.flatMap(inPlace)) };
}

export function commandsIn(menu: Menu): Command[] {
  return menu.groups.flat().flatMap((item) => (isMenu(item) ? commandsIn(item) : [item]));
}
