export const refusals = {
  no_such_table: "No table has this code.",
  table_full: "Every seat at this table is taken.",
  table_closed: "This table is closed.",
  not_seated: "You have no seat at this table.",
  not_allowed: "That cannot be done now.",
  illegal_move: "You cannot play that now.",
  too_many_tables: "You have too many open tables. Finish or leave one.",
  rate_limited: "Too many tries. Wait a moment.",
  unavailable: "The server is having trouble. Wait a moment.",
  not_host: "Only the host may do that.",
};
