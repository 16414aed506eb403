// Generated from app/sedma/protocol by scripts/protocol.py. Do not edit.

export type ClientMessage =
  | MoveRequest
  | ResignRequest
  | ReplaceRequest
  | ConfigureRequest
  | SwapRequest
  | FreeRequest
  | FillRequest
  | StartRequest
  | AllowSpectatorsRequest
  | JoinRequest
  | SpectateRequest
  | UnwatchRequest
  | LeaveRequest
  | DismissRequest
  | ReadyRequest
  | RematchRequest
  | DeclineRequest
  | ReactRequest
  | ShareRequest
  | SaltRequest
  | ProofRequest
  | ScoreSheetRequest
  | ListRequest
  | CreateRequest
  | PaceRequest
  | QueueRequest
  | UnqueueRequest
  | CrowdRequest
  | AlertRequest
  | StopOffersRequest
  | HelloRequest
  | PingRequest
  | ProfileRequest
  | LeaderboardRequest
  | ListingRequest
  | ExportRequest
  | ForgetRequest
  | FollowNamesRequest
  | LookingRequest
  | DeclineCallRequest
  | DismissCallRequest
  | SettingsRequest
  | PeopleRequest
  | ChallengeRequest
  | BlockRequest
  | UnblockRequest
  | ReportNameRequest
  | ReplayRequest
  | ReviewRequest
  | TryAgainRequest
  | ReplayLinkRequest
  | DownloadRequest
  | HintRequest
  | DailyRequest
  | DailyPlayRequest
  | DailyStandingsRequest
  | DailyShareRequest
  | LadderRequest
  | ClimbRequest
  | GroupPageRequest
  | EveningLookRequest
  | EveningUnwatchRequest
  | EveningJoinRequest
  | EveningPauseRequest
  | EveningLeaveRequest
  | EveningConfigureRequest
  | EveningStartRequest
  | EveningEndRequest
  | EveningShareRequest
  | EveningsRequest
  | EveningCreateRequest
  | LessonRequest
  | AdminStatusRequest
  | AdminCountsRequest
  | AdminAnnounceRequest
  | AdminUnannounceRequest
  | AdminErrorsRequest
  | AdminClearErrorRequest
  | AdminReportsRequest
  | AdminDecideRequest;
export type Move =
  | "7a"
  | "7b"
  | "7h"
  | "7l"
  | "8a"
  | "8b"
  | "8h"
  | "8l"
  | "9a"
  | "9b"
  | "9h"
  | "9l"
  | "Aa"
  | "Ab"
  | "Ah"
  | "Al"
  | "Ka"
  | "Kb"
  | "Kh"
  | "Kl"
  | "Oa"
  | "Ob"
  | "Oh"
  | "Ol"
  | "Ta"
  | "Tb"
  | "Th"
  | "Tl"
  | "Ua"
  | "Ub"
  | "Uh"
  | "Ul"
  | "burn"
  | "pass";
export type Level = "easy" | "hard" | "normal";
export type Reaction = "hello" | "oops" | "thanks" | "well_played" | "wow";
export type BotLanguage = "cs" | "en" | "sk";
export type ServerMessage =
  | View
  | Presence
  | PublicView
  | Done
  | Left
  | Share
  | Salted
  | ProofAnswer
  | ScoreSheet
  | Tables
  | Queued
  | Matched
  | Unqueued
  | WouldResign
  | Crowd
  | Welcome
  | Pong
  | Profile
  | LeaderboardAnswer
  | Listing
  | Export
  | Forgotten
  | CallsAnswer
  | SettingsAnswer
  | People
  | ReplayAnswer
  | ReviewAnswer
  | TryAgain
  | ReplayLink
  | Download
  | Hint
  | Progress
  | DailyTable
  | DailyStandings
  | DailyShare
  | LadderAnswer
  | GroupPage
  | EveningAnswer
  | EveningShare
  | EveningsAnswer
  | LessonAnswer
  | AdminStatus
  | AdminCounts
  | Announcement
  | AdminErrors
  | AdminReports
  | Reacted
  | Rated
  | NamesChanged
  | Refusal;
export type Phase = "finished" | "playing" | "waiting";
export type Kind = "daily" | "evening" | "friends" | "ladder" | "practice" | "quick";
export type CallState = "called" | "unreachable";
export type CardCode =
  | "7a"
  | "7b"
  | "7h"
  | "7l"
  | "8a"
  | "8b"
  | "8h"
  | "8l"
  | "9a"
  | "9b"
  | "9h"
  | "9l"
  | "Aa"
  | "Ab"
  | "Ah"
  | "Al"
  | "Ka"
  | "Kb"
  | "Kh"
  | "Kl"
  | "Oa"
  | "Ob"
  | "Oh"
  | "Ol"
  | "Ta"
  | "Tb"
  | "Th"
  | "Tl"
  | "Ua"
  | "Ub"
  | "Uh"
  | "Ul";
export type Ending = "deserted" | "played" | "resigned";
export type OfferState = "begun" | "declined" | "lapsed" | "open" | "withdrawn";
export type EndReason =
  "abandoned" | "declined" | "lapsed" | "left_early" | "no_show" | "played" | "resigned" | "withdrawn";
export type RequestId = number | string;
export type LeftCause = "forgotten" | "freed" | "left";
export type CallKind = "begun" | "challenge" | "evening" | "opponent" | "rematch" | "search" | "turn";
export type ReasonKind =
  | "avoid_four"
  | "burn"
  | "collect"
  | "complete_four"
  | "counted"
  | "feed_partner"
  | "fewer_takers"
  | "guarded_lead"
  | "keep_pair"
  | "keep_points"
  | "keep_wild"
  | "last_trick"
  | "odds"
  | "partner_holds"
  | "press_on"
  | "safe_lead"
  | "take_by_rank"
  | "take_points"
  | "take_trick"
  | "turn_round"
  | "unguarded_lead";
export type PurposeKind =
  | "avoid_four"
  | "burn"
  | "cannot_take"
  | "collect"
  | "complete_four"
  | "feed_partner"
  | "give_points"
  | "give_to_keep"
  | "hold_back"
  | "keep_pair"
  | "keep_points"
  | "lead_backed"
  | "lead_bold"
  | "lead_cheap"
  | "lead_hardest"
  | "lead_pair"
  | "lead_plain"
  | "lead_safe"
  | "not_worth"
  | "only_points"
  | "partner_holds"
  | "press_on"
  | "take_for_good"
  | "take_last"
  | "take_over"
  | "take_points"
  | "take_trick"
  | "trust_partner"
  | "turn_round"
  | "win_now";
export type LessonStep = "last_trick" | "lead" | "let_go" | "pair" | "seven" | "take" | "turn";
export type RefusalReason =
  | "bad_message"
  | "bad_time"
  | "evening_full"
  | "evening_over"
  | "illegal_move"
  | "membership_unknown"
  | "no_spectators"
  | "no_such_evening"
  | "no_such_group"
  | "no_such_person"
  | "no_such_table"
  | "not_allowed"
  | "not_back_yet"
  | "not_host"
  | "not_member"
  | "not_seated"
  | "rate_limited"
  | "stale_version"
  | "still_queued"
  | "table_closed"
  | "table_full"
  | "too_few_people"
  | "too_many_evenings"
  | "too_many_sockets"
  | "too_many_spectators"
  | "too_many_tables"
  | "unauthorized"
  | "unavailable";

export interface Protocol {
  ClientMessage?: ClientMessage;
  ServerMessage?: ServerMessage;
  Answers?: Answers;
}
export interface MoveRequest {
  type: "move";
  table: string;
  version: number;
  move: Move;
  id?: number | string | null;
}
export interface ResignRequest {
  type: "resign";
  table: string;
  id?: number | string | null;
}
export interface ReplaceRequest {
  type: "replace";
  table: string;
  seat: number;
  id?: number | string | null;
}
export interface ConfigureRequest {
  type: "configure";
  table: string;
  players: 2 | 3 | 4;
  rules?: WantedRules | null;
  clock?: number | null;
  id?: number | string | null;
}
/**
 * A mistyped house rule is refused, not played as the default.
 */
export interface WantedRules {
  target?: number;
  turn?: "always" | "answered" | "final";
  burning?: "bonus" | "ends" | "off";
  deals?: number | null;
  three?: "alone" | "red_king";
}
export interface SwapRequest {
  type: "swap";
  table: string;
  /**
   * @minItems 2
   * @maxItems 2
   */
  seats: [number, number];
  id?: number | string | null;
}
export interface FreeRequest {
  type: "free";
  table: string;
  seat: number;
  id?: number | string | null;
}
export interface FillRequest {
  type: "fill";
  table: string;
  level?: Level;
  seat?: number | null;
  id?: number | string | null;
}
/**
 * Begin the match of a table that is `arranging`.
 */
export interface StartRequest {
  type: "start";
  table: string;
  id?: number | string | null;
}
export interface AllowSpectatorsRequest {
  type: "allow_spectators";
  table: string;
  allowed: boolean;
  id?: number | string | null;
}
/**
 * With `resume` it takes no new seat, and only returns to one's own.
 */
export interface JoinRequest {
  type: "join";
  table: string;
  resume?: boolean;
  id?: number | string | null;
}
/**
 * Watch a full table with no seat, until `unwatch`.
 */
export interface SpectateRequest {
  type: "spectate";
  table: string;
  id?: number | string | null;
}
export interface UnwatchRequest {
  type: "unwatch";
  table: string;
  id?: number | string | null;
}
export interface LeaveRequest {
  type: "leave";
  table: string;
  id?: number | string | null;
}
/**
 * Take a table off the player's list. One that is `at_stake` needs `resign`.
 */
export interface DismissRequest {
  type: "dismiss";
  table: string;
  resign?: boolean;
  id?: number | string | null;
}
/**
 * The player has read the result of this deal, and asks for the next.
 */
export interface ReadyRequest {
  type: "ready";
  table: string;
  deal: number;
  id?: number | string | null;
}
export interface RematchRequest {
  type: "rematch";
  table: string;
  id?: number | string | null;
}
/**
 * Give up the seat that this table keeps for the player.
 */
export interface DeclineRequest {
  type: "decline";
  table: string;
  id?: number | string | null;
}
export interface ReactRequest {
  type: "react";
  table: string;
  reaction: Reaction;
  id?: number | string | null;
}
export interface ShareRequest {
  type: "share";
  table: string;
  id?: number | string | null;
}
export interface SaltRequest {
  type: "salt";
  table: string;
  commitment: string;
  salt: string;
  id?: number | string | null;
}
export interface ProofRequest {
  type: "proof";
  table: string;
  deal: number;
  id?: number | string | null;
}
export interface ScoreSheetRequest {
  type: "score_sheet";
  table: string;
  id?: number | string | null;
}
export interface ListRequest {
  type: "list";
  id?: number | string | null;
}
/**
 * With `resume` it returns to such a table, if the player has one to themselves.
 */
export interface CreateRequest {
  type: "create";
  players: 2 | 3 | 4;
  rules?: WantedRules | null;
  clock?: number | null;
  computers?: Level[] | null;
  resume?: boolean;
  id?: number | string | null;
}
/**
 * Change the `pace` of this socket's `hello`, also at the tables that it shows.
 */
export interface PaceRequest {
  type: "pace";
  pace: "fast" | "usual";
  id?: number | string | null;
}
export interface QueueRequest {
  type: "queue";
  players: 2 | 3 | 4;
  people_only?: boolean;
  any_size?: boolean;
  keep?: boolean;
  ask_first?: boolean;
  id?: number | string | null;
}
export interface UnqueueRequest {
  type: "unqueue";
  id?: number | string | null;
}
export interface CrowdRequest {
  type: "crowd";
  id?: number | string | null;
}
/**
 * Call me when someone is looking. 0 ends it.
 */
export interface AlertRequest {
  type: "alert";
  minutes: number;
  id?: number | string | null;
}
/**
 * Play this game against the computers undisturbed.
 */
export interface StopOffersRequest {
  type: "stop_offers";
  id?: number | string | null;
}
export interface HelloRequest {
  type: "hello";
  protocol: 1;
  init_data?: string | null;
  guest?: string | null;
  language?: BotLanguage | null;
  salts?: boolean;
  pace?: "fast" | "usual" | null;
  announcements?: boolean;
  id?: number | string | null;
}
export interface PingRequest {
  type: "ping";
  id?: number | string | null;
}
export interface ProfileRequest {
  type: "profile";
  listed?: boolean | null;
  id?: number | string | null;
}
export interface LeaderboardRequest {
  type: "leaderboard";
  id?: number | string | null;
}
export interface ListingRequest {
  type: "listing";
  listed?: boolean | null;
  told?: boolean;
  id?: number | string | null;
}
export interface ExportRequest {
  type: "export";
  id?: number | string | null;
}
export interface ForgetRequest {
  type: "forget";
  id?: number | string | null;
}
/**
 * Asks for the next `names_changed`, and for that one only.
 */
export interface FollowNamesRequest {
  type: "follow_names";
  id?: number | string | null;
}
/**
 * A socket that has sent this is told of calls. One that never does counts as looked at.
 */
export interface LookingRequest {
  type: "looking";
  looking: boolean;
  id?: number | string | null;
}
/**
 * Say no to whoever asks.
 */
export interface DeclineCallRequest {
  type: "decline_call";
  subject: string;
  id?: number | string | null;
}
/**
 * Put the call away unanswered. The bot does not repeat it.
 */
export interface DismissCallRequest {
  type: "dismiss_call";
  subject: string;
  id?: number | string | null;
}
/**
 * What is left out stays as it is.
 */
export interface SettingsRequest {
  type: "settings";
  calls?: {
    [k: string]: boolean;
  };
  language?: BotLanguage | null;
  id?: number | string | null;
}
/**
 * With a `table` of the asker's, it leaves out those who have a seat there, taken or kept.
 */
export interface PeopleRequest {
  type: "people";
  table?: string | null;
  id?: number | string | null;
}
/**
 * Opens a table for two. With `table`, its host keeps a free seat there instead.
 */
export interface ChallengeRequest {
  type: "challenge";
  person: string | AtSeat;
  table?: string | null;
  id?: number | string | null;
}
/**
 * Whoever has this seat at a table where the asker has one too, taken or kept.
 */
export interface AtSeat {
  table: string;
  seat: number;
}
export interface BlockRequest {
  type: "block";
  person: string | AtSeat;
  id?: number | string | null;
}
export interface UnblockRequest {
  type: "unblock";
  person: string;
  id?: number | string | null;
}
/**
 * Puts someone's name before the owners. A board's `person` will do too.
 */
export interface ReportNameRequest {
  type: "report_name";
  person: string | AtSeat;
  id?: number | string | null;
}
export interface ReplayRequest {
  type: "replay";
  match: string;
  deal?: number;
  seat?: number | null;
  id?: number | string | null;
}
export interface ReviewRequest {
  type: "review";
  match: string;
  deal: number;
  seat: number;
  id?: number | string | null;
}
export interface TryAgainRequest {
  type: "try_again";
  match: string;
  deal: number;
  seat: number;
  move: number;
  id?: number | string | null;
}
export interface ReplayLinkRequest {
  type: "replay_link";
  match: string;
  id?: number | string | null;
}
export interface DownloadRequest {
  type: "download";
  match: string;
  id?: number | string | null;
}
export interface HintRequest {
  type: "hint";
  table: string;
  version: number;
  id?: number | string | null;
}
export interface DailyRequest {
  type: "daily";
  id?: number | string | null;
}
export interface DailyPlayRequest {
  type: "daily_play";
  day?: string | null;
  id?: number | string | null;
}
export interface DailyStandingsRequest {
  type: "daily_standings";
  group?: string | null;
  day?: string | null;
  id?: number | string | null;
}
export interface DailyShareRequest {
  type: "daily_share";
  id?: number | string | null;
}
export interface LadderRequest {
  type: "ladder";
  id?: number | string | null;
}
/**
 * Resume the player's ladder match, or else open one of this size on their step.
 */
export interface ClimbRequest {
  type: "climb";
  players: 2 | 3 | 4;
  id?: number | string | null;
}
/**
 * `group` is the token in the link under the group's /stats.
 */
export interface GroupPageRequest {
  type: "group_page";
  group: string;
  id?: number | string | null;
}
/**
 * Be shown it now and after every change, without joining.
 */
export interface EveningLookRequest {
  type: "evening_look";
  evening: string;
  id?: number | string | null;
}
export interface EveningUnwatchRequest {
  type: "evening_unwatch";
  evening: string;
  id?: number | string | null;
}
/**
 * Also the way back after a pause, an absence or leaving.
 */
export interface EveningJoinRequest {
  type: "evening_join";
  evening: string;
  id?: number | string | null;
}
/**
 * Sit out from the next round on. One's present table goes on.
 */
export interface EveningPauseRequest {
  type: "evening_pause";
  evening: string;
  id?: number | string | null;
}
/**
 * The computer finishes one's present table.
 */
export interface EveningLeaveRequest {
  type: "evening_leave";
  evening: string;
  id?: number | string | null;
}
/**
 * The whole form, while it is gathering. With no `rules`, those stay as they are.
 */
export interface EveningConfigureRequest {
  type: "evening_configure";
  evening: string;
  rounds?: number;
  deals?: number;
  clock?: number | null;
  table_size?: 2 | 4;
  rules?: WantedRules | null;
  starts_at?: number | null;
  id?: number | string | null;
}
/**
 * What is left out stays as it was configured.
 */
export interface EveningStartRequest {
  type: "evening_start";
  evening: string;
  rounds?: number | null;
  deals?: number | null;
  id?: number | string | null;
}
/**
 * No further round begins. Tables in play still finish and count.
 */
export interface EveningEndRequest {
  type: "evening_end";
  evening: string;
  id?: number | string | null;
}
export interface EveningShareRequest {
  type: "evening_share";
  evening: string;
  id?: number | string | null;
}
export interface EveningsRequest {
  type: "evenings";
  id?: number | string | null;
}
export interface EveningCreateRequest {
  type: "evening_create";
  rounds?: number;
  deals?: number;
  clock?: number | null;
  table_size?: 2 | 4;
  rules?: WantedRules | null;
  starts_at?: number | null;
  id?: number | string | null;
}
export interface LessonRequest {
  type: "lesson";
  /**
   * @maxItems 32
   */
  moves?: Move[];
  id?: number | string | null;
}
export interface AdminStatusRequest {
  type: "admin_status";
  id?: number | string | null;
}
export interface AdminCountsRequest {
  type: "admin_counts";
  days?: number;
  id?: number | string | null;
}
/**
 * It takes the place of any other. A language whose text is blank is left out.
 */
export interface AdminAnnounceRequest {
  type: "admin_announce";
  texts: {
    [k: string]: string;
  };
  minutes: number;
  id?: number | string | null;
}
export interface AdminUnannounceRequest {
  type: "admin_unannounce";
  id?: number | string | null;
}
export interface AdminErrorsRequest {
  type: "admin_errors";
  id?: number | string | null;
}
export interface AdminClearErrorRequest {
  type: "admin_clear_error";
  source: "phones" | "server";
  group: string;
  id?: number | string | null;
}
export interface AdminReportsRequest {
  type: "admin_reports";
  page?: number;
  id?: number | string | null;
}
/**
 * About a player who is reported, or on whom there is a decision.
 */
export interface AdminDecideRequest {
  type: "admin_decide";
  player: string;
  action: "dismiss" | "hide_name" | "keep_out" | "let_in" | "show_name";
  id?: number | string | null;
}
/**
 * All that one seat may know, sent after every change.
 */
export interface View {
  type: "table";
  table: string;
  version: number;
  phase: Phase;
  kind: Kind;
  rated: boolean;
  players: number;
  rules: Rules;
  clock: number | null;
  host: number | null;
  seats: (Occupant | null)[];
  score: number[];
  deal: Deal | null;
  ending: Ending | null;
  winners: number[];
  credited: number[];
  rematch: string | null;
  time_left: number | null;
  replace_in: number | null;
  commitment?: string;
  shuffling?: boolean;
  kept?: KeptFor[];
  not_coming?: NotComing[];
  is_rematch?: boolean;
  offer?: RematchOffer;
  cancellable?: boolean;
  cancel_in?: number;
  end_reason?: EndReason;
  ended_by?: number[];
  evening?: EveningRound;
  ladder?: LadderMatch;
  arranging?: boolean;
  spectators?: number;
  between?: Between;
  seat: number;
  hand: CardCode[];
  legal: Move[];
  invitation: string | null;
  no_spectators?: boolean;
  proof?: Proof;
  record?: {
    [k: string]: unknown;
  } | null;
  id?: RequestId;
}
/**
 * With `deals` the match lasts that many deals, and `target` is ignored.
 *
 * `three` is left out for `red_king`. Tables of two and four ignore it.
 */
export interface Rules {
  target: number;
  turn: "always" | "answered" | "final";
  burning: "bonus" | "ends" | "off";
  deals?: number;
  three?: "alone" | "red_king";
}
/**
 * With both `person` and `computer`, the computer stands in for that person.
 */
export interface Occupant {
  name: string;
  person: boolean;
  computer: Level | null;
  away: boolean;
  resigned: boolean;
  call?: CallState;
  forfeits?: boolean;
  guest?: number;
}
export interface Deal {
  number: number;
  leader: number;
  to_move: number | null;
  deciding: boolean;
  talon: number;
  hand_sizes: number[];
  points: number[];
  trick: Trick | null;
  tricks: number;
  last_trick: Trick | null;
  burns: Burn[];
  result: Result | null;
  solo: number | null;
  takers: CardCode[];
  side: number[];
  tally?: Tally;
}
/**
 * A trick, open or finished. The holder of a finished one has won it.
 */
export interface Trick {
  plays: Play[];
  holder: number;
  points: number;
}
export interface Play {
  seat: number;
  card: CardCode;
}
/**
 * Four of a kind, shown from a hand or fallen in a row within a trick.
 */
export interface Burn {
  seat: number;
  cards: CardCode[];
  from_hand: boolean;
}
/**
 * How a deal ended.
 */
export interface Result {
  reason: "all_points" | "every_trick" | "hand_burn" | "more_points" | "tie" | "trick_burn";
  winners: number[];
  game_points: number[];
}
/**
 * What a deal has brought, and why.
 */
export interface Tally {
  game_points: number[];
  awards: Award[];
  sides: SidePoints[];
}
/**
 * Game points that each of these seats scored.
 */
export interface Award {
  seats: number[];
  cause: "all_points" | "every_trick" | "hand_burn" | "level_points" | "more_points" | "most_points" | "trick_burn";
  game_points: number;
}
export interface SidePoints {
  seats: number[];
  points: number;
}
/**
 * An empty seat that only this person can take.
 */
export interface KeptFor {
  seat: number;
  name: string;
  call: CallState | null;
}
export interface NotComing {
  name: string;
  why: "declined" | "lapsed";
}
/**
 * The rematch of a finished table. The numbers are seats of the finished one.
 */
export interface RematchOffer {
  state: OfferState;
  by: number | null;
  waiting_for: number[];
  declined: number[];
  rated: boolean;
}
/**
 * The evening that a table belongs to. Tables store it too, so keep its names.
 */
export interface EveningRound {
  evening: string;
  round: number;
  rounds: number;
}
/**
 * The step on which all of the table's computers play.
 */
export interface LadderMatch {
  step: number;
  steps: number;
  best: number;
  next_step: number | null;
  next_best: number | null;
}
/**
 * How the wait for the next deal stands.
 */
export interface Between {
  ready: number[];
  deal_in: number | null;
}
/**
 * How a deal was shuffled. The tricks tell who drew when, so the deck leads to every hand.
 */
export interface Proof {
  seed: string;
  salts: string[];
  leader: number;
  tricks: Trick[];
}
/**
 * What may change at a table while its version stays.
 */
export interface Presence {
  type: "presence";
  table: string;
  away: boolean[];
  seats: (Occupant | null)[];
  time_left: number | null;
  replace_in: number | null;
  cancel_in?: number;
  spectators?: number;
  no_spectators?: boolean;
  between?: Between;
  id?: RequestId;
}
/**
 * What someone with no seat may know.
 */
export interface PublicView {
  type: "table";
  table: string;
  version: number;
  phase: Phase;
  kind: Kind;
  rated: boolean;
  players: number;
  rules: Rules;
  clock: number | null;
  host: number | null;
  seats: (Occupant | null)[];
  score: number[];
  deal: Deal | null;
  ending: Ending | null;
  winners: number[];
  credited: number[];
  rematch: string | null;
  time_left: number | null;
  replace_in: number | null;
  commitment?: string;
  shuffling?: boolean;
  kept?: KeptFor[];
  not_coming?: NotComing[];
  is_rematch?: boolean;
  offer?: RematchOffer;
  cancellable?: boolean;
  cancel_in?: number;
  end_reason?: EndReason;
  ended_by?: number[];
  evening?: EveningRound;
  ladder?: LadderMatch;
  arranging?: boolean;
  spectators?: number;
  between?: Between;
  seat: number | null;
  hand: CardCode[];
  legal: Move[];
  id?: RequestId;
}
/**
 * The answer to a request that has no other. It is sent only to one with an `id`.
 */
export interface Done {
  type: "done";
  id?: RequestId;
}
/**
 * The socket no longer shows this table. `freed` means that the host took the seat away.
 */
export interface Left {
  type: "left";
  table: string;
  cause: LeftCause | null;
  id?: RequestId;
}
export interface Share {
  type: "share";
  table: string;
  prepared: string | null;
  id?: RequestId;
}
export interface Salted {
  type: "salted";
  table: string;
  commitment: string;
  accepted: boolean;
  id?: RequestId;
}
export interface ProofAnswer {
  type: "proof";
  table: string;
  deal: number;
  proof: Proof | null;
  id?: RequestId;
}
export interface ScoreSheet {
  type: "score_sheet";
  table: string;
  deals: Tally[];
  id?: RequestId;
}
export interface Tables {
  type: "tables";
  tables: TableSummary[];
  queue: Queued | null;
  id?: RequestId;
}
export interface TableSummary {
  table: string;
  phase: Phase;
  kind: Kind;
  seat: number;
  seats: (Occupant | null)[];
  score: number[];
  on_turn: boolean;
  expected: boolean;
  rated: boolean;
  cancellable: boolean;
  kept: KeptFor[];
  paused: boolean;
  at_stake: boolean;
  ladder?: LadderMatch;
}
export interface Queued {
  type: "queued";
  players: number;
  people_only: boolean;
  waited: number;
  computers_in: number | null;
  any_size: boolean;
  asking: number;
  kept: boolean;
  first: boolean;
  id?: RequestId;
}
/**
 * The table exists, and the player still plays at it.
 */
export interface Matched {
  type: "matched";
  table: string;
  id?: RequestId;
}
export interface Unqueued {
  type: "unqueued";
  id?: RequestId;
}
/**
 * Nothing has changed: searching would resign this quick match, which the player has left.
 */
export interface WouldResign {
  type: "would_resign";
  table: string;
  rated: boolean;
  id?: RequestId;
}
/**
 * Who else is about. `waiting` and `findable` leave out the one who asks.
 */
export interface Crowd {
  type: "crowd";
  waiting: number;
  searchers: Searcher[];
  findable: number;
  playing: number;
  findable_at: string | null;
  alert: Alert | null;
  alert_calls: number;
  barred_for: number;
  kept_out: boolean;
  id?: RequestId;
}
export interface Searcher {
  name: string | null;
  players: number;
  any_size: boolean;
}
export interface Alert {
  ends_in: number;
  calls_left: number;
}
export interface Welcome {
  type: "welcome";
  tables: string[];
  name: string;
  owner?: boolean;
  id?: RequestId;
}
export interface Pong {
  type: "pong";
  id?: RequestId;
}
export interface Profile {
  type: "profile";
  name: string;
  rating: number | null;
  rank: number | null;
  listed: boolean;
  played: number;
  won: number;
  history: PastMatch[];
  ratings: RatingPoint[];
  name_hidden: boolean;
  kept_out: boolean;
  id?: RequestId;
}
export interface PastMatch {
  table: string;
  ended_at: number;
  kind: Kind;
  seat: number;
  seats: PastSeat[];
  score: number[];
  won: boolean;
  ending: Ending;
  rating_change: number | null;
  resigned: number[] | null;
  absent: number[] | null;
}
export interface PastSeat {
  name: string;
  computer: Level | null;
  person: string | null;
  guest: number | null;
}
export interface RatingPoint {
  at: number;
  rating: number;
}
export interface LeaderboardAnswer {
  type: "leaderboard";
  top: Standing[];
  id?: RequestId;
}
export interface Standing {
  rank: number;
  name: string;
  rating: number;
  you: boolean;
  person: string;
}
export interface Listing {
  type: "listing";
  listed: boolean;
  told: boolean;
  id?: RequestId;
}
export interface Export {
  type: "export";
  path: string;
  file_name: string;
  id?: RequestId;
}
export interface Forgotten {
  type: "forgotten";
  id?: RequestId;
}
/**
 * All the player's open calls, the latest first.
 */
export interface CallsAnswer {
  type: "calls";
  calls: Banner[];
  id?: RequestId;
}
export interface Banner {
  subject: string;
  kind: CallKind;
  opens: string;
  names: string[];
  players: number;
  rated: boolean;
  declinable: boolean;
  lapses_in: number;
}
export interface SettingsAnswer {
  type: "settings";
  calls: {
    [k: string]: boolean;
  };
  language: BotLanguage | null;
  reachable: boolean;
  id?: RequestId;
}
export interface People {
  type: "people";
  people: Person[];
  blocked: BlockedPerson[];
  id?: RequestId;
}
/**
 * `wins` and `losses` are the asker's. A match as partners adds only to `played`.
 */
export interface Person {
  person: string;
  name: string;
  wins: number;
  losses: number;
  played: number;
  last_played: number;
}
export interface BlockedPerson {
  person: string;
  name: string;
}
export interface ReplayAnswer {
  type: "replay";
  match: string;
  deal: number;
  seat: number;
  own_seat: number | null;
  ended_at: number;
  scores: number[][];
  shareable: boolean;
  steps: Step[];
  id?: RequestId;
}
/**
 * The position after a move, or before the first. `view` is what the seat knew then.
 */
export interface Step {
  move: Move | null;
  by: number | null;
  view: View;
  hands: CardCode[][];
}
/**
 * Sent at once, and then as the work goes on. `review` is null until all is judged.
 */
export interface ReviewAnswer {
  type: "review";
  match: string;
  deal: number;
  seat: number;
  done: number;
  total: number;
  review: Findings | null;
  id?: RequestId;
}
export interface Findings {
  decisions: Decision[];
  costliest: number[];
  outcome: number | null;
}
/**
 * The verdict on the move made in `steps[move]`. Values are margins of game points.
 */
export interface Decision {
  played: Move;
  best: Move;
  loss: number;
  noise: number;
  expected: number;
  after: number;
  mistake: boolean;
  reason: Reason | null;
  move: number;
}
export interface Reason {
  kind: ReasonKind;
  card: CardCode | null;
  points: number;
}
/**
 * The new table, whose views follow as after a `join`.
 */
export interface TryAgain {
  type: "try_again";
  table: string;
  id?: RequestId;
}
export interface ReplayLink {
  type: "replay_link";
  match: string;
  parameter: string;
  link: string | null;
  id?: RequestId;
}
export interface Download {
  type: "download";
  match: string;
  path: string;
  file_name: string;
  id?: RequestId;
}
/**
 * `purpose` is what `move` does. `avoid` and `reason` are null if no move is a mistake.
 */
export interface Hint {
  type: "hint";
  table: string;
  version: number;
  move: Move;
  reason: Reason | null;
  purpose: Purpose;
  avoid: Move | null;
  id?: RequestId;
}
export interface Purpose {
  kind: PurposeKind;
  card: CardCode | null;
  number: number;
}
export interface Progress {
  type: "daily";
  day: string;
  deals: Attempt[];
  score: Score | null;
  par: Score | null;
  streak: number;
  ends_in: number;
  link: string | null;
  yesterday: Yesterday | null;
  id?: RequestId;
}
/**
 * One that is `spent` was begun before its player was forgotten; `late` did not end in time.
 */
export interface Attempt {
  state: "forfeited" | "late" | "new" | "played" | "playing" | "spent";
  table: string | null;
  score: Score | null;
  par: Score | null;
}
export interface Score {
  margin: number;
  points: number;
}
export interface Yesterday {
  day: string;
  deals: Attempt[];
  score: Score | null;
  par: Score | null;
  closes_in: number;
}
export interface DailyTable {
  type: "daily_table";
  table: string;
  id?: RequestId;
}
export interface DailyStandings {
  type: "daily_standings";
  overall: Board;
  groups: GroupBoard[];
  id?: RequestId;
}
export interface Board {
  players: number;
  rows: Row[];
}
export interface Row {
  rank: number;
  name: string;
  score: Score;
  you: boolean;
  person: string;
}
export interface GroupBoard {
  players: number;
  rows: Row[];
  title: string;
}
export interface DailyShare {
  type: "daily_share";
  prepared: string | null;
  id?: RequestId;
}
export interface LadderAnswer {
  type: "ladder";
  step: number;
  best: number;
  steps: number;
  under_way: number | null;
  id?: RequestId;
}
export interface GroupPage {
  type: "group_page";
  title: string;
  season: GroupSeason;
  all_time: GroupRow[];
  champions: GroupSeason[];
  evenings: GroupEvening[];
  id?: RequestId;
}
/**
 * Its months are written as 2026-12, and lie in one year.
 */
export interface GroupSeason {
  first: string;
  last: string;
  rows: GroupRow[];
}
export interface GroupRow {
  rank: number;
  name: string | null;
  won: number;
  played: number;
  you: boolean;
}
export interface GroupEvening {
  day: string;
  players: number;
  rounds: number;
  podium: PodiumPlace[];
}
export interface PodiumPlace {
  rank: number;
  name: string | null;
  score: number;
  you: boolean;
}
export interface EveningAnswer {
  type: "evening";
  evening: string;
  phase: "finished" | "gathering" | "playing";
  round: number;
  table: string | null;
  standings: EveningStanding[];
  revision: number;
  title: string;
  rounds: number;
  deals: number;
  clock: number | null;
  table_size: 2 | 4;
  rules: Rules;
  minutes: number;
  starts_at: number | null;
  starts_in: number | null;
  ends_in: number | null;
  ending: "ended" | "lapsed" | "played" | "too_few" | null;
  you: "absent" | "in" | "left" | "paused" | null;
  organiser: number | null;
  yours: boolean;
  tables: EveningTable[];
  link: string | null;
  id?: RequestId;
}
export interface EveningStanding {
  name: string;
  score: number;
  you: boolean;
  rank: number;
  number: number;
  state: "absent" | "in" | "left" | "paused";
  forgotten: boolean;
  rounds: (number | null)[];
  played: number;
}
export interface EveningTable {
  table: string;
  members: number[];
  playing: boolean;
  points: number[] | null;
}
export interface EveningShare {
  type: "evening_share";
  evening: string;
  prepared: string | null;
  id?: RequestId;
}
/**
 * The unfinished evenings that one is in or runs, those in play first.
 */
export interface EveningsAnswer {
  type: "evenings";
  evenings: EveningSummary[];
  id?: RequestId;
}
export interface EveningSummary {
  evening: string;
  phase: "finished" | "gathering" | "playing";
  title: string;
  round: number;
  rounds: number;
  members: number;
  you: "absent" | "in" | "left" | "paused" | null;
  table: string | null;
  starts_at: number | null;
}
export interface LessonAnswer {
  type: "lesson";
  moves: Move[];
  declined: Move | null;
  step: LessonStep | null;
  steps: number;
  wanted: Move[];
  views: View[];
  id?: RequestId;
}
export interface AdminStatus {
  type: "admin_status";
  online: number;
  playing: number;
  searching: number;
  outbox: OutboxDepth | null;
  failed_jobs: FailedJobs[];
  failed_days: number;
  id?: RequestId;
}
export interface OutboxDepth {
  messages: number;
  chats: number;
}
/**
 * Jobs that were given up for the same reason.
 */
export interface FailedJobs {
  kind: string;
  handler: string;
  error: string;
  count: number;
  last_at: number;
}
export interface AdminCounts {
  type: "admin_counts";
  days: DayCounts[];
  id?: RequestId;
}
export interface DayCounts {
  day: string;
  newcomers: number;
  regulars: number;
  came_back: number;
  with_people: number;
  with_computers: number;
  searches: number;
  found: number;
}
export interface Announcement {
  type: "announcement";
  current: Announced | null;
  id?: RequestId;
}
export interface Announced {
  posted_at: number;
  texts: {
    [k: string]: string;
  };
  lapses_in: number;
}
export interface AdminErrors {
  type: "admin_errors";
  groups: ErrorGroup[];
  days: number;
  id?: RequestId;
}
export interface ErrorGroup {
  id: string;
  source: "phones" | "server";
  kind: string;
  message: string;
  places: string[];
  excerpt: string;
  count: number;
  first_at: number;
  last_at: number;
  sightings: Sighting[];
}
/**
 * How often an error was seen in one release on one platform.
 */
export interface Sighting {
  release: string;
  current: boolean;
  platform: string;
  count: number;
}
export interface AdminReports {
  type: "admin_reports";
  reported: Case[];
  reported_in_all: number;
  restricted: Case[];
  page: number;
  pages: number;
  log: LoggedDecision[];
  id?: RequestId;
}
/**
 * One player who is reported or restricted.
 */
export interface Case {
  player: string;
  name: string | null;
  reported: ReportedName[];
  name_hidden: boolean;
  kept_out: boolean;
  until: number | null;
}
export interface ReportedName {
  name: string;
  reports: number;
  last_at: number;
}
export interface LoggedDecision {
  at: number;
  action: "dismiss" | "hide_name" | "keep_out" | "let_in" | "show_name";
  player: string;
  name: string | null;
  owner: string | null;
}
export interface Reacted {
  type: "reaction";
  table: string;
  seat: number;
  reaction: Reaction;
  id?: RequestId;
}
export interface Rated {
  type: "rated";
  table: string;
  rating: number;
  change: number;
  id?: RequestId;
}
/**
 * Someone was forgotten or restricted, so a list on the screen may still name them.
 */
export interface NamesChanged {
  type: "names_changed";
  id?: RequestId;
}
/**
 * `reason` is stable, and `detail` is English for a developer.
 */
export interface Refusal {
  type: "error";
  reason: RefusalReason;
  detail: string;
  table?: string;
  expired?: boolean;
  /**
   * @minItems 3
   * @maxItems 3
   */
  review?: [string, number, number];
  barred_for?: number;
  kept_out?: boolean;
  id?: RequestId;
}
/**
 * What answers each type of request, unless it is refused.
 */
export interface Answers {
  move: View;
  resign: View | Presence;
  replace: View | Presence;
  configure: View;
  swap: View;
  free: View;
  fill: View;
  start: View;
  allow_spectators: View | Presence;
  join: View;
  spectate: PublicView;
  unwatch: Done;
  leave: Left;
  dismiss: Done;
  ready: Done;
  rematch: View;
  decline: Done;
  react: Done;
  share: Share;
  salt: Salted;
  proof: ProofAnswer;
  score_sheet: ScoreSheet;
  list: Tables;
  create: View;
  pace: Done;
  queue: Queued | Matched | Unqueued | WouldResign;
  unqueue: Queued | Matched | Unqueued;
  crowd: Crowd;
  alert: Crowd;
  stop_offers: Crowd;
  hello: Welcome;
  ping: Pong;
  profile: Profile;
  leaderboard: LeaderboardAnswer;
  listing: Listing;
  export: Export;
  forget: Forgotten;
  follow_names: Done;
  looking: CallsAnswer;
  decline_call: CallsAnswer;
  dismiss_call: CallsAnswer;
  settings: SettingsAnswer;
  people: People;
  challenge: View;
  block: People;
  unblock: People;
  report_name: Done;
  replay: ReplayAnswer;
  review: ReviewAnswer;
  try_again: TryAgain;
  replay_link: ReplayLink;
  download: Download;
  hint: Hint;
  daily: Progress;
  daily_play: DailyTable;
  daily_standings: DailyStandings;
  daily_share: DailyShare;
  ladder: LadderAnswer;
  climb: View;
  group_page: GroupPage;
  evening_look: EveningAnswer;
  evening_unwatch: Done;
  evening_join: EveningAnswer;
  evening_pause: EveningAnswer;
  evening_leave: EveningAnswer;
  evening_configure: EveningAnswer;
  evening_start: EveningAnswer;
  evening_end: EveningAnswer;
  evening_share: EveningShare;
  evenings: EveningsAnswer;
  evening_create: EveningAnswer;
  lesson: LessonAnswer;
  admin_status: AdminStatus;
  admin_counts: AdminCounts;
  admin_announce: Announcement;
  admin_unannounce: Announcement;
  admin_errors: AdminErrors;
  admin_clear_error: AdminErrors;
  admin_reports: AdminReports;
  admin_decide: Done;
}
