//! The game as templates see it.

use std::sync::{Arc, OnceLock};

use tera::value::Key;

use super::Dialect;
use super::compiled::{Templates, template_files};
use super::context::{lasting_key, with_values};
use super::converted::Converted;
use super::index::Indexes;
use super::quoting::Quotations;
use super::readable::Readable;
use super::wide::WideMaps;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::formula::{FilledProse, Kind, Member, Number, Ref, Type, Value, World};
use crate::prose::cells::prose_cell;
use crate::prose::{DescribedGame, Document, Prose};
use crate::template::changes::Marks;

pub struct GameView {
    pub game: DescribedGame,
    pub marks: Marks,
    pub(super) is_for_exports: bool,
    pub(super) indexes: Indexes,
    pub(super) wide: WideMaps,
    pub(super) readable: Readable,
    pub(super) quotations: Quotations,
    blocks: OnceLock<Result<Templates, Vec<Diagnostic>>>,
    /// The members of each kind's records, and a map with their names, which is quicker to copy than to make.
    keys: Vec<(Vec<Member>, tera::Map)>,
    converted: Converted,
}

fn keys(kind: &Kind, is_kept: impl Fn(Member) -> bool) -> (Vec<Member>, tera::Map) {
    let members: Vec<Member> = kind.members().filter(|member| is_kept(*member)).collect();
    let names = members.iter().map(|member| (lasting_key(kind.member_name(*member)), tera::Value::none())).collect();
    (members, names)
}

impl GameView {
    pub fn new(game: &DescribedGame) -> Arc<Self> {
        Self::with_marks(game, Marks::of(game))
    }

    pub fn with_marks(game: &DescribedGame, marks: Marks) -> Arc<Self> {
        Arc::new(GameView {
            game: game.clone(),
            marks,
            is_for_exports: false,
            indexes: Indexes::default(),
            wide: WideMaps::of(&game.world),
            readable: Readable::of(&game.world),
            quotations: Quotations::default(),
            blocks: OnceLock::new(),
            keys: game.world.kinds.values().map(|kind| keys(kind, |_| true)).collect(),
            converted: Converted::of(&game.world),
        })
    }

    /// Its decimals are numbers. Its records hold a hidden value only if `is_named`, so that no loop comes upon one.
    pub fn for_exports(game: &DescribedGame, is_named: impl Fn(&str) -> bool) -> Arc<Self> {
        let mut view = Arc::into_inner(Self::new(game)).expect("a new view has one owner");
        for (kind, own) in game.world.kinds.values().zip(&mut view.keys) {
            let is_hidden = |member| kind.look(member).is_some_and(|look| look.hidden);
            *own = keys(kind, |member| !is_hidden(member) || is_named(kind.member_name(member)));
        }
        view.is_for_exports = true;
        Arc::new(view)
    }

    pub fn world(&self) -> &World {
        &self.game.world
    }

    pub fn description(&self, record: &Ref) -> Option<&Prose> {
        self.game.prose(record, Member::Description).first()
    }

    /// A `markdown` field as it stands in a table or a stat block. `None` for any other value.
    pub fn prose_cell(&self, record: &Ref, member: Member, document: Document) -> Option<String> {
        let world = self.world();
        let prose = world[world.record(record).kind].is_markdown(member).then(|| self.game.prose(record, member));
        Some(prose_cell(world, &world.read(record, member).ok()?, prose.filter(|it| !it.is_empty())?, None, document))
    }

    /// Renders one of `blocks/`, which see only what they are given.
    pub fn block(&self, name: &str, context: &tera::Context) -> Result<String, Vec<Diagnostic>> {
        let blocks = self.blocks.get_or_init(|| {
            let (mut tera, mut report) = (tera::Tera::new(), Report::default());
            tera.register_filter("show", |value: tera::Value, _: tera::Kwargs, _: &tera::State| value);
            super::say::register(&mut tera, Dialect::Markdown, self.game.words());
            let files = template_files(self, |name| name.starts_with("blocks/"), &mut report);
            Templates::compile(tera, Dialect::Markdown, files, &Default::default(), &mut report)
                .ok_or_else(|| report.finish())
        });
        blocks.as_ref().map_err(Clone::clone)?.render(&format!("blocks/{name}.md"), context)
    }

    /// The constant or kind called `name`.
    pub(super) fn global(&self, name: &str) -> Result<Option<tera::Value>, Diagnostic> {
        let world = self.world();
        if let Some(rule) = world.rule_named(name).filter(|rule| world[*rule].parameters.is_empty()) {
            let mut manner = if world[rule].look.fraction { Manner::Fractions } else { Manner::Usual };
            let converted = self.converted_as(&world.constant(rule)?, world[rule].ty(), Depth::Member, &mut manner)?;
            return self.whole(&converted).map(Some);
        }
        let Some(kind) = world.kind_named(name).filter(|kind| !world[*kind].inline) else { return Ok(None) };
        let list = || world.refs(kind).map(|record| self.record(&record)).collect::<Result<Vec<_>, _>>();
        self.converted.kind(kind, || list().map(Into::into)).map(Some)
    }

    /// With every key in each wide map, which a template is about to look at.
    pub(super) fn whole(&self, value: &tera::Value) -> Result<tera::Value, Diagnostic> {
        if self.wide.is_empty() {
            return Ok(value.clone());
        }
        if let Some(items) = value.as_array().filter(|items| items.iter().any(|it| it.is_map() || it.is_array())) {
            return Ok(items.iter().map(|item| self.whole(item)).collect::<Result<Vec<_>, _>>()?.into());
        }
        match value.as_map().and_then(|_| self.recover(value)) {
            Some((map, ty)) if self.wide.is_in(&ty) => self.converted_as(&map, &ty, Depth::Member, &mut Manner::Whole),
            _ => Ok(value.clone()),
        }
    }

    /// What a wide map reads for a key that it lacks.
    pub(super) fn absent(&self, map: &tera::Value, key: &tera::Value) -> Option<tera::Value> {
        let (_, Type::Map(keys, entry)) = self.recover(map)? else { return None };
        let (world, name) = (self.world(), key.to_string());
        let is_key = world.named_value(&keys, &name).is_ok_and(|key| key.key(world) == name);
        is_key.then(|| self.convert(&entry.absent(), &entry, Depth::Member).ok())?
    }

    fn record(&self, reference: &Ref) -> Result<tera::Value, Diagnostic> {
        self.converted.record(self.world(), reference, || {
            let (members, names) = &self.keys[self.world().record(reference).kind.0];
            let values = members.iter().map(|member| match self.member(reference, *member) {
                Err(problem) if FilledProse::is_unfilled(&problem) => Ok(None),
                value => value,
            });
            let values: Vec<Option<tera::Value>> = values.collect::<Result<_, _>>()?;
            if values.iter().all(Option::is_some) {
                return Ok(with_values(names, values.into_iter().flatten()));
            }
            let known = names.keys().zip(values).filter_map(|(name, value)| Some((name.clone(), value?)));
            Ok(known.collect::<tera::Map>().into())
        })
    }

    /// `None` for a description that is itself still to be rendered.
    pub(super) fn member(&self, reference: &Ref, member: Member) -> Result<Option<tera::Value>, Diagnostic> {
        let (world, record) = (self.world(), self.world().record(reference));
        if member == Member::Description && record.description.is_some() {
            return Ok(self.quotations.quote(&self.game, (reference.clone(), member, 0)));
        }
        // An inline record's derived value may be that record again.
        let depth =
            if matches!((reference, member), (Ref::Own(_), Member::Derived(_))) { Depth::Names } else { Depth::Member };
        let kind = &world[record.kind];
        let mut manner = if kind.is_markdown(member) {
            Manner::Prose(reference, member, 0)
        } else if kind.look(member).is_some_and(|look| look.fraction) {
            Manner::Fractions
        } else {
            Manner::Usual
        };
        self.converted_as(&world.read(reference, member)?, &kind.member_type(member), depth, &mut manner).map(Some)
    }

    pub(super) fn convert(&self, value: &Value, ty: &Type, depth: Depth) -> Result<tera::Value, Diagnostic> {
        self.converted_as(value, ty, depth, &mut Manner::Usual)
    }

    fn converted_as(
        &self,
        value: &Value,
        ty: &Type,
        depth: Depth,
        manner: &mut Manner,
    ) -> Result<tera::Value, Diagnostic> {
        let world = self.world();
        Ok(match (value, ty) {
            (Value::Number(number), _) if self.is_for_exports && !number.is_whole() => {
                number.to_json().as_f64().map_or_else(|| number.to_string().into(), Into::into)
            }
            (Value::Number(number), _) if matches!(manner, Manner::Fractions) && !number.is_whole() => {
                number.as_fraction().into()
            }
            (Value::None, _) => tera::Value::none(),
            (Value::Boolean(boolean), _) => (*boolean).into(),
            (Value::Number(number), _) => number.to_i64().map_or_else(|| number.to_string().into(), Into::into),
            (Value::Text(_) | Value::Translated(_), _) => {
                let Manner::Prose(record, member, seen) = manner else { return Ok(self.text(value)) };
                *seen += 1;
                let prose = self.quotations.quote(&self.game, (Ref::clone(record), *member, *seen - 1));
                prose.unwrap_or_else(|| self.text(value))
            }
            (Value::Record(record), _)
                if depth == Depth::Whole || (depth == Depth::Member && matches!(record, Ref::Own(_))) =>
            {
                self.record(record)?
            }
            (Value::List(items), Type::List(item)) => items
                .iter()
                .map(|value| self.converted_as(value, item, depth, manner))
                .collect::<Result<Vec<_>, _>>()?
                .into(),
            (Value::Map(entries), Type::Map(key, entry)) => {
                let mut map = tera::Map::default();
                let is_whole = matches!(manner, Manner::Whole);
                let is_filled = (entry.is_numeric() || entry.is_collection()) && (is_whole || !self.wide.has(ty));
                let every_key = if is_filled { world.keys_of(key) } else { vec![] };
                let absent = entry.absent();
                for (key, value) in
                    every_key.iter().map(|key| (key, &absent)).chain(entries.iter().map(|(key, value)| (key, value)))
                {
                    let number = if let Value::Number(number) = key { number.to_i64() } else { None };
                    map.insert(
                        number.map_or_else(|| key.key(world).into(), Key::I64),
                        self.converted_as(value, entry, depth, manner)?,
                    );
                }
                let converted = map.into();
                self.converted.remember(&converted, (value.clone(), ty.clone()));
                if is_whole {
                    self.converted.forget_old_maps(&converted);
                }
                converted
            }
            (Value::Dice(dice), _) if self.readable.is_needed => self.readable.held_dice(world, dice).into(),
            _ => self.text(value),
        })
    }

    /// A template's value as a formula's.
    pub(super) fn recover(&self, value: &tera::Value) -> Option<(Value, Type)> {
        if value.is_map() {
            return self.converted.origin(value);
        }
        if let Some(items) = value.as_array() {
            let (items, types): (Vec<_>, Vec<_>) =
                items.iter().map(|item| self.recover(item)).collect::<Option<_>>()?;
            let item = types.iter().try_fold(Type::Nothing, |common, ty| common.union(ty))?;
            return Some((Value::list(items), Type::list(item)));
        }
        if value.is_number() {
            let number = Number::parse(&value.to_string())?;
            let ty = if number.is_whole() { Type::Integer } else { Type::Number };
            return Some((Value::Number(number), ty));
        }
        let text = value.as_str().map(|text| (self.text_value(text), Type::Text));
        text.or(value.as_bool().map(|boolean| (Value::Boolean(boolean), Type::Boolean)))
            .or(value.is_none().then_some((Value::None, Type::Nothing)))
    }
}

enum Manner<'a> {
    /// A wide map has only the entries that are given.
    Usual,
    Whole,
    /// With "1/8" for 0.125.
    Fractions,
    /// A record's `markdown` field, with how many of its texts have been met.
    Prose(&'a Ref, Member, usize),
}

/// Which records a conversion makes whole. The others become their names, since tera has no cyclic values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Depth {
    Whole,
    /// Only inline records.
    Member,
    Names,
}
