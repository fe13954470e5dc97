//! The kinds, rules and records that the script's formulas turned out to need.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::json;

use super::code::function;
use super::{Script, literals, string};
use crate::formula::{Field, Kind, KindId, Member, Number, Parameter, RuleId, Type};

/// A value's place in a record's `values`. Its id and name are not among them.
pub fn slot(kind: &Kind, member: Member) -> usize {
    match member {
        Member::Field(at) => at,
        Member::Derived(at) => kind.fields.len() + at,
        _ => kind.fields.len() + kind.derived.len() + usize::from(member == Member::Aliases),
    }
}

pub fn type_json(ty: &Type) -> serde_json::Value {
    match ty {
        Type::Integer => json!({"is": "integer"}),
        Type::Number => json!({"is": "number"}),
        Type::Boolean => json!({"is": "boolean"}),
        Type::Text => json!({"is": "text"}),
        Type::Dice => json!({"is": "dice"}),
        Type::Range => json!({"is": "range"}),
        Type::Picture => json!({"is": "picture"}),
        // A player types no rules.
        Type::Nothing | Type::Carried(_) => json!({"is": "nothing"}),
        Type::Within(range) => json!({"is": "within", "low": range.low, "high": range.high}),
        Type::Choice(options) => {
            let mut choice = json!({"is": "choice", "words": options.iter().map(|word| &**word).collect::<Vec<_>>()});
            if ty.has_labels() {
                choice["labels"] = options.labels().iter().map(|label| &**label).collect();
            }
            choice
        }
        Type::Record(kind) => json!({"is": "record", "kind": kind.0}),
        Type::List(item) => json!({"is": "list", "of": type_json(item)}),
        Type::Map(key, entry) => json!({"is": "map", "key": type_json(key), "of": type_json(entry)}),
    }
}

/// The type, if a page needs it to show a value of it.
pub fn labels_json(ty: &Type) -> Option<serde_json::Value> {
    ty.has_labels().then(|| type_json(ty))
}

fn heading(name: &str, label: &str, ty: &Type) -> String {
    format!("name:{},label:{},type:{}", string(name), string(label), literals::json(&type_json(ty)))
}

/// Those that have a value, each after a comma, to end an object.
pub(super) fn properties<const N: usize>(all: [(&str, Option<String>); N]) -> String {
    all.into_iter().filter_map(|(key, code)| Some(format!(",{key}:{}", code?))).collect()
}

impl Script<'_> {
    /// Carries every record of a kind, and gives the code for the kind.
    pub(super) fn whole_kind(&mut self, kind: KindId) -> String {
        if self.whole_kinds.insert(kind) {
            self.records.extend(self.world.refs(kind));
        }
        format!("k[{}]", kind.0)
    }

    /// Carries what it takes to read a value of this type from what a player types.
    pub fn accept(&mut self, ty: &Type) {
        match ty {
            Type::Record(kind) if self.world[*kind].inline => self.enter(*kind),
            Type::Record(kind) => {
                self.whole_kind(*kind);
                if self.world[*kind].records.iter().any(|record| !record.aliases.is_empty()) {
                    self.member(*kind, Member::Aliases);
                }
            }
            Type::List(item) => self.accept(item),
            Type::Map(key, entry) => [key, entry].into_iter().for_each(|ty| self.accept(ty)),
            _ => {}
        }
    }

    pub(super) fn enter(&mut self, kind: KindId) {
        if self.entered.contains_key(&kind) {
            return;
        }
        self.entered.insert(kind, String::new());
        let fields: Vec<String> = self.world[kind].fields.iter().map(|field| self.unread_field(kind, field)).collect();
        let checks: Vec<_> = self.game.checks_of(kind).iter().filter(|check| self.can_check(check)).collect();
        let checks: Vec<String> = checks.into_iter().map(|check| self.check(check)).collect();
        let mut code =
            format!("k[{0}].fields=[{1}];\nk[{0}].checks=[{2}];\n", kind.0, fields.join(",\n"), checks.join(",\n"));
        if self.world[kind].owner.is_some() {
            code += &format!("k[{}].isOwned=true;\n", kind.0);
        }
        self.entered.insert(kind, code);
    }

    /// The kinds whose records a player types: characters, and the inline kinds in them.
    pub fn entered_kinds(&self) -> Vec<KindId> {
        self.entered.keys().copied().collect()
    }

    /// The kinds of which it carries any record. It is complete after [`Script::program`].
    pub fn carried_kinds(&self) -> impl Iterator<Item = KindId> + use<> {
        self.records.iter().map(|record| self.world.record(record).kind).collect::<BTreeSet<_>>().into_iter()
    }

    /// The values of records that the script carries. It is complete after [`Script::settle`].
    pub fn members(&self) -> impl Iterator<Item = (KindId, Member)> {
        self.members.iter().copied()
    }

    /// The rules that it carries, in the order of `rules.rules`. It is complete after [`Script::settle`].
    pub fn rules(&self) -> impl Iterator<Item = RuleId> {
        self.rules.iter().copied()
    }

    pub(super) fn field(&mut self, kind: KindId, field: &Field) -> String {
        if self.is_left_out(&field.ty) {
            return format!("{{{},optional:true}}", heading("", &field.look.label, &Type::Nothing));
        }
        self.accept(&field.ty);
        let is_rule = field.ty.signature().is_some();
        let may_be_unasked = field.choice.when.as_ref().is_some_and(|when| !self.can_run(when));
        let extras = properties([
            ("fallback", field.default.as_ref().map(|default| self.kept(Ok(default)))),
            ("optional", (field.optional || is_rule || may_be_unasked).then(|| "true".to_owned())),
            ("unique", field.unique.then(|| "true".to_owned())),
            ("fraction", field.look.fraction.then(|| "true".to_owned())),
            ("hidden", (field.look.hidden || is_rule).then(|| "true".to_owned())),
            ("min", field.min.as_ref().and_then(literals::number)),
            ("max", field.max.as_ref().and_then(literals::number)),
            ("count", field.count.map(literals::range)),
        ]);
        format!("{{{}{extras}{}}}", heading(&field.name, &field.look.label, &field.ty), self.choice(kind, field))
    }

    /// Takes in each rule and derived value that is needed so far, which may need further ones.
    pub fn settle(&mut self) {
        let (world, mut code) = (self.world, std::mem::take(&mut self.definitions));
        let (mut rules_done, mut members_done, mut applied_done) = self.defined;
        loop {
            if let Some(&rule) = self.rules.get_index(rules_done) {
                let (definition, given) = (&world[rule], world[rule].parameters.len());
                let formula = function(false, given, &self.expr(definition.expr(), given));
                let (name, bounds) = (string(&definition.name), bounds(&definition.parameters));
                code += &format!("f[{rules_done}]={{name:{name},formula:{formula}{bounds}}};\n");
                rules_done += 1;
            } else if let Some(&(kind, member)) = self.members.get_index(members_done) {
                if let (Member::Derived(at), true) = (member, self.entered.contains_key(&kind)) {
                    let derived = &world[kind].derived[at];
                    let heading = heading(&derived.name, &derived.look.label, derived.ty());
                    let formula = function(true, 0, &self.expr(derived.expr(), 0));
                    let slot = slot(&world[kind], member);
                    code += &format!("k[{}].derived[{slot}]={{{heading},formula:{formula}}};\n", kind.0);
                    code += &self.changes_to(kind, at);
                }
                code += &self.revealed(kind, member);
                members_done += 1;
            } else if let Some(&field) = self.applied.get_index(applied_done) {
                code += &self.formulas_in(field);
                applied_done += 1;
            } else {
                (self.definitions, self.defined) = (code, (rules_done, members_done, applied_done));
                return;
            }
        }
    }

    /// The former names of what the script knows, in the kinds that players type.
    fn former(&self) -> String {
        let mut code = String::new();
        for id in self.entered_kinds() {
            let kind = &self.world[id];
            for (old, new) in
                kind.former.iter().filter(|(_, new)| kind.member(new).is_none_or(|one| self.knows(id, one)))
            {
                code += &format!("k[{}].was({},{});\n", id.0, string(old), string(new));
            }
        }
        code
    }

    /// The values of each record that is needed, which may name further ones.
    fn tables(&mut self) -> String {
        let world = self.world;
        let mut columns = vec![vec![]; world.kinds.len()];
        self.members().for_each(|(kind, member)| columns[kind.0].push(member));
        let mut rows: BTreeMap<KindId, Vec<String>> = BTreeMap::new();
        let mut done = 0;
        while let Some(reference) = self.records.get_index(done).cloned() {
            let ((kind, position), record) = (self.carry(&reference), world.record(&reference));
            let mut row = format!("[{position},{},{}", string(&record.id), self.kept(Ok(&record.name_value())));
            for member in &columns[kind.0] {
                row.push(',');
                let unworded = self.unworded_changes(&reference, *member);
                row += &unworded.unwrap_or_else(|| self.kept(world.read(&reference, *member).as_ref()));
            }
            rows.entry(kind).or_default().push(row + "]");
            done += 1;
        }
        let table = |(kind, rows): (KindId, Vec<String>)| {
            let slots: Vec<usize> = columns[kind.0].iter().map(|member| slot(&world[kind], *member)).collect();
            // Some viewers cannot compile one huge literal.
            let chunks = rows.chunks(200).map(|rows| format!("k[{}].fill({slots:?},[{}]);\n", kind.0, rows.join(",")));
            chunks.collect::<String>()
        };
        rows.into_iter().map(table).collect()
    }

    /// An expression that gives the `Rules`, where the [`runtime`](super::runtime()) has run.
    pub fn program(&mut self) -> String {
        self.settle();
        let tables = self.tables();
        let (definitions, former) = (&self.definitions, self.former());
        let kinds = self.world.kinds.values().map(|kind| {
            format!("new Kind({},{},{})", string(&kind.title), kind.inline, kind.fields.len() + kind.derived.len())
        });
        let joined =
            |parts: &indexmap::IndexSet<String>| parts.iter().map(String::as_str).collect::<Vec<_>>().join(",\n");
        format!(
            "(function(){{\nvar self=null,r=Changes.codes(),k=[{}],f=[],c=[{}],p=[{}];\n{}{definitions}{former}{tables}return new Rules(k,{},f,[{}]);\n}})()",
            kinds.collect::<Vec<_>>().join(","),
            joined(&self.constants),
            self.pieces.join(",\n"),
            self.entered.values().map(String::as_str).collect::<String>(),
            self.subject.map_or("null".to_owned(), |kind| format!("k[{}]", kind.0)),
            joined(&self.formulas),
        )
    }
}

/// A rule's `bounds`, if any of its parameters has one.
fn bounds(parameters: &[Parameter]) -> String {
    if parameters.iter().all(|parameter| parameter.min.is_none() && parameter.max.is_none()) {
        return String::new();
    }
    let code = |bound: &Option<Number>| bound.as_ref().and_then(literals::number).unwrap_or_else(|| "undefined".into());
    let of = |it: &Parameter| format!("{{label:{},min:{},max:{}}}", string(&it.label), code(&it.min), code(&it.max));
    format!(",bounds:[{}]", parameters.iter().map(of).collect::<Vec<_>>().join(","))
}
