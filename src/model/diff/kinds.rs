//! Kinds and their fields as things to compare.

use super::values::Place;
use super::{Fact, Side, Subject, Thing, Things};
use crate::formula::{Expr, Field, Kind, KindId, Member};
use crate::model::SheetKind;

impl Side<'_> {
    pub(super) fn add_kinds(&self, things: &mut Things) {
        for id in self.world.kind_ids() {
            let kind = &self.world[id];
            things.insert((Subject::Kind, kind.name.to_string()), self.kind(id));
            for field in &kind.fields {
                things.insert((Subject::Field, self.full_name(kind, &field.name)), self.field(id, field));
            }
        }
    }

    fn kind(&self, id: KindId) -> Thing {
        let kind = &self.world[id];
        let mut thing = Thing::new(&self.world.words, &kind.title, "");
        thing.add("changes.fact.title", Fact::text(&kind.title).minor());
        let noun = kind.noun.as_ref().filter(|_| !self.world.is_translation);
        thing.add("changes.fact.noun", noun.map(|noun| Fact::text(noun).minor()));
        thing.add("changes.fact.inline", Fact::flag(&self.world.words, kind.inline).minor());
        thing.add("changes.fact.of", kind.owner.map(|owner| Fact::text(&self.world[owner].title)));
        let changers: Vec<&Expr> = kind.changed_by.iter().map(|changer| &changer.expr).collect();
        thing.add("changes.fact.changed_by", (!changers.is_empty()).then(|| self.formulas(id, &changers)));
        let former = self.former_names(kind);
        thing.add("changes.fact.was", (!former.is_empty()).then(|| Fact::text(former.join(", ")).minor()));
        if self.comparison.presentation {
            self.add_sheet(&mut thing, kind, self.game.sheets.iter().find(|sheet| sheet.kind == id));
        }
        if let Some(columns) = &self.game.columns[id.0] {
            let labels: Vec<&str> = columns.members.iter().map(|member| kind.label(*member)).collect();
            thing.add("changes.fact.columns", Fact::text(labels.join(", ")).minor());
        }
        if let Some(covers) = &kind.covers {
            let values =
                covers.dice.as_ref().map_or_else(|| covers.values.to_string(), |dice| dice.read_out(&self.world.words));
            thing.add("changes.fact.covers", Fact::text(values));
            thing
                .add("changes.fact.looked_up_by", Fact::text(self.name(kind, &kind.fields[covers.field].name)).minor());
        }
        let shown = kind.values().filter(|member| kind.look(*member).is_some_and(|look| !look.hidden));
        thing.add(
            "changes.fact.order_of_values",
            Fact::order(shown.map(|member| self.name(kind, kind.member_name(member)))),
        );
        thing.add("changes.fact.order_of_records", Fact::order(kind.records.iter().map(|record| self.id(record))));
        thing
    }

    fn add_sheet(&self, thing: &mut Thing, kind: &Kind, sheet: Option<&SheetKind>) {
        thing.add("changes.fact.sheet", Fact::flag(&self.world.words, sheet.is_some()).minor());
        let Some(sheet) = sheet else { return };
        let names = |members: &[Member]| {
            let shown = members.iter().filter(|member| !kind.look(**member).is_some_and(|look| look.hidden));
            shown.map(|member| self.name(kind, kind.member_name(*member))).collect::<Vec<_>>().join(", ")
        };
        let steps: Vec<String> =
            sheet.steps.iter().map(|step| format!("{} ({})", step.title, names(&step.members))).collect();
        thing.add("changes.fact.sheet_for_each", sheet.each.map(|at| Fact::text(names(&[Member::Field(at)])).minor()));
        thing.add("changes.fact.steps", Fact::text(steps.join("; ")).minor());
        thing.add("changes.fact.pinned", Fact::text(names(&sheet.pinned)).minor());
    }

    fn field(&self, kind: KindId, field: &Field) -> Thing {
        let mut thing = Thing::with_look(&self.world.words, &field.look, &self.world[kind].title);
        thing.add("changes.fact.type", self.type_fact(&field.ty));
        thing.add("changes.fact.labels", self.labels(&field.ty));
        thing.add("changes.fact.given", field.ty.signature().and_then(|signature| self.given(&signature.parameters)));
        if let Some(default) = &field.default {
            let place =
                Place { ty: Some(field.ty.clone()), ..Place::listed(&self.world.words, "changes.fact.default") };
            self.add_value(&mut thing, &place, default);
        }
        thing.add("changes.fact.min", field.min.as_ref().map(|min| self.bound(min)));
        thing.add("changes.fact.max", field.max.as_ref().map(|max| self.bound(max)));
        thing.add("changes.fact.count", field.count.map(|count| Fact::text(count.to_string())));
        thing.add("changes.fact.optional", Fact::flag(&self.world.words, field.optional));
        thing.add("changes.fact.unique", Fact::flag(&self.world.words, field.unique));
        self.add_choice(&mut thing, kind, field);
        thing
    }
}
