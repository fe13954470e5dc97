//! The tags of chapters, descriptions and other templates.

use super::operand::{Operand, item_of};
use super::tokens::{Run, Tokens};
use super::{Local, Role, Scope, Surveyor, Symbol, Want, split};
use crate::base::diagnostic::Report;
use crate::base::{Text, without_comments};
use crate::formula::Type;
use crate::template::{self, Dialect};

/// Of what is no value of the game, such as `loop` or a page's own variables. Nothing after its dot is the game's.
pub const FOREIGN: Type = Type::Text;

/// What one template's tags see. The formulas in its calls see only `own`.
pub struct Seen<'s> {
    pub own: &'s Scope,
    all: Scope,
}

impl Surveyor<'_> {
    /// Markdown, whose tags see `own`.
    pub(super) fn prose(&mut self, text: &Text, own: &Scope) {
        if text.contains(['{', '[']) {
            let text = without_comments(text, &mut Report::default());
            self.tags(&text, Dialect::Markdown, own, own.clone());
            self.links(&text);
        }
    }

    /// Markdown that a chapter takes in, where it has set the variables of `scope`.
    pub(super) fn included(&mut self, text: &Text, scope: &Scope) {
        let text = without_comments(text, &mut Report::default());
        self.tags(&text, Dialect::Markdown, &Scope::default(), scope.clone());
        self.links(&text);
    }

    pub(super) fn tags(&mut self, text: &Text, dialect: Dialect, own: &Scope, all: Scope) {
        let (mut seen, mut frames) = (Seen { own, all }, vec![]);
        for tag in template::tags(text, dialect) {
            let tokens = Tokens::new(text, tag.tokens);
            let end = tokens.all().end;
            match if tag.prints { "" } else { tokens.word(0) } {
                "" => {
                    self.expression(&tokens, 0..end, &mut seen);
                    if let Some((formula, scope)) = printed(&tokens, &seen).filter(|_| tag.is_closed) {
                        self.show(text.locate(tag.range).end(), &formula, scope);
                    }
                }
                "for" => {
                    frames.push(seen.all.locals.len());
                    self.template_loop(&tokens, 1..end, &mut seen);
                }
                "component" => {
                    frames.push(seen.all.locals.len());
                    for at in (1..end).filter(|at| tokens.is_name(*at) && ["(", ","].contains(&tokens.before(*at))) {
                        seen.all.locals.push(Local { name: tokens.word(at).into(), ty: Type::Nothing, symbol: None });
                    }
                }
                "endfor" | "endcomponent" => seen.all.locals.truncate(frames.pop().unwrap_or(usize::MAX)),
                "set" | "set_global" if tokens.is_name(1) => self.set(&tokens, &mut seen),
                "include" => {
                    self.found.includes.extend(tokens.quoted(1).map(|name| (name.to_string(), seen.all.clone())))
                }
                "block" | "endblock" | "extends" => {}
                _ => drop(self.expression(&tokens, 0..end, &mut seen)),
            }
        }
    }

    fn set(&mut self, tokens: &Tokens, seen: &mut Seen) {
        let ty = if tokens.word(2) == "=" { self.expression(tokens, 3..tokens.all().end, seen) } else { FOREIGN };
        let word = tokens.text(1);
        match seen.all.local(&word).filter(|local| matches!(local.symbol, Some(Symbol::Variable(..)))).cloned() {
            Some(earlier) => {
                let local = Local { ty, ..earlier };
                self.local(&word, &local, Role::Uses);
                if let Some(slot) = seen.all.locals.iter_mut().rfind(|slot| slot.name == local.name) {
                    *slot = local;
                }
            }
            None => self.bind(&word, ty, None, &mut seen.all),
        }
    }

    /// `item in list`, or `key, value in map`.
    fn template_loop(&mut self, tokens: &Tokens, run: Run, seen: &mut Seen) {
        let Some(word_in) = tokens.find(&run, "in") else { return };
        let source = self.operations(tokens, word_in + 1..run.end, seen);
        let types = match &source {
            Type::Map(_, entry) => [Type::Text, Type::clone(entry)],
            _ => [item_of(&source), item_of(&source)],
        };
        for (at, ty) in (run.start..word_in).filter(|at| tokens.is_name(*at)).zip(types) {
            self.bind(&tokens.text(at), ty, None, &mut seen.all);
        }
    }

    pub(super) fn expression(&mut self, tokens: &Tokens, run: Run, seen: &mut Seen) -> Type {
        let Some(word_for) = tokens.find(&run, "for") else { return self.operations(tokens, run, seen) };
        let outer = seen.all.locals.len();
        self.template_loop(tokens, word_for + 1..run.end, seen);
        let item = self.operations(tokens, run.start..word_for, seen);
        seen.all.locals.truncate(outer);
        item
    }

    /// Gives the type of the first operand, after its filters.
    fn operations(&mut self, tokens: &Tokens, run: Run, seen: &mut Seen) -> Type {
        let (mut at, mut first, mut compared) = (run.start, None, Type::Nothing);
        while at < run.end {
            let Some((mut operand, next)) = self.template_atom(tokens, at, seen) else {
                if let Some(word) = tokens.quoted(at).filter(|_| tokens.before(at) == "=") {
                    self.value(&compared, &word, Role::Uses);
                } else if !["=", "!"].contains(&tokens.word(at)) {
                    compared = Type::Nothing;
                }
                at = tokens.after(at);
                continue;
            };
            (operand.kind, at) = (None, next);
            while at < run.end {
                (operand, at) = match tokens.word(at) {
                    "?" => (operand, at + 1),
                    "." if tokens.is_id(at + 1) => (self.dot(&operand, &tokens.text(at + 1)), at + 2),
                    "|" if tokens.is_name(at + 1) => self.filter(tokens, at + 1, operand.ty, seen),
                    "[" => {
                        let inside = tokens.inside(at);
                        self.expression(tokens, inside.clone(), seen);
                        let key = tokens.quoted(at + 1).filter(|_| inside.len() == 1);
                        let is_slice = tokens.find(&inside, ":").is_some();
                        (if is_slice { operand } else { self.index(&operand, key) }, tokens.after(at))
                    }
                    _ => break,
                };
            }
            compared = operand.comparable();
            first.get_or_insert(operand.ty);
        }
        first.unwrap_or(FOREIGN)
    }

    fn template_atom(&mut self, tokens: &Tokens, at: usize, seen: &mut Seen) -> Option<(Operand, usize)> {
        let name = tokens.word(at);
        if ["(", "[", "{"].contains(&name) {
            let first = self.expression(tokens, tokens.inside(at), seen);
            let ty = match name {
                "(" => first,
                "[" => Type::list(first),
                _ => FOREIGN,
            };
            return Some((ty.into(), tokens.after(at)));
        }
        let is_argument = tokens.word(at + 1) == "=" && tokens.word(at + 2) != "=";
        let is_test =
            tokens.before(at) == "is" || (at > 1 && tokens.before(at) == "not" && tokens.word(at - 2) == "is");
        let is_filter = ["|", "filter"].contains(&tokens.before(at));
        if !tokens.is_name(at) || is_argument || is_test || is_filter {
            return None;
        }
        let word = tokens.text(at);
        let found = match name {
            "loop" => (FOREIGN.into(), at + 1),
            _ if template::KEYWORDS.contains(&name) => return None,
            _ if tokens.word(at + 1) == "(" => (self.function(tokens, at, seen).into(), tokens.after(at + 1)),
            _ => (self.name(&word, &seen.all).unwrap_or(FOREIGN.into()), at + 1),
        };
        self.want(&word, || Want::Variable(seen.all.clone()));
        Some(found)
    }

    fn filter(&mut self, tokens: &Tokens, at: usize, ty: Type, seen: &mut Seen) -> (Operand, usize) {
        let has_arguments = tokens.word(at + 1) == "(";
        for argument in if has_arguments { tokens.items(&tokens.inside(at + 1)) } else { vec![] } {
            self.expression(tokens, argument.clone(), seen);
            if let Some(path) = tokens.quoted(argument.start + 2).filter(|_| tokens.word(argument.start) == "attribute")
            {
                self.dot(&item_of(&ty).into(), &split(&path, '.').0);
            }
        }
        let result = match (tokens.word(at), &ty) {
            ("sort" | "reverse" | "unique" | "default" | "safe", _) => ty,
            ("first" | "last" | "nth", _) => item_of(&ty),
            ("group_by", _) => Type::map(Type::Text, ty),
            ("values", Type::Map(_, entry)) => Type::List(entry.clone()),
            ("get", Type::Map(_, entry)) => Type::clone(entry),
            ("values" | "get" | "pairs", _) if ty != FOREIGN => Type::Nothing,
            _ => FOREIGN,
        };
        (result.into(), if has_arguments { tokens.after(at + 1) } else { at + 1 })
    }
}

/// The formula whose value a `{{ }}` prints, if there is one, and what that sees.
fn printed<'s>(tokens: &Tokens, seen: &'s Seen) -> Option<(String, &'s Scope)> {
    let all = tokens.all();
    if all.len() == 6 && [0, 1, 2].map(|at| tokens.word(at)) == ["calc", "(", "expr"] {
        return Some((tokens.quoted(4)?.to_string(), seen.own));
    }
    let is_path = !all.is_empty() && all.clone().all(|at| tokens.is_id(at) || tokens.word(at) == ".");
    is_path.then(|| (tokens.source(&all).to_owned(), &seen.all))
}
