//! Rules, derived values and checks as things to compare.

use super::facts::{digest, on_one_line};
use super::secrets::{message_is_secret, reads_hidden_field};
use super::values::Place;
use super::{Fact, Side, Subject, Thing, Things};
use crate::formula::{DefinitionId, ExprKind, KindId, MessagePart, to_label};
use crate::model::Check;
use crate::words::{self, Wording};

impl Side<'_> {
    pub(super) fn add_definitions(&self, things: &mut Things) {
        for id in self.world.definition_ids() {
            let key = match id {
                DefinitionId::Rule(_) => (Subject::Rule, self.world.full_name(id)),
                DefinitionId::Derived(kind, _) => {
                    (Subject::Derived, self.full_name(&self.world[kind], &self.world[id].name))
                }
            };
            things.insert(key, self.definition(id));
        }
    }

    fn definition(&self, id: DefinitionId) -> Thing {
        let (world, definition) = (self.world, &self.world[id]);
        let (group, constant) = match id {
            DefinitionId::Derived(kind, _) => (world[kind].title.as_str(), None),
            DefinitionId::Rule(rule) if definition.parameters.is_empty() => ("", world.constant(rule).ok()),
            DefinitionId::Rule(_) => ("", None),
        };
        let mut thing = Thing::with_look(&self.world.words, &definition.look, group);
        let is_literal = matches!(definition.expr().kind, ExprKind::Literal(_));
        if let Some(value) = &constant {
            self.add_value(
                &mut thing,
                &Place {
                    is_computed: !is_literal,
                    notation: definition.look.notation(),
                    ty: Some(definition.ty().clone()),
                    ..Place::listed(&self.world.words, "changes.fact.value")
                },
                value,
            );
        }
        if !is_literal || constant.is_none() {
            let each = definition.each.as_ref().map(|each| format!(" for {each}")).unwrap_or_default();
            let typed = format!("{}{each}", definition.source);
            thing.add(
                "changes.fact.formula",
                Fact::formula(words::definition(world, id), &typed, self.tree(definition.expr())),
            );
        }
        let wording = definition.reads.as_ref().map(|_| words::definition(world, id));
        thing.add("changes.fact.reads", wording.map(|wording| Fact::text(wording).minor()));
        thing.add("changes.fact.given", self.given(&definition.parameters));
        thing.add("changes.fact.type", definition.declared.as_ref().map(|ty| self.type_fact(ty).minor()));
        thing.add("changes.fact.labels", definition.declared.as_ref().and_then(|ty| self.labels(ty)));
        thing
    }

    pub(super) fn add_checks(&self, things: &mut Things) {
        for check in &self.game.game_checks {
            things.insert((Subject::Check, check.name.to_string()), self.check(check, None));
        }
        for id in self.world.kind_ids() {
            let kind = &self.world[id];
            for check in self.game.checks_of(id) {
                things.insert((Subject::Check, self.full_name(kind, &check.name)), self.check(check, Some(id)));
            }
        }
    }

    fn check(&self, check: &Check, kind: Option<KindId>) -> Thing {
        let group = kind.map_or("", |kind| self.world[kind].title.as_str());
        let mut thing = Thing::new(&self.world.words, self.world.words.term(&to_label(&check.name)), group);
        let formulas = || check.clauses.iter().map(|clause| clause.expr()).chain([&check.that]);
        thing.is_hidden = formulas().any(|expr| reads_hidden_field(self.world, expr));
        let typed: Vec<&str> = formulas().map(|expr| expr.span.as_str()).collect();
        let tree = digest((self.loops(&check.clauses), self.tree(&check.that)));
        let condition = Wording::new(self.world, kind).within(&check.clauses).requirement(&check.that);
        thing.add("changes.fact.condition", Fact::formula(condition.said(&self.world.words), &typed.join(": "), tree));
        let mut level = Fact::text(check.severity.word());
        let key =
            if check.severity == crate::Severity::Error { "changes.level.error" } else { "changes.level.warning" };
        level.reading.shown = self.world.words.word(key).to_owned();
        thing.add("changes.fact.level", level);
        let message = check.message.iter().map(|part| match part {
            MessagePart::Words(words) => words.clone(),
            MessagePart::Hole(expr) => format!("{{{{ {} }}}}", on_one_line(expr.span.as_str())),
        });
        let message = Fact::prose(&message.collect::<String>());
        thing.add("changes.fact.message", message.hidden_if(message_is_secret(self.world, check)));
        thing
    }
}
