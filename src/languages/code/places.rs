//! What a statement reads and what it may change: the values that are worth recording round it.

use itertools::Itertools;

use super::{Lexicon, Part, Role};

impl<'c> Part<'c> {
    /// Whether it is a variable, or a member of one, so that reading it again has no effect.
    pub fn is_place(self) -> bool {
        let is_plain = |part: Part| matches!(part.role(), Role::Name | Role::Field | Role::Member);
        let root = self.descendants().find(|part| !part.is(Role::Member));
        let selves = &self.code.lexicon().words.selves;
        let owner = self.text().split(['.', '-']).next();
        let is_own = self.is(Role::Member) && owner.is_some_and(|it| selves.has(it));
        let is_known =
            root.is_some_and(|root| root.binds() || self.code.binding(root.text(), self).is_some());
        self.descendants().all(is_plain)
            && self.text() != "_"
            && !selves.has(self.text())
            && !self.text().contains("::")
            && (is_own || is_known)
    }

    /// The single values that a statement reads, all of which are set before it runs.
    pub fn inputs(self) -> Vec<Part<'c>> {
        let head = self.head();
        let is_replaced = |name: &Part| {
            let is_declared = head.iter().any(|it| it.binds() && it.text() == name.text());
            let is_assigned = |part: &Part| {
                part.operator() == "=" && part.assignments().iter().any(|it| it.0 == *name)
            };
            is_declared || head.iter().any(is_assigned)
        };
        // An object that the statement tests may not be there.
        let is_tested = |owner: &Part| {
            let is_operand = |it: &Part| {
                [Role::Binary, Role::Unary, Role::Choice].iter().any(|role| it.is_in(*role))
            };
            head.iter().any(|it| it.text() == owner.text() && is_operand(it))
        };
        let is_single = |part: &&Part| match part.role() {
            Role::Name => !part.is_base() || !self.code.is_compound(part.text()),
            Role::Member => {
                let word = part.children().next_back().map_or("", Part::text);
                !part.is_base()
                    && !self.code.lexicon().words.sizes.has(word)
                    && part.first().is_some_and(|owner| {
                        !is_replaced(&owner) && !is_tested(&owner) && !owner.is(Role::Member)
                    })
            }
            _ => false,
        };
        // Text in a macro may be anything.
        let read = head.iter().filter(is_single).filter(|part| !part.is_in(Role::Tokens));
        let read = read.filter(|part| !self.code.is_compound(part.text()) && !is_replaced(part));
        read.filter(|part| part.is_place()).unique_by(|part| part.text()).copied().collect()
    }

    /// The collections that a statement subscripts.
    pub fn tables(self) -> Vec<Part<'c>> {
        let places = self.head().into_iter().filter(|part| part.is(Role::Index));
        let places = places.map(|index| index.subscripts().0).filter(|place| place.is_place());
        let is_outer = |place: &Part| {
            self.code.binding(place.text(), *place).is_none_or(|binding| !self.holds(binding))
        };
        places.filter(is_outer).unique_by(|place| place.text()).collect()
    }

    /// The table whose rows a loop gives to this variable, and that a call may change through it.
    fn table_of_row(self) -> Option<Part<'c>> {
        let each = self.code.binding(self.text(), self)?.parent().filter(|it| it.is(Role::Loop))?;
        each.child("value").or(each.child("right")).filter(|it| self.code.depth(it.text()) > 1)
    }

    /// The sets that a test adds to, as `if (!seen.add(cell))` does.
    pub fn sets_added_to(self) -> Vec<Part<'c>> {
        let adds = self.head().into_iter().filter(|it| self.code.words().set_adds.has(it.calls()));
        adds.filter_map(Part::receiver).filter(|set| set.is_place()).collect()
    }

    /// The places that a statement's head, or a function's parameters, may have changed.
    pub fn outputs(self) -> Vec<Part<'c>> {
        let (code, Lexicon { traits, words, .. }) = (self.code, self.code.lexicon());
        let is_private =
            |part: &Part| part.ancestors().any(|it| it.is(Role::Comprehension) && self.holds(it));
        let mut places = Vec::new();
        for part in self.head().into_iter().filter(|part| !is_private(part)) {
            let is_unset = |name: Part| {
                let declarer = name.ancestors().find(|it| {
                    matches!(
                        it.role(),
                        Role::Declarator
                            | Role::Declaration
                            | Role::Pattern
                            | Role::Loop
                            | Role::Function
                    )
                });
                declarer.is_some_and(|it| {
                    let has_value = it.children().any(|child| {
                        !child.holds(name)
                            && !child.binds()
                            && !matches!(child.field(), "declarator" | "dimensions")
                    });
                    matches!(it.role(), Role::Declarator | Role::Declaration) && !has_value
                }) && !traits.assignment_binds
            };
            let is_parameter =
                part.ancestors().take_while(|it| *it != self).any(|it| it.is(Role::Pattern));
            if part.binds() && (!self.is(Role::Function) || is_parameter) {
                let can_read =
                    !is_unset(part) || (traits.reads_unset && code.is_compound(part.text()));
                places.extend(can_read.then_some(part));
            }
            if matches!(part.role(), Role::Assign | Role::Step) {
                places.extend(
                    part.assignments().into_iter().map(|(target, _)| target.subscripts().0),
                );
            }
            let is_lent = |argument: &Part| !traits.moves || words.lent.has(argument.text());
            let given = part.arguments().into_iter().filter(is_lent);
            for object in part.receiver().into_iter().chain(given) {
                let is_address = object.is(Role::Unary) && object.operator().starts_with('&');
                let object = if is_address { object.first().unwrap_or(object) } else { object };
                let (place, subscripts) = object.subscripts();
                let is_whole = subscripts.is_empty() || subscripts.len() < code.depth(place.text());
                let is_receiver = part.receiver() == Some(object);
                let may_change =
                    is_address || ((is_whole || is_receiver) && code.is_compound(place.text()));
                let is_used_up = words.consuming.has(part.calls());
                places.extend((may_change && !is_used_up).then_some(place));
                places.extend(object.table_of_row().filter(|_| part.parent() == Some(self)));
            }
        }
        let is_function = |place: &Part| code.function_named(place.text()).is_some();
        let kept = places.into_iter().filter(|place| place.is_place() && !is_function(place));
        kept.unique_by(|place| place.text()).collect()
    }
}
