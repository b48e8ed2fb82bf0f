// In the lean worker, the build puts this file in the place of those that only rules of many states need.

/** A pattern has come to code that only the full worker has. */
export class LeftOut extends Error {}

function leftOut(): never {
  throw new LeftOut();
}

export {
  LeftOut as BadRuleFile,
  leftOut as HISTORY_STATES,
  leftOut as SUPER_STATES,
  leftOut as generationsOver,
  leftOut as historyOver,
  leftOut as lettersOf,
  leftOut as parseRangeRule,
  leftOut as readStateRuns,
  leftOut as ruleOfFile,
  leftOut as withoutIcons,
};

const UNREADABLE = new Proxy({}, { get: leftOut, ownKeys: leftOut });
export {
  UNREADABLE as BUILT_IN_TABLES,
  UNREADABLE as NAMED_FAMILIES,
  UNREADABLE as RULE_NAME,
  UNREADABLE as STATE_ENGINE,
};
