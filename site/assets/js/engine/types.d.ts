// Generated from the engine's Python by `python -m tests.bridge.declarations`. Do not edit.

/** A document that a schema describes, or data that a script only passes on. */
export type Json = Record<string, any>;

/** What each operation takes. */
export interface Requests {
  "book.change": {
    ruleset: string;
    settings: Json;
    changes: Json;
    printed: Json;
    lang?: string;
  };
  "book.stat_blocks": {
    ruleset: string;
    settings: Json;
    printed: Json;
    lang?: string;
  };
  "builder.preview": {
    encounter: Json;
    lang?: string;
  };
  "effects.check": {
    ruleset: string;
    effects: Json[];
    lang?: string;
  };
  "effects.kit": {
    ruleset: string;
    lang?: string;
  };
  "effects.odds": {
    fight: SavedFight;
    effect: Json;
    targets: number[];
    lang?: string;
    by?: number | null;
  };
  "effects.offered": {
    fight: SavedFight;
    lang?: string;
  };
  "example.creature": {
    fighter: string;
    example: Json;
    lang?: string;
    values?: Json;
    creatures?: Record<string, Json | string>;
    settings?: Record<string, string>;
    seed?: number;
  };
  "example.handover": {
    example: Json;
    lang?: string;
    values?: Json;
    creatures?: Record<string, Json | string>;
    settings?: Record<string, string>;
    seed?: number;
  };
  "example.odds": {
    seconds?: number;
    example: Json;
    lang?: string;
    values?: Json;
    creatures?: Record<string, Json | string>;
    settings?: Record<string, string>;
    seed?: number;
  };
  "example.run": {
    example: Json;
    lang?: string;
    values?: Json;
    creatures?: Record<string, Json | string>;
    settings?: Record<string, string>;
    seed?: number;
  };
  "fight_odds.begin": {
    checked?: boolean;
    question: "odds" | "simulate" | "advice" | "sweep" | "fair" | "danger" | "make";
    encounter: Json;
    lang?: string;
    settings?: Json;
    fights?: number | null;
    seed?: number | null;
    side?: number;
    best_foe?: boolean;
    path?: string;
    values?: any[];
    lenient?: boolean;
    fighter?: string | number;
    party?: string;
    goal?: "easy" | "hard" | "deadly";
  };
  "fight_odds.cancel": {
    job: number;
    lang?: string;
  };
  "fight_odds.play": {
    lot: string;
    lang?: string;
  };
  "fight_odds.resume": {
    job: number;
    played?: string[];
    wanted?: number;
    lang?: string;
  };
  "fight_odds.variables": {
    encounter: Json;
    lang?: string;
    settings?: Json | null;
  };
  "files.correct": {
    document: Json;
    guesses: GuessView[];
    guess: number;
    choice: number;
    lang?: string;
  };
  "files.export": {
    documents: (Json | string)[];
    target: string;
    lang?: string;
    settings?: Json | null;
  };
  "files.read": {
    lang?: string;
    text?: string | null;
    base64?: string | null;
    file?: string;
    ruleset?: string | null;
    settings?: Json | null;
  };
  "files.review": {
    lang?: string;
    text?: string | null;
    base64?: string | null;
    file?: string;
    ruleset?: string | null;
    settings?: Json | null;
  };
  "files.targets": {
    lang?: string;
    ruleset?: string | null;
    kind?: string | null;
  };
  "files.texts": {
    documents: (Json | string)[];
    target: string;
    lang?: string;
    settings?: Json | null;
  };
  "foundry.fit_tokens": {
    owners: TokenOwner[];
    lang?: string;
  };
  "foundry.mark": {
    actor: Json;
    settings: Json;
    icons: Record<string, boolean>;
    lang?: string;
  };
  "foundry.read_files": {
    files: EncodedFile[];
    lang?: string;
    settings?: Json | null;
  };
  "foundry.read_scene": {
    tokens: SceneToken[];
    scene: SceneSize;
    settings: Json;
    fight?: Checkpoint | null;
    instigator?: string | null;
    loose?: boolean;
    hidden?: string[];
    lang?: string;
  };
  "foundry.reply": {
    fight: Checkpoint;
    reply: Json;
    lang?: string;
    loose?: boolean;
    hidden?: string[];
  };
  "foundry.rest": {
    actors: Json[];
    settings: Json;
    lang?: string;
  };
  "foundry.rulebook": {
    ruleset: string;
    settings: Json;
    lang?: string;
  };
  "foundry.running_effects": {
    fight: Checkpoint;
    token: string;
    lang?: string;
  };
  "foundry.sheet": {
    actor: Json;
    settings: Json;
    lang?: string;
    edit?: Json | null;
  };
  "foundry.shortcuts": {
    actor: Json;
    settings: Json;
    lang?: string;
  };
  "library.catalogue": {
    lang?: string;
    ruleset?: string | null;
    settings?: Json | null;
    own?: Record<string, Json> | null;
  };
  "library.check": {
    creature: Json;
    lang?: string;
    settings?: Json | null;
  };
  "library.index": {
    lang?: string;
    ruleset?: string | null;
    kind?: string | null;
  };
  "library.schema": {
    ruleset: string;
    kind?: "creature" | "fighter";
    lang?: string;
  };
  "maps.read": {
    base64: string;
    file: string;
    lang?: string;
    square?: number | null;
  };
  "maps.trail": {
    fight: SavedFight;
    who: number;
    to: Json;
    lang?: string;
  };
  "party.after": {
    party: Json;
    fight: SavedFight;
    lang?: string;
  };
  "party.catch_up": {
    party: Json;
    fight: SavedFight;
    lang?: string;
  };
  "party.correct": {
    party: Json;
    who: string;
    key: string[];
    value: any;
    settings?: Json | null;
    lang?: string;
  };
  "party.meet": {
    encounter: Json | string;
    party: Json;
    lang?: string;
  };
  "party.of_documents": {
    documents: Json[];
    name: string;
    lang?: string;
  };
  "party.of_fight": {
    fight: SavedFight;
    name: string;
    lang?: string;
  };
  "party.rest": {
    party: Json;
    amounts: Record<string, number | null>;
    who?: string[] | null;
    settings?: Json | null;
    lang?: string;
  };
  "party.show": {
    party: Json;
    lang?: string;
    settings?: Json | null;
  };
  "party.whole": {
    party: Json;
    lang?: string;
    settings?: Json | null;
  };
  "rules.check": {
    ruleset: string;
    settings: Json;
    lang?: string;
  };
  "rules.differences": {
    ruleset: string;
    settings: Json;
    lang?: string;
  };
  "rules.read": {
    text?: string | null;
    base64?: string | null;
    file?: string;
    ruleset?: string | null;
    lang?: string;
  };
  "rules.settings": {
    ruleset: string;
    lang?: string;
  };
  "rules.write": {
    ruleset: string;
    settings: Json;
    name?: string;
    lang?: string;
  };
  "table.adopt": {
    fight: SavedFight;
    at?: number | null;
    lang?: string;
  };
  "table.games": {
    lang?: string;
    ruleset?: string | null;
  };
  "table.glimpse": {
    fight: SavedFight;
    lang?: string;
  };
  "table.lineup": {
    encounter: Json | string;
    lang?: string;
  };
  "table.odds": {
    fight: SavedFight;
    action: Json;
    lang?: string;
    budget?: number | null;
  };
  "table.play": {
    fight: SavedFight;
    reply: Json;
    lang?: string;
    veiled?: boolean;
  };
  "table.read": {
    lang?: string;
    text?: string | null;
    base64?: string | null;
    file?: string;
  };
  "table.report": {
    fight: SavedFight;
    lang?: string;
    veiled?: boolean;
  };
  "table.sheet": {
    fight: SavedFight;
    who: number;
    lang?: string;
  };
  "table.show": {
    fight: SavedFight;
    lang?: string;
    since?: number;
    veiled?: boolean;
    move?: "undo" | "redo" | null;
  };
  "table.start": {
    encounter: Json;
    party: string[];
    dice: "rolled" | "party" | "typed";
    lang?: string;
  };
  "table.state": {
    fight: SavedFight;
    who: number;
    lang?: string;
  };
  "tokens.pack": {
    planned: PlannedToken[];
    painted: (string | null)[];
    lang?: string;
  };
  "tokens.plan": {
    documents: (Json | string)[];
    lang?: string;
  };
}

/** What each operation gives. */
export interface Results {
  "book.change": ChangedBook;
  "book.stat_blocks": Record<string, RuledBlock>;
  "builder.preview": Preview;
  "effects.check": ProblemView[];
  "effects.kit": EffectKit;
  "effects.odds": TargetOdds[] | null;
  "effects.offered": EffectsAtHand;
  "example.creature": Json;
  "example.handover": Handover;
  "example.odds": (ScriptOdds | DuelOdds | null)[];
  "example.run": ExampleResult;
  "fight_odds.begin": JobProgress | JobResult;
  "fight_odds.cancel": null;
  "fight_odds.play": string;
  "fight_odds.resume": JobProgress | JobResult;
  "fight_odds.variables": Variable[];
  "files.correct": Corrected;
  "files.export": Download;
  "files.read": FileReading;
  "files.review": Review;
  "files.targets": ExportTarget[];
  "files.texts": PastedText[];
  "foundry.fit_tokens": (FittedTokens | null)[];
  "foundry.mark": ActorUpdate;
  "foundry.read_files": ReadFiles;
  "foundry.read_scene": Moment;
  "foundry.reply": Moment;
  "foundry.rest": (ActorUpdate | null)[];
  "foundry.rulebook": Book;
  "foundry.running_effects": string[];
  "foundry.sheet": ActorSheet;
  "foundry.shortcuts": Shortcuts;
  "library.catalogue": Catalogue;
  "library.check": CheckedCreature;
  "library.index": LibraryIndex;
  "library.schema": Json;
  "maps.read": OpenedMap;
  "maps.trail": PointView[];
  "party.after": Json;
  "party.catch_up": CatchingUp;
  "party.correct": Json;
  "party.meet": Meeting;
  "party.of_documents": Json | null;
  "party.of_fight": Json;
  "party.rest": Json;
  "party.show": PartyView;
  "party.whole": Json;
  "rules.check": Record<string, string>;
  "rules.differences": Difference[];
  "rules.read": TableRules;
  "rules.settings": SettingView[];
  "rules.write": Download;
  "table.adopt": SavedFight;
  "table.games": GameView[];
  "table.glimpse": Glimpse;
  "table.lineup": Json;
  "table.odds": ActionOddsView;
  "table.play": Played;
  "table.read": OpenedFight | FileReading;
  "table.report": string;
  "table.sheet": SheetView;
  "table.show": Shown;
  "table.start": SavedFight;
  "table.state": Json;
  "tokens.pack": Download;
  "tokens.plan": TokenPlan;
}

/** `fighters` are those who may be hurt, and `text` sums it all up in one line. */
export type ActionOddsView = {
  marks: MarkOdds[];
  fighters: HarmOdds[];
  text: string;
};

/** It has the rest only if there are no `problems`. */
export type ActorSheet = {
  creature: Json;
  problems: ProblemView[];
  state?: StateForm;
  sheet?: SheetView;
  fighters?: FighterView[];
  update?: ActorUpdate;
};

/** What an actor is to hold: its `system`, and whether each of these `statuses` is on. */
export type ActorUpdate = {
  system: Json;
  statuses: Record<string, boolean>;
};

export type Adjustment = {
  who: number;
  value: number;
  reason: string;
  roll: string;
  lasting: boolean;
};

export type AdviceView = BestPlayView | RankingView;

export type Answer = OddsView | BestPlayView | RankingView | SweepView | ReadingView | SizingView;

export type AreaView = {
  x: number;
  y: number;
  width: number;
  height: number;
  terrain: string;
  name?: string;
};

/** A roll needs dice of these `sides`, which are `more` if some of its dice are cast already. */
export type Awaited = {
  type: "turn" | "choice" | "roll" | "nothing";
  token: string;
  sides: number[];
  more: boolean;
};

export type BestPlayView = {
  side: number;
  sides: string[];
  method: string;
  summary: string[];
  gain: number;
  habits: Habit[];
  exact: true;
  cases: PlayCase[];
  choices: TopicAdvice[];
  situations: Situation[];
};

/** A member, or the mount of the member `rider`. */
export type BodyView = {
  id: string;
  name: string;
  rider: string;
  face: Face;
  wounds: number;
  max_wounds: number;
  out: string;
  out_text: string;
  tallies: Tally[];
};

/** `values` are the settings in force, but for the tables. */
export type Book = {
  values: Record<string, string>;
  figures: Record<string, BookFigure>;
  tables: Record<string, BookTable>;
};

/** It may show a `setting`, or the `row` and `column` of a table setting. */
export type BookCell = {
  text: string;
  whose?: "author" | "table" | "reader";
  title?: string;
  setting?: string;
  row?: number;
  column?: string;
};

/** `plural` is the place of the unit's form that agrees with it. `title` says what and whose it is. */
export type BookFigure = {
  text: string;
  plain: string;
  signed: string;
  padded: string;
  plural: number;
  whose: "author" | "table" | "reader";
  title: string;
};

/** `setting` is the table setting that it shows, if any. */
export type BookTable = {
  setting: string;
  headers: string[];
  rows: BookCell[][];
};

/** Who wins. Each of `intervals` holds the true chance of that win 95 times in 100. `undecided` is the part of `draw` in which only the tactics get nowhere. */
export type BriefOdds = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
};

/** A test has a `target`, and once rolled its `verdict`. A sum, once rolled, has its `total`. `type` is test, sum, chart or a game's own. */
export type BriefRoll = {
  type: string;
  label: string;
  faces: number[];
  sides: number[];
  dice: string;
  parts: RollPart[];
  target?: number;
  passed?: boolean;
  critical?: boolean;
  verdict?: string;
  total?: number;
};

export type Catalogue = {
  rulesets: Record<string, string>;
  lists: CatalogueList[];
};

/** `tags` are by an id that has no language, and `cells` by column. With `problems` it has no cells. */
export type CatalogueEntry = {
  id: string;
  name: string;
  keywords: string;
  tags: Record<string, string>;
  cells: Record<string, CellView>;
  problems: string[];
};

/** `listed` are the columns to show, as far as there is room. */
export type CatalogueList = {
  ruleset: string;
  kind: string;
  columns: Column[];
  listed: string[];
  entries: CatalogueEntry[];
};

/** `replies` are for `table.play`. Nothing has happened to the party in a fight that is `untouched`. */
export type CatchingUp = {
  replies: Json[];
  untouched: boolean;
};

/** It sorts by `number`, or else by `text`. `choices` are its values, by an id that has no language. Where a table's rules have `changed` it, that names the author's figure. */
export type CellView = {
  text: string;
  number?: number;
  choices?: Record<string, string>;
  changed?: string;
};

/** `books` are by language. */
export type ChangedBook = {
  settings: Record<string, string>;
  books: Record<string, Book>;
};

export type CheckedCreature = {
  problems: ProblemView[];
  sheet: SheetView | null;
};

/** All that it takes to go on from one moment: the roster in force, and a whole snapshot. */
export type Checkpoint = {
  roster: Roster;
  snapshot: Json;
};

export type ChoiceQuestion = {
  type: "choice";
  who: number;
  topic: string;
  rule: string;
  text: string;
  offers: OfferView[];
  suggested?: Json;
};

/** `value` goes in the guess's place or, if there is a path `into`, moves there. */
export type ChoiceView = {
  label: string;
  value: any;
  into: (string | number)[];
};

/** `label` heads it and `title` names it in full. A `choice` is filtered by value, a `number` by range. */
export type Column = {
  key: string;
  label: string;
  title: string;
  type: "number" | "choice";
};

export type ColumnView = {
  name: string;
  label: string;
  kind: "choice" | "number" | "dice" | "table" | "flag" | "text";
  wanted: string;
  options: OptionView[];
  optional: boolean;
  range?: RangeView;
};

export type Corrected = {
  kind: string;
  document: Json;
  guesses: GuessView[];
  problems: ProblemView[];
};

export type DangerIntervals = {
  down: [number, number];
  death: [number, number];
};

/** A setting that is not the author's. A table has the `rows` that differ, under their `headers`. */
export type Difference = {
  name: string;
  label: string;
  group: string;
  rules: string[];
  text: string;
  authors: string;
  headers: string[];
  rows: string[][];
};

/** It has `text` or, for a picture or a zip, `base64`. `notes` say what the target cannot hold. */
export type Download = {
  name: string;
  type: string;
  notes: string[];
  text?: string;
  base64?: string;
};

export type DuelOdds = {
  line: string[];
  sides: string[];
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
};

/** `schema` is that of an object with a list of `effects`. */
export type EffectKit = {
  schema: Json;
  ready: EffectView[];
};

/** `effect` is as a file has it, and `text` says what it does. */
export type EffectView = {
  effect: Json;
  text: string;
};

/** `targets` are those on whom an effect can be laid, and `stats` what can be tested. */
export type EffectsAtHand = {
  effects: OfferedEffect[];
  running: RunningEffect[];
  targets: number[];
  stats: OptionView[];
};

export type EncodedFile = {
  file: string;
  base64: string;
};

export type EndQuestion = {
  type: "end";
  winner: string | null;
  reason: string;
  text: string;
};

/** The `example` as the build prepared it, and the reader's changes. `values` are by their inputs' paths, `creatures` (whole, or the library's ids) replace fighters by id, and `seed` the printed dice. */
export type ExampleRequest = {
  example: Json;
  lang: string;
  values?: Json;
  creatures?: Record<string, Json | string>;
  settings?: Record<string, string>;
  seed?: number;
};

export type ExampleResult = {
  run: RunView;
  inputs: InputView[];
  compare?: RunView | RefusedRun;
};

export type ExportTarget = {
  id: string;
  label: string;
  hint: string;
  ruleset: string | null;
  kinds: string[];
  page: string;
  pasted: boolean;
};

/** A token `squares` wide. It shows a `picture` (in a fight, by `picture_key`), else the `emblem`. */
export type Face = {
  emblem: string;
  squares: number;
  picture?: string;
  picture_key?: string;
};

export type FieldView = {
  value: any;
  label: string;
  name: string;
  type: "number" | "flag" | "text" | "pick" | "picks" | "place";
  options: OptionView[];
  low: number;
  high: number;
};

/** `halted` says why play cannot go on from here. */
export type FightView = {
  settings: Record<string, string>;
  round: number;
  order: number[];
  waiting: number[];
  acting: number | null;
  map: MapView | null;
  fighters: FighterView[];
  question: ChoiceQuestion | RollQuestion | EndQuestion | NoQuestion;
  halted?: string;
};

/** A `veiled` fighter is hidden from the players, and has no wounds to show. A `trail` is where their latest move began and turned. */
export type FighterCard = {
  who: number;
  id: string;
  name: string;
  side: string;
  face: Face;
  wounds: number | null;
  max_wounds: number | null;
  out: string;
  out_text: string;
  place: Place | null;
  reach: number;
  notes: string[];
  conditions: FigureView[];
  budget: FigureView[];
  figures: FigureView[];
  veiled?: boolean;
  trail?: PointView[];
};

export type FighterOdds = {
  id: string;
  name: string;
  side: string;
  dies: number;
  dies_interval: [number, number];
  spends_fate: number;
  out: OutOdds[];
  stands: number;
  wounds_left: [number, number][];
  mean_left: number | null;
};

export type FighterView = {
  who: number;
  id: string;
  name: string;
  side: string;
  face: Face;
  wounds: number | null;
  max_wounds: number | null;
  out: string;
  out_text: string;
  place: Place | null;
  reach: number;
  notes: string[];
  conditions: FigureView[];
  budget: FigureView[];
  figures: FigureView[];
  veiled?: boolean;
  trail?: PointView[];
  tactic: string;
  adjustments: Adjustment[];
};

/** A setting or a worked figure. `plain` is its `text` with no sign, and `number` None for dice. */
export type FigureText = {
  text: string;
  plain: string;
  number: number | null;
};

/** `value` stays a number where it is one, `text` is always words, and `roll` is written with a d. One that a table's rules have changed has `changed`, which says what the author has. */
export type FigureView = {
  key: string;
  label: string;
  value: number | string;
  text: string;
  rule: string;
  roll: string | null;
  changed?: string;
};

/** `wounds` are those left and the most; `at` is x, y and facing. */
export type Figurine = {
  name: string;
  side: string;
  emblem: string;
  chips: string[];
  squares?: number;
  wounds?: number[];
  out?: string;
  at?: number[];
};

export type FileReading = {
  documents: ReadDocument[];
  notes: string[];
};

/** The values to write, by path: to the actor, and to each of its placed tokens. */
export type FittedTokens = {
  actor: Json;
  note: Json;
  placed: Json[];
};

/** `settings` are the rulings and switches. Of the `figures`, which are many, it has only the names. */
export type GameView = {
  id: string;
  name: string;
  settings: SettingView[];
  figures: string[];
  tactics: OptionView[];
  terrains: OptionView[];
  standing_choices: StandingChoice[];
};

/** Links that people keep hold this, so a change of its shape needs a new `format`. */
export type Glimpse = {
  format: 1;
  round: number;
  now: string;
  order: number[];
  acting: number | null;
  fighters: Figurine[];
  told: string[];
  map?: MapView;
  terrains?: OptionView[];
};

/** To a token's next `test` or `sum`, as `roll` says, or to all of them if `lasting`. */
export type GmModifier = {
  value: number;
  reason: string;
  roll: string;
  lasting: boolean;
};

export type Group = {
  name: string;
  actors: NewActor[];
  scene: NewScene | null;
};

/** `field` is the `path` as problems write it. `text` tells what was `made` of what was `written`. */
export type GuessView = {
  path: (string | number)[];
  field: string;
  written: string;
  made: string;
  text: string;
  sure: boolean;
  choices: ChoiceView[];
};

export type Habit = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  label: string;
  gain: number;
  margin: number;
  line: Json[];
};

export type Handover = {
  fight: SavedFight;
};

export type HarmOdds = {
  who: number;
  name: string;
  lost: [number, number][];
  mean_lost: number;
  out: OutOdds[];
};

/** Its `name` is its path in the example. */
export type InputView = {
  value: any;
  label: string;
  options?: OptionView[];
  low?: number | null;
  high?: number | null;
  step?: number;
  name: string;
  type: "number" | "flag" | "text" | "pick" | "picks" | "place";
};

export type JobProgress = {
  job: number;
  stage: string;
  done: number;
  partial: OddsView | BestPlayView | RankingView | SweepView | ReadingView | SizingView | null;
  lots: string[];
};

export type JobResult = {
  result: OddsView | BestPlayView | RankingView | SweepView | ReadingView | SizingView;
};

export type Labelled = {
  value: string;
  label: string;
};

/** `keywords` are its name, career and tags in every language. */
export type LibraryEntry = {
  id: string;
  ruleset: string;
  kind: string;
  keywords: string;
  document: Json;
};

export type LibraryIndex = {
  rulesets: Record<string, string>;
  entries: LibraryEntry[];
};

/** A location of the body figure: its SVG `outline`, its number's place, and its shade from 0 to 1. */
export type LimbView = {
  figure: FigureView;
  outline: string;
  x: number;
  y: number;
  weight: number;
};

export type Limits = {
  options?: OptionView[];
  low?: number | null;
  high?: number | null;
  step?: number;
};

export type Line = {
  kind: "round" | "turn" | "roll" | "event" | "end";
  key: string;
  rule: string;
  text: string;
  who?: number;
  roll?: RollView;
  prose?: Prose;
};

export type LineShare = {
  line: Json[];
  label: string;
  share: number;
};

export type MapView = {
  width: number;
  height: number;
  areas?: AreaView[];
  walls?: WallView[];
  grid?: number;
  picture_key?: string;
  picture_at?: RectangleView;
};

export type MarkOdds = {
  label: string;
  chance: number;
  key: string;
  who: number;
};

/** `side` is the players'. For each of the `encounter`'s fighters, `entries` has the number of the given encounter's entry, or None for one of the party. A person steers the members in `people`, by id. */
export type Meeting = {
  encounter: Json;
  side: string;
  entries: (number | null)[];
  people: string[];
};

/** Fighters are named by their tokens' ids, and `cast` has those by fighter. `told` is for the game master. Where there are hidden tokens, `players` is for everyone else, and where one of those must choose, `owner` is for the player who owns it. `turned` means that a turn has begun. */
export type Moment = {
  fight: Checkpoint;
  round: number;
  order: string[];
  acting: string | null;
  turned: boolean;
  cast: string[];
  tokens: Record<string, TokenUpdate>;
  awaits: Awaited;
  told: Record<string, Told>;
  players: Record<string, Told> | null;
  owner: Record<string, Told> | null;
};

/** The `data` of an unhurt actor, and the `update` that brings it to its state, if it has one. */
export type NewActor = {
  data: Json;
  update: ActorUpdate | null;
};

/** In metres. Each of the `walls` is the x and y of one end, then of the other. */
export type NewScene = {
  width: number;
  height: number;
  walls: number[][];
  tokens: NewToken[];
};

/** `actor` is its place in the group's list. */
export type NewToken = {
  actor: number;
  name: string;
  at: Place;
};

/** The fight is `halted`, or waits for something that is `hidden` from the players. */
export type NoQuestion = {
  type: "halted" | "hidden";
  text: string;
};

/** Only a duel has `ways`. `longer` is the chance of outlasting all of `lengths`. */
export type OddsView = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  method: string;
  danger_intervals: DangerIntervals[];
  ways: WayToWin[];
  lengths: [number, number][];
  longer: number;
  fighters: FighterOdds[];
};

export type OfferView = {
  action: Json;
  label: string;
  rule: string;
  target: number | null;
  fields: FieldView[];
  refusal: RefusalView | null;
};

export type OfferedEffect = {
  effect: Json;
  text: string;
  origin: "creature" | "encounter" | "ours";
  owner: number | null;
};

export type OpenedFight = {
  fight: SavedFight;
};

/** `picture` is a data: address of any size, or empty. */
export type OpenedMap = {
  map: MapView;
  picture: string;
  notes: string[];
};

export type OptionView = {
  value: any;
  label: string;
};

export type OutOdds = {
  label: string;
  chance: number;
  why: string;
};

/** `rests` come back by an amount, and `renewals` all at once. */
export type PartyView = {
  party: Json;
  bodies: BodyView[];
  rests: Labelled[];
  renewals: string[];
  tactics: Labelled[];
};

export type PastedText = {
  creature: Json;
  text: string;
};

export type Place = {
  x: number;
  y: number;
  z: number;
  facing: number;
};

export type PlannedToken = {
  name: string;
  file: string;
  face: Face;
  pixels: number;
};

export type PlayCase = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  best: boolean;
  best_foe: boolean;
};

export type Played = {
  at: number;
  present: SavedFight;
  view: FightView;
  lines: Line[][];
  step_start: number;
  wounds_before: (number | null)[];
  entries: SavedEntry[];
};

export type PointView = {
  x: number;
  y: number;
};

/** In `encounter` each creature is whole, and has a place. Fighters that are alike share one of `sheets`. The first round's `order` is `settled` if no dice decide it, and is otherwise by initiative. */
export type Preview = {
  encounter: Json;
  fighters: FighterView[];
  sources: Source[];
  sheets: SheetView[];
  order: number[];
  settled: boolean;
  effects: FigureView[];
};

/** `text` is the `cause` with its file, field and rule. */
export type ProblemView = {
  cause: string;
  field: string;
  file: string;
  rule: string;
  text: string;
};

/** A line's place in a passage. A line with none stands alone. It `opens` one, or is `working`, which follows the sentences. `text` is its sentence, if not the line's own. That begins with its `subject`, and `runs_on` if the next sentence about them may be joined to it. */
export type Prose = {
  opens?: boolean;
  working?: boolean;
  vivid?: boolean;
  text?: string;
  subject?: string;
  runs_on?: boolean;
};

export type Question = ChoiceQuestion | RollQuestion | EndQuestion | NoQuestion;

export type RangeView = {
  lowest: number;
  highest: number;
  step: number;
  signed: boolean;
};

/** `gain` is what it adds to the advised side's chance of winning; if simulated, within `margin`. */
export type Ranked = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  label: string;
  gain: number;
  margin: number;
};

export type RankedTactic = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  label: string;
  gain: number;
  margin: number;
  tactic: string;
};

export type RankingView = {
  side: number;
  sides: string[];
  method: string;
  summary: string[];
  gain: number;
  habits: Habit[];
  exact: false;
  tactics: RankedTactic[];
};

export type ReadDocument = {
  kind: string;
  document: Json;
};

/** `actors` are the creatures that came by themselves. */
export type ReadFiles = {
  actors: NewActor[];
  groups: Group[];
  rules: TableRules[];
  notes: string[];
};

/** `label` hedges until the `level` is `sure`. `basis` says how many fights it rests on. */
export type ReadingView = {
  level: "easy" | "moderate" | "hard" | "deadly";
  label: string;
  sure: boolean;
  risks: RiskView[];
  most_at_risk: string;
  fights: number;
  basis: string;
  caveat: string;
  thresholds: Threshold[];
};

export type RectangleView = {
  x: number;
  y: number;
  width: number;
  height: number;
};

export type RefusalView = {
  text: string;
  rule: string;
};

/** `draft` is as much of a creature as could be read. */
export type RefusedDocument = {
  name: string;
  problems: ProblemView[];
  draft: Json | null;
};

export type RefusedRun = {
  problems: ProblemView[];
};

export type Review = {
  documents: ReviewedDocument[];
  refused: RefusedDocument[];
  notes: string[];
};

export type ReviewedDocument = {
  kind: string;
  document: Json;
  guesses: GuessView[];
};

export type RiskView = {
  label: string;
  short: string;
  chance: number;
  interval: [number, number];
};

export type RollPart = {
  label: string;
  value: number;
  rule: string;
};

/** `rolled` are the faces so far of a roll that needs more dice, and `sides` the dice that it needs. */
export type RollQuestion = {
  type: "roll";
  who: number;
  rule: string;
  text: string;
  roll: RollView | null;
  rolled: number[];
  sides: number[];
};

export type RollView = {
  type: string;
  label: string;
  faces: number[];
  sides: number[];
  dice: string;
  parts: RollPart[];
  target?: number;
  passed?: boolean;
  critical?: boolean;
  verdict?: string;
  total?: number;
  who: number;
  bonus: number;
  sum: string;
};

export type Roster = {
  ruleset: string;
  fighters: RosterFighter[];
  format?: number;
  name?: string;
  settings?: Json;
  instigator?: string | null;
  map?: Json | null;
};

/** `creature`, `at` and `state` are as in an encounter. `token` is a tabletop's id for the fighter. `aliases` holds, by language, the ids that the fighter would have had in the others. */
export type RosterFighter = {
  id: string;
  name: string;
  side: string;
  creature: Json;
  tactic?: string;
  at?: Json;
  state?: Json;
  girth?: number;
  aliases?: Record<string, string>;
  token?: string;
};

/** `rows` are the author's. A `keyed` table keeps its rows, which its first column names. */
export type RowsView = {
  columns: ColumnView[];
  rows: Json[];
  fewest: number;
  most: number;
  keyed: boolean;
};

/** A creature has a `sheet`, and gear the figures `derived` for its first bearer, with the `authors`. */
export type RuledBlock = {
  sheet?: SheetView;
  derived?: FigureView[];
  authors?: FigureView[];
};

/** It has everyone's `wounds` where they change and, for a picture, its event's `key` and `data`. */
export type RunLine = {
  kind: "round" | "turn" | "roll" | "event" | "end" | "say" | "aside" | "refusal";
  text: string;
  rule?: string;
  who?: number;
  roll?: BriefRoll;
  prose?: Prose;
  wounds?: number[];
  key?: string;
  data?: Record<string, any>;
};

/** The entry `at` which it begins, and the `fighters` after it. */
export type RunRound = {
  at: number;
  fighters: FighterCard[];
};

/** `start` and `fighters` are the fighters before and after. A story has `rounds`, a picture the rest. `gist` are the numbers of the lines that a closed example shows. */
export type RunView = {
  lines: RunLine[];
  gist: number[];
  start: FighterCard[];
  fighters: FighterCard[];
  map: MapView | null;
  end: string | null;
  rounds?: RunRound[];
  settings?: Record<string, string>;
  creatures?: Json[];
  sheets?: SheetView[];
  results?: Record<string, string>;
};

export type RunningEffect = {
  who: number;
  name: string;
  text: string;
};

export type SavedEnd = {
  winner: string | null;
  reason: string;
};

/** `snapshot` has only what changed. A `step` is where Undo goes back to the entry before. */
export type SavedEntry = {
  snapshot: Json;
  roster?: Roster;
  roster_changes?: Json;
  reply?: Json;
  events?: any[][];
  step?: boolean;
};

/** The fight stands at entry `at`; later ones were undone. `end` is how it ended after the last. */
export type SavedFight = {
  format: number;
  kind: string;
  ruleset: string;
  engine: string;
  name: string;
  party: string[];
  people: Record<string, Json>;
  dice: "rolled" | "party" | "typed";
  at: number;
  entries: SavedEntry[];
  end?: SavedEnd;
};

/** A new combat may have an `instigator`. In a `loose` fight the first token acts. */
export type SceneRequest = {
  tokens: SceneToken[];
  scene: SceneSize;
  settings: Json;
  fight?: Checkpoint | null;
  instigator?: string | null;
  loose?: boolean;
  hidden?: string[];
};

/** In metres. `positions` says how much of a token's place counts: facing, places or none. Each of the `walls` is the x and y of one end, then of the other. */
export type SceneSize = {
  width: number;
  height: number;
  pixel: number;
  positions: string;
  walls?: number[][];
};

/** Its `radius` reaches its corners. */
export type SceneToken = {
  id: string;
  name: string;
  actor: Json;
  disposition: number;
  at: Json;
  radius: number;
  defeated?: boolean;
  modifiers?: GmModifier[];
};

export type ScriptOdds = {
  marks: MarkOdds[];
  fighters: HarmOdds[];
  text: string;
  line: string[];
};

/** `wanted` says what a figure may be, to follow "give". A figure's one option is its default. `dice` are the smallest and the largest. */
export type SettingView = {
  name: string;
  label: string;
  kind: "choice" | "number" | "dice" | "table" | "flag" | "text";
  options: OptionView[];
  default: string;
  rules: string[];
  switch: boolean;
  group: string;
  hint: string;
  needs: string[];
  instead?: Record<string, string[]>;
  wanted?: string;
  range?: RangeView;
  dice?: string[];
  table?: RowsView;
};

export type Share = {
  label: string;
  chance: number;
};

/** A stat block shows `protection` as `body`, the locations to draw, and `worn`, the rest in words. `authors` are the author's figures, where a table's rules give others. */
export type SheetView = {
  name: string;
  career: string;
  description: string;
  ruleset: string;
  face: Face;
  wounds: number;
  initiative: number;
  stats: FigureView[];
  derived: FigureView[];
  attacks: FigureView[];
  protection: FigureView[];
  traits: FigureView[];
  effects: FigureView[];
  body: LimbView[];
  worn: FigureView[];
  other_skills: string[];
  trappings: string[];
  notes: string;
  authors?: FigureView[];
};

/** `ready` are the effects that the game master may lay on anybody. */
export type Shortcuts = {
  offers: OfferView[];
  tests: OptionView[];
  ready: FigureView[];
};

/** `lines` are by entry. The latest step began at `step_start`, when the fighters had `wounds_before`. */
export type Shown = {
  at: number;
  present: SavedFight;
  view: FightView;
  lines: Line[][];
  step_start: number;
  wounds_before: (number | null)[];
};

/** `down`: somebody ends dead, unconscious or disabled. `death`: somebody dies, or spends fate not to. */
export type SideDanger = {
  down: number;
  death: number;
};

export type Situation = {
  own: string;
  foe: string;
  actions: LineShare[];
};

/** `counts` pair the number of an encounter's entry with its new count; None if no count will do. */
export type SizingView = {
  counts: [number, number][] | null;
  told: string;
};

/** A fighter is that `copy` of the encounter's `entry`, or a mount that goes where its `leader` does. */
export type Source = {
  entry: number;
  copy: number;
  leader: number;
  sheet: number;
  surprises: boolean;
};

export type StandingChoice = {
  topic: string;
  label: string;
  options: OptionView[];
};

export type StateForm = {
  value: Json;
  schema: Json;
};

export type SweepPoint = {
  wins: number[];
  draw: number;
  undecided: number;
  rounds: number | null;
  sides: string[];
  exact: boolean;
  fights: number | null;
  seed: number | null;
  intervals: [number, number][];
  danger: SideDanger[];
  value: any;
  label: string;
};

/** `fair` is the number that comes nearest to an even fight, and `text` says so. */
export type SweepView = {
  points: SweepPoint[];
  exact: boolean;
  method: string;
  fair?: number;
  text?: string;
};

/** `settings` are those that differ from the author's, each as it is kept. */
export type TableRules = {
  ruleset: string;
  name?: string;
  settings: Record<string, string>;
};

/** One lasting value: a number up to `most`, or one or several of `options`. `told` is how it differs from a fresh one's, or is always worth telling. */
export type Tally = {
  key: string[];
  label: string;
  value: any;
  most: number;
  options: Labelled[];
  told: string[];
};

export type TargetOdds = {
  marks: MarkOdds[];
  fighters: HarmOdds[];
  text: string;
  who: number;
};

/** The least of each risk that makes a fight of this level; None where no chance does. */
export type Threshold = {
  label: string;
  chances: (number | null)[];
};

/** An `actor` with its `img`, `flags` and `prototypeToken`, its last `note`, and its tokens on scenes. */
export type TokenOwner = {
  actor: Json;
  played: boolean;
  note: Json | null;
  placed: Json[];
};

export type TokenPlan = {
  tokens: PlannedToken[];
  notes: string[];
};

export type TokenUpdate = {
  system: Json;
  statuses: Record<string, boolean>;
  at: Place | null;
  out: boolean;
  modifiers: GmModifier[];
};

/** `title` is the action that led here. */
export type Told = {
  title: string;
  lines: Line[];
  fighters: FighterView[];
  question: ChoiceQuestion | RollQuestion | EndQuestion | NoQuestion | null;
};

export type TopicAdvice = {
  topic: string;
  label: string;
  actions: LineShare[];
};

/** Something that a sweep could change, with some `values` worth trying. */
export type Variable = {
  path: string;
  group: string;
  label: string;
  values: OptionView[];
};

export type WallView = {
  from: PointView;
  to: PointView;
  door?: "open" | "shut";
};

export type WayToWin = {
  label: string;
  chance: number;
  why: string;
  side: number;
};
