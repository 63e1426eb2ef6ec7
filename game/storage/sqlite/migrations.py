"""The tables, as the scripts that make each format from the one before."""


def _count(column: str) -> str:
    return f"CHECK (typeof({column}) IN ('integer', 'null') AND {column} BETWEEN 0 AND 1e12)"


def _day(column: str) -> str:
    return f"CHECK (date({column}, '+0 days') IS {column})"


# SQLite does not notice a changed byte within a value. A broken CHECK shows it, at the next backup.
_DATED = "CHECK (date(substr(played_at, 1, 10), '+0 days') IS substr(played_at, 1, 10))"
_SPELT_IN_ENGLISH = "CHECK (typeof(word) = 'text' AND word NOT GLOB '*[^a-z?]*')"
_SPELT = "CHECK (typeof(word) = 'text' AND word NOT GLOB '*[^a-z?ß-öø-ž]*')"
_LANGUAGE = "language TEXT NOT NULL DEFAULT 'en' CHECK (language GLOB '[a-z][a-z]')"
_REMEMBERED = "CHECK (stability BETWEEN 0 AND 1e12 AND difficulty BETWEEN (stability > 0) AND 10)"

# Part of format 2. SQLite cannot alter a check or a key, so these tables of format 1 are made again.
_FOR_EVERY_LANGUAGE = f"""
    CREATE TABLE old_words AS SELECT * FROM words;
    DROP TABLE words;
    CREATE TABLE words (
        id INTEGER PRIMARY KEY,
        session INTEGER NOT NULL REFERENCES sessions,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        points INTEGER NOT NULL,
        played_at TEXT NOT NULL,
        {_count("session")}, {_count("points")}, {_SPELT}, {_DATED}
    );
    INSERT INTO words SELECT * FROM old_words;
    DROP TABLE old_words;
    CREATE INDEX words_by_session ON words (session, turn);
    CREATE INDEX words_by_word ON words (word);
    CREATE TABLE old_journal AS SELECT * FROM journal;
    DROP TABLE journal;
    CREATE TABLE journal (         -- a summary of words, kept so that every order of it is an index
        word TEXT NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        game TEXT NOT NULL,
        points INTEGER NOT NULL,   -- the most that it has scored
        times INTEGER NOT NULL,
        latest INTEGER NOT NULL,   -- its newest row in words
        played_at TEXT NOT NULL,
        {_LANGUAGE},
        PRIMARY KEY (word, player, language, game),
        {_count("points")}, {_count("times")}, {_SPELT}, {_DATED}
    );
    INSERT INTO journal SELECT *, 'en' FROM old_journal;
    DROP TABLE old_journal;
    CREATE INDEX journal_by_word ON journal (player, language, word);
    CREATE INDEX journal_by_date ON journal (player, language, latest);
    CREATE INDEX journal_by_points ON journal (player, language, points);
    CREATE INDEX journal_by_times ON journal (player, language, times);
    CREATE INDEX journal_by_length ON journal (player, language, length(word));
    CREATE TABLE old_lookups AS SELECT * FROM lookups;
    DROP TABLE lookups;
    CREATE TABLE lookups (         -- answers from the on-line dictionary
        word TEXT NOT NULL,
        {_LANGUAGE},
        is_word INTEGER NOT NULL,
        day TEXT NOT NULL,
        PRIMARY KEY (word, language)
    ) WITHOUT ROWID;
    INSERT INTO lookups SELECT word, 'en', is_word, day FROM old_lookups;
    DROP TABLE old_lookups;
"""

# Script n takes format n - 1 to format n. Never edit one that has been released: add the next.
# A WITHOUT ROWID table lists its key first, or SQLite 3.40 takes it for damaged.
MIGRATIONS = (
    f"""
    CREATE TABLE sessions (
        id INTEGER PRIMARY KEY,
        game TEXT NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        slot TEXT NOT NULL,        -- ordinary, chosen or daily
        status TEXT NOT NULL,      -- playing, finished, abandoned or damaged
        options TEXT NOT NULL,     -- JSON, only those that differ from their defaults
        board INTEGER,
        day TEXT,                  -- of a daily
        to_beat INTEGER,           -- from a challenge code
        letters TEXT NOT NULL,     -- of the opening, to know a deal when it comes again
        opening TEXT NOT NULL,
        state TEXT NOT NULL,
        turn INTEGER NOT NULL,
        ticks INTEGER NOT NULL,
        score INTEGER NOT NULL,
        practice TEXT,
        played_at TEXT NOT NULL,   -- when it was last played
        {_count("board")}, {_count("to_beat")}, {_count("turn")}, {_count("ticks")}, {_count("score")}
    );
    CREATE INDEX sessions_by_status ON sessions (player, game, status);
    CREATE INDEX sessions_by_deal ON sessions (game, letters);
    CREATE INDEX sessions_by_day ON sessions (player, day) WHERE day IS NOT NULL;
    CREATE TABLE moves (
        session INTEGER NOT NULL REFERENCES sessions,
        turn INTEGER NOT NULL,
        tick INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (session, turn)
    ) WITHOUT ROWID;
    CREATE TABLE words (
        id INTEGER PRIMARY KEY,
        session INTEGER NOT NULL REFERENCES sessions,
        turn INTEGER NOT NULL,
        word TEXT NOT NULL,
        points INTEGER NOT NULL,
        played_at TEXT NOT NULL,
        {_count("session")}, {_count("points")}, {_SPELT_IN_ENGLISH}, {_DATED}
    );
    CREATE INDEX words_by_session ON words (session, turn);
    CREATE INDEX words_by_word ON words (word);
    CREATE TABLE journal (         -- a summary of words, kept so that every order of it is an index
        word TEXT NOT NULL,
        player TEXT NOT NULL COLLATE NOCASE,
        game TEXT NOT NULL,
        points INTEGER NOT NULL,   -- the most that it has scored
        times INTEGER NOT NULL,
        latest INTEGER NOT NULL,   -- its newest row in words
        played_at TEXT NOT NULL,
        PRIMARY KEY (word, player, game),
        {_count("points")}, {_count("times")}, {_SPELT_IN_ENGLISH}, {_DATED}
    );
    CREATE INDEX journal_by_word ON journal (player, word);
    CREATE INDEX journal_by_date ON journal (player, latest);
    CREATE INDEX journal_by_points ON journal (player, points);
    CREATE INDEX journal_by_times ON journal (player, times);
    CREATE INDEX journal_by_length ON journal (player, length(word));
    CREATE TABLE scores (
        id INTEGER PRIMARY KEY,
        session INTEGER NOT NULL UNIQUE REFERENCES sessions,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        value INTEGER NOT NULL,
        played_at TEXT NOT NULL,
        {_count("value")}, {_DATED}
    );
    CREATE INDEX scores_by_value ON scores (game, options, value);
    CREATE TABLE lookups (         -- answers from the on-line dictionary
        word TEXT PRIMARY KEY,
        is_word INTEGER NOT NULL,
        day TEXT NOT NULL
    ) WITHOUT ROWID;
    CREATE TABLE lessons (         -- taken or skipped
        player TEXT NOT NULL COLLATE NOCASE,
        game TEXT NOT NULL,
        PRIMARY KEY (player, game)
    ) WITHOUT ROWID;
    """,
    f"""
    -- How often `turn` has gone back. With `turn`, it tells which of two copies of a game is the later.
    ALTER TABLE sessions ADD COLUMN rewinds INTEGER NOT NULL DEFAULT 0 {_count("rewinds")};
    UPDATE sessions SET rewinds = 1 WHERE practice = 'UNDO';
    -- The results that this game's medals took, which stand even if the rivals are retuned.
    ALTER TABLE sessions ADD COLUMN bronze INTEGER {_count("bronze")};
    ALTER TABLE sessions ADD COLUMN silver INTEGER {_count("silver")};
    ALTER TABLE sessions ADD COLUMN gold INTEGER {_count("gold")};
    CREATE INDEX sessions_by_medals ON sessions (player, game, id, bronze, silver, gold);
    ALTER TABLE sessions ADD COLUMN {_LANGUAGE};
    {_FOR_EVERY_LANGUAGE}
    CREATE TABLE meanings (        -- fetched from the on-line dictionary
        word TEXT NOT NULL,
        {_LANGUAGE},
        senses TEXT NOT NULL,      -- a line for each: a letter for its part of speech, and its gloss
        PRIMARY KEY (word, language)
    ) WITHOUT ROWID;
    CREATE TABLE players (         -- rows with one name are one player, merged from several
        id TEXT PRIMARY KEY COLLATE NOCASE,  -- their first name, lengthened if it was taken
        name TEXT NOT NULL,        -- empty once they are removed
        face INTEGER NOT NULL,     -- its place in FACES
        revision INTEGER NOT NULL, -- how often they have been changed, to tell the later of two copies
        {_count("face")}, {_count("revision")}, CHECK (typeof(name) = 'text')
    ) WITHOUT ROWID;
    INSERT INTO players
        SELECT player, player, row_number() OVER (ORDER BY min(id)) - 1, 0 FROM sessions
        WHERE typeof(player) = 'text' GROUP BY player;
    -- The row of `players` that started the game. `player` follows its name.
    ALTER TABLE sessions ADD COLUMN owner TEXT COLLATE NOCASE;
    UPDATE sessions SET owner = player;
    ALTER TABLE sessions ADD COLUMN ghost TEXT;  -- the game that this one races
    CREATE TABLE saves (           -- what an activity keeps, such as a match or a run
        id INTEGER PRIMARY KEY,
        kind TEXT NOT NULL,
        owner TEXT COLLATE NOCASE, -- a row of `players`, or none if it is the household's
        status TEXT NOT NULL,      -- playing, finished, abandoned or damaged
        revision INTEGER NOT NULL, -- how often it has been saved, to tell the later of two copies
        merit REAL NOT NULL,       -- what its top ten is ordered by
        body TEXT NOT NULL,
        played_at TEXT NOT NULL,
        {_LANGUAGE},
        {_count("revision")}, {_DATED}
    );
    CREATE INDEX saves_by_kind ON saves (kind, status);
    CREATE TABLE cards (           -- words in training. A dropped one stays, so that it is not added again
        id INTEGER PRIMARY KEY,
        owner TEXT NOT NULL COLLATE NOCASE,
        word TEXT NOT NULL,
        added TEXT NOT NULL,
        is_starred INTEGER NOT NULL,
        is_dropped INTEGER NOT NULL,
        reviews INTEGER NOT NULL,
        stability REAL NOT NULL,   -- 0 until its first review
        difficulty REAL NOT NULL,
        reviewed TEXT,
        due TEXT,
        revision INTEGER NOT NULL DEFAULT 0,  -- with `reviews`, it tells the later of two copies
        {_LANGUAGE},
        UNIQUE (owner, language, word),
        {_count("reviews")}, {_count("revision")}, {_SPELT}, {_REMEMBERED},
        {_day("added")}, {_day("reviewed")}, {_day("due")}
    );
    CREATE INDEX cards_by_strength
        ON cards (owner, language, is_dropped, stability, due, reviewed, is_starred);
    CREATE INDEX cards_by_age ON cards (owner, language, added);
    CREATE TABLE reviews (         -- at most one of a card in a day
        id INTEGER PRIMARY KEY,
        owner TEXT NOT NULL COLLATE NOCASE,
        day TEXT NOT NULL,
        word TEXT NOT NULL,
        is_rated INTEGER NOT NULL, -- by Training, and not just found in a game
        was_due INTEGER NOT NULL,
        stability REAL NOT NULL,   -- this and the rest are from before the review
        difficulty REAL NOT NULL,
        days_away INTEGER NOT NULL,
        {_LANGUAGE},
        UNIQUE (owner, language, day, word),
        {_count("days_away")}, {_SPELT}, {_REMEMBERED}, {_day("day")}
    );
    CREATE TABLE surveys (         -- the common words of each finished game, parted by spaces
        session INTEGER PRIMARY KEY,
        owner TEXT NOT NULL COLLATE NOCASE,
        game TEXT NOT NULL,
        day TEXT NOT NULL,
        found TEXT NOT NULL,
        missed TEXT NOT NULL,
        is_whole INTEGER NOT NULL,
        {_LANGUAGE},
        {_day("day")}, CHECK (typeof(found) = 'text' AND typeof(missed) = 'text')
    );
    CREATE INDEX surveys_by_owner ON surveys (owner, language, session, is_whole);
    """,
)
