//! The page of all constants and formulas, with what changes them and what may be chosen.

use rustc_hash::FxHashMap;
use tera::Context;

use super::PageValues;
use super::changes::Sources;
use super::shown::{shown_choices, shown_definitions};
use crate::formula::{DefinitionId, ExprKind, Field, KindId, Value};
use crate::model::Subject;
use crate::template::context::{list, object, safe};
use crate::words;

impl PageValues<'_> {
    pub(super) fn rules_page(&self) -> Context {
        let world = self.world;
        let is_constant = |id: &DefinitionId| matches!(id, DefinitionId::Rule(_)) && world[*id].parameters.is_empty();
        let (constants, formulas): (Vec<_>, Vec<_>) = shown_definitions(world).partition(is_constant);
        let owner = |id: &DefinitionId| if let DefinitionId::Derived(kind, _) = id { Some(*kind) } else { None };
        let bearers = world.bearers();
        let sources = Sources::of(world, &bearers);
        let mut by_owner: FxHashMap<Option<KindId>, Vec<tera::Value>> = FxHashMap::default();
        formulas.iter().for_each(|id| by_owner.entry(owner(id)).or_default().push(self.definition(*id, &sources)));
        let section = |kind: Option<KindId>| {
            let formulas = by_owner.remove(&kind).unwrap_or_default();
            let choices = kind.map(|kind| self.choices(kind)).unwrap_or_default();
            (!formulas.is_empty() || !choices.is_empty()).then(|| {
                object([
                    ("title", kind.map_or(world.words.word("book.formulas"), |kind| &world[kind].title).into()),
                    (
                        "anchor",
                        kind.map_or("all-formulas".to_owned(), |kind| format!("of-{}", world[kind].name)).into(),
                    ),
                    ("formulas", list(formulas)),
                    ("choices", list(choices)),
                ])
            })
        };
        let mut context = Context::new();
        context.insert_value("constants", list(constants.into_iter().map(|id| self.definition(id, &sources))));
        context
            .insert_value("sections", list([None].into_iter().chain(world.kind_ids().map(Some)).filter_map(section)));
        context
    }

    /// The fields for which the model says what may be chosen, or what they use up.
    fn choices(&self, kind: KindId) -> Vec<tera::Value> {
        let described = |field: &Field| {
            let rules = words::field_rules(self.world, kind, field);
            object([
                ("name", format!("{}.{}", self.world[kind].name, field.name).into()),
                ("label", field.look.label.as_str().into()),
                ("rules", list(rules.into_iter().map(Into::into))),
            ])
        };
        shown_choices(&self.world[kind]).map(described).collect()
    }

    fn definition(&self, id: DefinitionId, sources: &Sources) -> tera::Value {
        let (world, definition) = (self.world, &self.world[id]);
        let (name, has_parameters) = (world.full_name(id), !definition.parameters.is_empty());
        let (subject, value) = match id {
            DefinitionId::Rule(rule) if !has_parameters => (Subject::Rule, world.constant(rule).ok()),
            DefinitionId::Rule(_) => (Subject::Rule, None),
            DefinitionId::Derived(..) => (Subject::Derived, None),
        };
        let formula = words::definition(world, id);
        let says_more = |value: &Value| match value {
            Value::Number(_) | Value::Dice(_) => {
                formula
                    != definition
                        .look
                        .notation()
                        .spell(value)
                        .read_out(world, definition.ty())
                        .replace('-', "−")
                        .replace('*', "×")
            }
            _ => {
                !matches!(definition.expr().kind, ExprKind::Literal(_))
                    && formula != value.read_out(world, definition.ty())
            }
        };
        object([
            ("mark", safe(self.reference.book.view.marks.on(subject, || name.clone()))),
            ("name", name.into()),
            ("label", definition.look.label.as_str().into()),
            ("unit", definition.look.unit.as_deref().into()),
            (
                "value",
                value.as_ref().map(|value| self.cell(&definition.ty().labelled(value), Some(&definition.look))).into(),
            ),
            ("formula", value.as_ref().is_none_or(says_more).then_some(formula.as_str()).into()),
            ("has_parameters", has_parameters.into()),
            ("changes", self.changes_to(id, sources)),
        ])
    }
}
