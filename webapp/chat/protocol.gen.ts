// Generated from app/sedma/demo/chat/protocol.py by scripts/protocol.py. Do not edit.

export type ClientMessage =
  | Say
  | Pick
  | Share
  | AllowWriting
  | Block
  | SetLanguage
  | SelfPlay
  | BringRegular
  | Press
  | InlineQuery
  | ReadPrepared
  | Launch;
export type Language = "cs" | "de" | "en" | "sk";
export type ServerMessage =
  Done | Pressed | InlineResults | Prepared | Launched | OpenChat | OpenPage | Draft | State | Refusal;
export type RequestId = number | string;
export type Style = "bold" | "code" | "italic" | "pre" | "quote" | "spoiler" | "strike" | "underline";
export type Reason =
  "bad_message" | "blocked" | "expired" | "no_answer" | "not_allowed" | "not_found" | "outside" | "rate_limited";

export interface Protocol {
  ClientMessage?: ClientMessage;
  ServerMessage?: ServerMessage;
  Answers?: Answers;
}
/**
 * Commands, links and @usernames in the text are found without being listed.
 */
export interface Say {
  type: "say";
  chat: number;
  text: string;
  reply_to?: number | null;
  /**
   * @maxItems 50
   */
  mentions?: Mention[];
  id?: number | string | null;
  person: number;
}
/**
 * Of someone picked by name. It counts UTF-16 units, as JavaScript does.
 */
export interface Mention {
  offset: number;
  length: number;
  person: number;
}
export interface Pick {
  type: "pick";
  chat: number;
  query_id: string;
  result: string;
  id?: number | string | null;
  person: number;
}
export interface Share {
  type: "share";
  chat: number;
  prepared: string;
  id?: number | string | null;
  person: number;
}
export interface AllowWriting {
  type: "allow_writing";
  id?: number | string | null;
  person: number;
}
export interface Block {
  type: "block";
  blocked: boolean;
  id?: number | string | null;
  person: number;
}
export interface SetLanguage {
  type: "set_language";
  language: Language;
  id?: number | string | null;
  person: number;
}
export interface SelfPlay {
  type: "self_play";
  on: boolean;
  id?: number | string | null;
  person: number;
}
/**
 * One more made-up person joins the group, and plays by themselves.
 */
export interface BringRegular {
  type: "bring_regular";
  id?: number | string | null;
  person: number;
}
export interface Press {
  type: "press";
  chat: number;
  message: number;
  data: string;
  id?: number | string | null;
  person: number;
}
export interface InlineQuery {
  type: "inline_query";
  chat: number;
  query: string;
  id?: number | string | null;
  person: number;
}
export interface ReadPrepared {
  type: "read_prepared";
  prepared: string;
  id?: number | string | null;
  person: number;
}
/**
 * Follow a link, a `web_app` button or the menu button, from `chat`.
 *
 * Opening the Mini App ends the person's self-play.
 */
export interface Launch {
  type: "launch";
  chat: number;
  source: "link" | "menu" | "web_app";
  url?: string;
  id?: number | string | null;
  person: number;
}
/**
 * The answer to a request that has no other. It is sent only to one with an `id`.
 */
export interface Done {
  type: "done";
  id?: RequestId;
}
/**
 * A toast, or with `alert` a box to dismiss. An empty text shows nothing.
 */
export interface Pressed {
  type: "pressed";
  text: string;
  alert: boolean;
  url: string | null;
  id?: RequestId;
}
export interface InlineResults {
  type: "inline_results";
  query_id: string;
  results: InlineResult[];
  button: Button | null;
  id?: RequestId;
}
export interface InlineResult {
  id: string;
  title: string;
  description: string;
  spans: Span[];
  buttons: Button[][];
}
/**
 * A run of plain text. `url`, `person` or `command` makes it something to tap.
 */
export interface Span {
  text: string;
  styles: Style[];
  url: string | null;
  person: number | null;
  command: string | null;
}
/**
 * `value` is for `press` if the kind is `callback`, and for `launch` if `url` or `web_app`.
 *
 * Otherwise it is the text to copy, or the inline query to begin in a chosen chat or here.
 */
export interface Button {
  text: string;
  kind: "callback" | "copy" | "inline" | "inline_here" | "url" | "web_app";
  value: string;
}
export interface Prepared {
  type: "prepared";
  result: InlineResult;
  chats: number[];
  id?: RequestId;
}
/**
 * Open the Mini App at `path` on this server, with `init_data` in the hash.
 */
export interface Launched {
  type: "launched";
  path: string;
  init_data: string;
  id?: RequestId;
}
/**
 * The link leads to the chat with the bot, where Start would say `text`.
 */
export interface OpenChat {
  type: "open_chat";
  chat: number;
  text: string | null;
  id?: RequestId;
}
/**
 * The link leads to a page of this server, which opens beside the chat.
 */
export interface OpenPage {
  type: "open_page";
  path: string;
  id?: RequestId;
}
/**
 * The link asks for a chat, and puts this in its text box.
 */
export interface Draft {
  type: "draft";
  text: string;
  id?: RequestId;
}
export interface State {
  type: "state";
  run: string;
  bot: Bot;
  public_url: string;
  people: Person[];
  yet_to_come: number;
  chats: Chat[];
  id?: RequestId;
}
export interface Bot {
  id: number;
  name: string;
  username: string;
}
export interface Person {
  id: number;
  name: string;
  username: string | null;
  language: Language;
  started: boolean;
  may_write: boolean;
  blocked: boolean;
  self_playing: boolean;
  commands: Command[];
  menu_button: MenuButton | null;
  bot_description: string;
}
export interface Command {
  command: string;
  description: string;
}
export interface MenuButton {
  text: string;
  url: string;
}
/**
 * A private chat has its person's id, and the bot's name for a title.
 */
export interface Chat {
  id: number;
  kind: "group" | "private";
  title: string;
  members: number[];
  messages: ChatMessage[];
}
export interface ChatMessage {
  id: number;
  sender: number;
  via_bot: boolean;
  date: number;
  edited: boolean;
  reply_to: number | null;
  service: "write_access_allowed" | null;
  photo: Photo | null;
  spans: Span[];
  buttons: Button[][];
}
export interface Photo {
  path: string;
  width: number;
  height: number;
}
/**
 * `detail` is English for a developer.
 */
export interface Refusal {
  type: "error";
  reason: Reason;
  detail: string;
  id?: RequestId;
}
/**
 * What answers each type of request, unless it is refused.
 */
export interface Answers {
  say: Done;
  pick: Done;
  share: Done;
  allow_writing: Done;
  block: Done;
  set_language: Done;
  self_play: Done;
  bring_regular: Done;
  press: Pressed;
  inline_query: InlineResults;
  read_prepared: Prepared;
  launch: Launched | OpenChat | OpenPage | Draft;
}
