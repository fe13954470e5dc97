//! A template's calls of `calc`, `table` and the like, whose arguments are formulas.

use super::tags::{FOREIGN, Seen};
use super::tokens::Tokens;
use super::{Role, Surveyor, Symbol, Want, split};
use crate::base::Text;
use crate::formula::Type;
use crate::template;

impl Surveyor<'_> {
    /// Gives the type of its result.
    pub(super) fn function(&mut self, tokens: &Tokens, at: usize, seen: &mut Seen) -> Type {
        let Some(parameters) = template::parameters(tokens.word(at)) else {
            self.expression(tokens, tokens.inside(at + 1), seen);
            return FOREIGN;
        };
        let usage = format!(
            "{}({})",
            tokens.word(at),
            parameters.iter().map(|it| format!("{it}=")).collect::<Vec<_>>().join(", ")
        );
        self.mention(&tokens.text(at), Symbol::Function(usage), Role::Uses);
        let (mut scope, mut texts) = (seen.own.clone(), vec![]);
        for argument in tokens.items(&tokens.inside(at + 1)).into_iter().filter(|run| !run.is_empty()) {
            let (name, value) = (tokens.text(argument.start), (argument.start + 2).min(argument.end)..argument.end);
            self.want(&name, || Want::Words(parameters.iter().map(|name| format!("{name}=")).collect()));
            let ty = self.expression(tokens, value.clone(), seen);
            if let Some(parameter) = parameters.iter().find(|parameter| **parameter == name.as_str()) {
                let list = if tokens.word(value.start) == "[" { tokens.inside(value.start) } else { value };
                texts.extend(tokens.outermost(&list).filter_map(|at| Some((*parameter, tokens.quoted(at)?))));
            } else if tokens.is_name(argument.start) {
                self.bind(&name, ty, None, &mut scope);
            }
        }
        // The others see the record and the variables that these bring.
        texts.sort_by_key(|(parameter, _)| !["kind", "each", "across"].contains(parameter));
        let mut result =
            if tokens.word(at) == "records" || tokens.word(at) == "calc" { Type::Nothing } else { FOREIGN };
        for (parameter, text) in texts {
            match parameter {
                "kind" => {
                    (scope.this, scope.subject) = (self.kind(&text), None);
                    result = scope.this.map_or(Type::Nothing, |kind| Type::list(Type::Record(kind)));
                }
                "each" | "across" => self.loops(&text, &mut scope),
                "columns" => self.column(&text, &scope),
                "name" => self.definition_name(&text),
                "id" => self.example_id(&text),
                "expr" => {
                    self.formula(&text, &scope);
                    result = self.checked_type(&text, &scope).unwrap_or(Type::Nothing);
                }
                _ => self.formula(&text, &scope),
            }
        }
        result
    }

    fn definition_name(&mut self, text: &Text) {
        match split(text, '.') {
            (kind, Some(name)) => {
                if let Some(kind) = self.kind(&kind) {
                    self.member(kind, &name, None);
                }
            }
            (rule, None) => drop(self.global(&rule)),
        }
        self.want(text, || Want::Definition);
    }

    fn example_id(&mut self, text: &Text) {
        self.want(text, || Want::Example);
        self.mention(text, Symbol::Example(text.to_string()), Role::Uses);
    }
}
