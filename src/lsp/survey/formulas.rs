//! Formulas, whole or half typed.

use super::operand::{Operand, item_of};
use super::tokens::{Run, Tokens};
use super::{Literal, Role, Scope, Surveyor, Symbol, Want, split};
use crate::base::diagnostic::Report;
use crate::base::{Text, limits};
use crate::formula::{Builtin, KEYWORDS, Kind, Token, Type, compile, readable_tokens};

impl Surveyor<'_> {
    pub(super) fn formula(&mut self, text: &Text, scope: &Scope) {
        let tokens = self.tokens(text, scope);
        self.items(&tokens, tokens.all(), &mut scope.clone());
    }

    /// An `each`, whose variables `scope` gains.
    pub(super) fn loops(&mut self, text: &Text, scope: &mut Scope) {
        let tokens = self.tokens(text, scope);
        self.clauses(&tokens, tokens.all(), scope);
    }

    /// `FORMULA` or `Title: FORMULA`.
    pub(super) fn column(&mut self, text: &Text, scope: &Scope) {
        match split(text, ':') {
            (title, Some(formula)) if title.matches('"').count() % 2 == 0 => self.formula(&formula, scope),
            _ => self.formula(text, scope),
        }
    }

    /// Plain text with `{{ FORMULA }}` holes.
    pub(super) fn message(&mut self, text: &Text, scope: &Scope) {
        let mut at = 0;
        while let Some(open) = text[at..].find("{{").map(|offset| at + offset + 2) {
            at = text[open..].find("}}").map_or(text.len(), |length| open + length);
            self.formula(&text.slice(open..at), scope);
            if at < text.len() {
                self.show(text.locate(at..at + 2).end(), &text[open..at], scope);
            }
        }
    }

    /// As the checker has it, if the formula is sound.
    pub(super) fn checked_type(&self, source: &str, scope: &Scope) -> Option<Type> {
        let source = Text::detached("(formula)", source);
        compile(self.world, &source, &scope.for_checker(), None, &mut Report::default()).map(|expr| expr.ty)
    }

    fn tokens<'t>(&mut self, text: &'t Text, scope: &Scope) -> Tokens<'t> {
        let world = self.world;
        let is_name = |name: &str| {
            scope.local(name).is_some()
                || scope.this.is_some_and(|kind| world[kind].member(name).is_some())
                || world.has_global(name)
        };
        let mut ranges = vec![];
        for (token, range) in readable_tokens(&text[..text.floor_char_boundary(limits::FORMULA_BYTES)], &is_name) {
            let literal = match token {
                Token::Number(_) | Token::Dice(_) => Some(Literal::Number),
                Token::Text(_) => Some(Literal::Text),
                Token::Symbol(symbol) if KEYWORDS.contains(&symbol) => Some(Literal::Keyword),
                Token::Symbol(_) => Some(Literal::Operator),
                _ => None,
            };
            let span = text.locate(range.clone());
            self.found.literals.extend(literal.map(|literal| (span.start()..span.end(), literal)));
            // Dice may look like a name.
            ranges.push(if matches!(token, Token::Dice(_)) { range.start..range.start } else { range });
        }
        Tokens::new(text, ranges)
    }

    /// Gives the type of the first.
    fn items(&mut self, tokens: &Tokens, run: Run, scope: &mut Scope) -> Type {
        let types: Vec<Type> = tokens.items(&run).into_iter().map(|item| self.item(tokens, item, scope)).collect();
        types.into_iter().next().unwrap_or(Type::Nothing)
    }

    fn item(&mut self, tokens: &Tokens, run: Run, scope: &mut Scope) -> Type {
        let Some(loops) = tokens.find(&run, "for") else { return self.operands(tokens, run, scope) };
        let outer = scope.locals.len();
        self.clauses(tokens, loops..run.end, scope);
        let body = self.operands(tokens, run.start..loops, scope);
        scope.locals.truncate(outer);
        Type::list(body)
    }

    fn clauses(&mut self, tokens: &Tokens, run: Run, scope: &mut Scope) {
        let is_filter = |at: usize| tokens.is(at, "if") && !["in", "then", "else"].contains(&tokens.before(at));
        let starts = tokens.outermost(&run).filter(|at| *at == run.start || tokens.is(*at, "for") || is_filter(*at));
        let bounds: Vec<usize> = starts.take(limits::FORMULA_DEPTH).chain([run.end]).collect();
        for clause in bounds.windows(2) {
            let (name, end) = (clause[0] + usize::from(tokens.is(clause[0], "for")), clause[1]);
            if is_filter(clause[0]) {
                self.operands(tokens, name + 1..end, scope);
            } else if tokens.is_name(name) && tokens.word(name + 1) == "in" && name + 1 < end {
                let seen = self.operands(tokens, name + 2..end, scope);
                let source = self.checked_type(tokens.source(&(name + 2..end)), scope).unwrap_or(seen);
                self.bind(&tokens.text(name), item_of(&source), None, scope);
            }
        }
    }

    /// Gives the type of the first, which is the whole's wherever that is a record or a list.
    fn operands(&mut self, tokens: &Tokens, run: Run, scope: &mut Scope) -> Type {
        let (mut at, mut first, mut compared) = (run.start, None, Type::Nothing);
        while at < run.end {
            let (start, quoted) = (at, tokens.quoted(at));
            let Some((mut operand, next)) = self.atom(tokens, at, scope) else {
                if let Some(word) = quoted.filter(|_| ["==", "!="].contains(&tokens.before(at))) {
                    self.value(&compared, &word, Role::Uses);
                }
                at = tokens.after(at);
                continue;
            };
            at = next;
            if matches!(tokens.word(at), "." | "[") && at > start + 1 && operand.kind.is_none() {
                operand.ty = self.checked_type(tokens.source(&(start..at)), scope).unwrap_or(operand.ty);
            }
            while at < run.end {
                match tokens.word(at) {
                    "." if tokens.is_id(at + 1) => (operand, at) = (self.dot(&operand, &tokens.text(at + 1)), at + 2),
                    bracket @ ("[" | "(") => {
                        let inside = tokens.inside(at);
                        self.items(tokens, inside.clone(), scope);
                        if bracket == "[" {
                            operand = self.index(&operand, tokens.quoted(at + 1).filter(|_| inside.len() == 1));
                        }
                        at = tokens.after(at);
                    }
                    _ => break,
                }
            }
            compared = operand.comparable();
            if first.is_none() && (!tokens.is(run.start, "if") || tokens.before(start) == "then") {
                first = Some(operand.ty);
            }
        }
        first.unwrap_or(Type::Nothing)
    }

    /// The value that starts at `at`, if one with a type worth knowing does, and the token after it.
    fn atom(&mut self, tokens: &Tokens, at: usize, scope: &mut Scope) -> Option<(Operand, usize)> {
        let (world, name) = (self.world, tokens.word(at));
        if name == "(" || name == "[" {
            let first = self.items(tokens, tokens.inside(at), scope);
            let is_whole = name == "(" || tokens.find(&tokens.inside(at), "for").is_some();
            return Some((if is_whole { first } else { Type::list(first) }.into(), tokens.after(at)));
        }
        if name == "game" && tokens.word(at + 1) == "." && tokens.is_id(at + 2) {
            let word = tokens.text(at + 2);
            self.want(&word, || Want::Global);
            return Some((self.global(&word).unwrap_or(Type::Nothing.into()), at + 3));
        }
        if name == "self" {
            let ty = scope.this.map_or(Type::Nothing, Type::Record);
            return Some((Operand { record: scope.subject.clone(), ..ty.into() }, at + 1));
        }
        if !tokens.is_name(at) || KEYWORDS.contains(&name) {
            return None;
        }
        let word = tokens.text(at);
        let found = if tokens.word(at + 1) == "(" {
            let first = self.items(tokens, tokens.inside(at + 1), scope);
            (self.call(&word, first, scope), tokens.after(at + 1))
        } else {
            let owner = scope.this.and_then(|kind| world[kind].owner).filter(|_| name == "owner");
            (self.name(&word, scope).unwrap_or(owner.map_or(Type::Nothing, Type::Record).into()), at + 1)
        };
        self.want(&word, || Want::Operand(scope.clone()));
        Some(found)
    }

    /// `first` is the type of its first argument.
    fn call(&mut self, word: &Text, first: Type, scope: &Scope) -> Operand {
        let world = self.world;
        let is_callable = |ty: Type| ty.signature().is_some_and(|signature| !signature.parameters.is_empty());
        let has_it = |kind: &Kind| kind.member(word).is_some_and(|member| is_callable(kind.member_type(member)));
        if world.rule_named(word).is_some_and(|rule| !world[rule].parameters.is_empty()) {
            return self.global(word).unwrap_or(Type::Nothing.into());
        }
        if let Some(kind) = scope.this.filter(|kind| has_it(&world[*kind])) {
            return self.read(kind, word, None);
        }
        let Some(builtin) = Builtin::named(word) else { return Type::Nothing.into() };
        self.mention(word, Symbol::Function(builtin.usage().to_owned()), Role::Uses);
        match (builtin, first) {
            (Builtin::Lookup | Builtin::First, Type::List(item) | Type::Map(_, item)) => Type::clone(&item).into(),
            (Builtin::List | Builtin::Unique, Type::List(item) | Type::Map(_, item)) => Type::List(item).into(),
            _ => Type::Nothing.into(),
        }
    }
}
