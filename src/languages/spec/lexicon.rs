//! What a `code.toml` holds: how a language's statements are read, spelt and probed.

use std::collections::HashMap;

use serde::Deserialize;
use toml::{Table, Value};

use super::layers::{lay_over, read};
use super::pattern::{LazyRegex, WordList};

/// The part that a syntax node plays.
#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Eq, Hash)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Function,
    Block,

    Simple,
    Declaration,
    Return,
    /// `break` or `continue`.
    Jump,
    Branch,
    Loop,
    /// The expression that ends a block, and is its value.
    Tail,

    /// Binds a name to a value.
    Declarator,
    /// Binds every name in it.
    Pattern,
    Comprehension,
    Assign,
    /// `++` or `--`.
    Step,
    Binary,
    Unary,
    /// `a ? b : c`.
    Choice,
    Call,
    Index,
    Member,
    /// A list, a tuple or an initialiser.
    List,
    /// Brackets round one expression.
    Group,
    Cast,
    Name,
    /// A name that is no variable.
    Field,
    Number,
    Truth,
    /// Text of which only the words and numbers are known, such as a macro's arguments.
    Tokens,

    Spliced,
    Ignored,
    Other,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lexicon {
    /// By the kind of node, or by the kinds of its grandparent, its parent and itself, joined by `>`.
    pub roles: HashMap<String, Role>,
    pub kinds: Kinds,
    pub words: Words,
    pub traits: Traits,
    pub phrases: Phrases,
    #[serde(default)]
    pub remedy: Vec<Substitution>,
    pub weaving: Weaving,
}

/// Kinds of syntax node, and names of fields. `languages/code.toml` says what each list means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Kinds {
    pub comments: WordList,
    pub strings: WordList,
    pub classes: WordList,
    pub names: WordList,
    pub labels: WordList,
    pub macro_bodies: WordList,
    pub definitions: WordList,
    pub binding_assignments: WordList,
    pub declared: WordList,
    pub not_declared: WordList,
    pub as_parent: WordList,
    pub type_fields: WordList,
    pub array_sizes: WordList,
    pub type_arguments: WordList,
    pub member_fields: WordList,
}

/// Words of a language and its library. `languages/code.toml` says what each list means.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Words {
    pub selves: WordList,
    pub line_comments: WordList,
    pub fillers: WordList,
    pub endless_loops: WordList,
    pub arithmetic: WordList,
    pub sizes: WordList,
    pub collection_functions: WordList,
    pub item_methods: WordList,
    pub lent: WordList,
    pub consuming: WordList,
    pub pushes: WordList,
    pub front_pushes: WordList,
    pub pops: WordList,
    pub back_pops: WordList,
    pub looks: WordList,
    pub queue_functions: WordList,
    pub queue_modules: WordList,
    pub copying: WordList,
    pub untested_loops: WordList,
    pub membership: WordList,
    pub set_adds: WordList,
    pub lists: WordList,
    pub one_ended: WordList,
    pub no_numbers: WordList,
    pub memoisers: WordList,
    pub choosers: WordList,
    pub lengths: WordList,
    pub widths: WordList,
    pub limits: WordList,
    pub lower_limits: WordList,
    pub truths: WordList,
    pub numbers: WordList,
    pub queues: WordList,
    pub pure_calls: WordList,
    pub own_operators: WordList,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Traits {
    /// Whether a block is shown by its indentation.
    pub indents: bool,
    /// Whether assigning to a name declares it, for its whole function.
    pub assignment_binds: bool,
    /// Whether a block's last expression is its value.
    pub has_tails: bool,
    /// Whether the key in a literal of a map is an expression, and not a field's name.
    pub evaluates_keys: bool,
    /// Whether passing a value may use it up.
    pub moves: bool,
    /// Whether a variable may be read before it is set.
    pub reads_unset: bool,
    /// After an error in one variable of a declaration, the compiler may not know the later ones.
    pub drops_declarators: bool,
    pub wraps_indexes: bool,
    /// Whether a variable or an import that nothing uses is an error.
    pub refuses_unused: bool,
    /// Whether a choice is written `a if test else b`.
    pub tests_in_the_middle: bool,
    pub lone_builds: usize,
}

/// Code for edits to use. `{a}` and `{b}` are operands.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Phrases {
    pub guard: String,
    /// What ends a statement.
    pub end: String,
    /// A statement that does nothing.
    pub nothing: String,
    pub and: String,
    pub or: String,
    pub not: String,
    pub yes: String,
    pub otherwise: String,
    /// For a cell in a set, where that can be written without knowing its type.
    pub set_has: Option<String>,
    pub set_add: Option<String>,
    /// The method that takes an item out of a set.
    pub set_remove: String,
    pub no: String,
    pub max: String,
    pub min: String,
    pub abs: String,
    /// The number that a character stands for.
    pub digit: String,
    /// Where division gives a fraction.
    pub floor: Option<String>,
    pub huge: String,
    pub alike: Vec<String>,
    /// The ways to declare a variable that may be written to, where no other may.
    pub mutable: Option<Vec<String>>,
    /// Statements that put a list in order.
    #[serde(default)]
    pub orders: Vec<String>,
    /// Statements that drop the entry at the front of a queue.
    #[serde(default)]
    pub takes: Vec<String>,
    /// The statement that drops the last step of a path.
    pub drops_last: Option<String>,
    /// Statements that give the value `{b}` to each item of a row of numbers, and of a table.
    #[serde(default)]
    pub fills: Vec<String>,
    /// Empties a set.
    pub set_clear: String,
    /// Gives 0 to all of an array that is declared with its size.
    pub zeroes: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Substitution {
    /// A remedy changes only its group `edited`, if it has one.
    pub find: LazyRegex,
    pub to: String,
    #[serde(default)]
    pub unless: LazyRegex,
    #[serde(default)]
    pub means: Meaning,
}

/// What a remedy does.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Meaning {
    /// It puts rows for columns, or columns for rows.
    Transposes,
    Initialises,
    /// It makes a recursion keep its results.
    Memoises,
    /// It matters only where a grid is changed in place.
    InPlace,
    /// It fits much code that does not need it, so it is tried last.
    Rare,
    #[default]
    Other,
}

/// Code for probes and for switching between edits.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weaving {
    /// How the probes' own code is brought in: text, files beside it, or a file's text at the end.
    #[serde(default)]
    pub before: String,
    #[serde(default)]
    pub after: String,
    #[serde(default)]
    pub copy: Vec<String>,
    pub append: Option<String>,
    pub prelude: Option<Substitution>,
    /// The number of the edit that is on.
    pub switch: String,
    pub start: String,
    pub at: String,
    pub see: String,
    /// For a variable that is declared as an array.
    pub see_block: Option<String>,
    /// A statement that only one edit runs.
    pub extra: String,
    /// For a language that infers types: `{code}` in a branch that never runs.
    pub settle: Option<String>,
    /// Each is the `{original}` among its `{arms}`, and then one arm.
    pub value: [String; 2],
    pub statement: [String; 2],
}

impl Lexicon {
    /// From the files of these folders, each laid over those before it.
    pub fn read(folders: &[&str]) -> Lexicon {
        let mut merged = Table::new();
        for folder in folders {
            let mut own = read(folder, "code").expect("every language has a lexicon");
            if let Some(Value::Table(roles)) = own.get_mut("roles") {
                *roles = by_kind(roles);
            }
            lay_over(&mut merged, own);
        }
        merged
            .try_into()
            .unwrap_or_else(|error| panic!("{folders:?} has a faulty lexicon: {error}"))
    }
}

fn by_kind(roles: &Table) -> Table {
    let mut table = Table::new();
    for (role, kinds) in roles {
        let kinds = kinds.as_str().unwrap_or_default().split_whitespace();
        table.extend(kinds.map(|kind| (kind.to_owned(), Value::from(role.as_str()))));
    }
    table
}
