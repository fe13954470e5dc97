//! The functions that templates call.

use std::cell::RefCell;
use std::sync::Arc;

use tera::{Context, Kwargs, State, Tera};

use super::errors::{ARGUMENT, fail_with};
use super::view::Depth;
use super::{Dialect, GameView, odds, table};
use crate::base::Text;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::did_you_mean;
use crate::formula::{DefinitionId, Evaluator, Expr, ExprKind, Member, Ref, Scope, Type, Value, World, compile};
use crate::model::Subject;
use crate::prose::Region;
use crate::words;

pub const NAMES: [&str; 8] = ["calc", "formula", "records", "table", "entries", "example", "odds", "changes"];

type Function = fn(&mut Call) -> Called;
pub type Called<T = tera::Value> = Result<T, Vec<Diagnostic>>;

/// The values that a description or an example's text has besides the game's. Its formulas see them too.
#[derive(Clone, Default)]
pub struct OwnValues {
    pub record: Option<Ref>,
    pub values: Vec<(Arc<str>, Type, Value)>,
}

thread_local! {
    /// Of the template that this thread is rendering. Tera's functions are given no context of ours.
    static OWN: RefCell<OwnValues> = RefCell::default();
}

pub(super) fn with_own<T>(own: &OwnValues, render: impl FnOnce() -> T) -> T {
    let outer = OWN.replace(own.clone());
    let rendered = render();
    OWN.set(outer);
    rendered
}

impl OwnValues {
    pub(super) fn names<'a>(&'a self, view: &'a GameView) -> Vec<&'a str> {
        let world = view.world();
        let members = self.record.iter().flat_map(|record| world[world.record(record).kind].member_names());
        self.values.iter().map(|(name, ..)| &**name).chain(members).collect()
    }

    /// Its formula fields that take no parameters, with their places.
    pub(super) fn holes<'a>(&self, view: &'a GameView) -> Vec<(&'a str, usize)> {
        let world = view.world();
        let fields = self.record.iter().flat_map(|record| world[world.record(record).kind].fields.iter().zip(0..));
        let is_hole = |ty: &Type| ty.signature().is_some_and(|it| it.result.is_some() && it.parameters.is_empty());
        fields.filter(|(field, _)| is_hole(&field.ty)).map(|(field, at)| (field.name.as_str(), at)).collect()
    }

    pub(super) fn add_to<'a>(
        &self,
        context: &mut Context,
        names: impl Iterator<Item = &'a str>,
        view: &GameView,
    ) -> Result<(), Diagnostic> {
        let world = view.world();
        for name in names {
            let member =
                self.record.as_ref().and_then(|record| Some((record, world[world.record(record).kind].member(name)?)));
            let value = match (self.values.iter().rfind(|(own, ..)| **own == *name), member) {
                (Some((_, ty, value)), _) => Some(view.whole(&view.convert(value, ty, Depth::Member)?)?),
                (None, Some((record, member))) => view.member(record, member)?,
                (None, None) => None,
            };
            value.into_iter().for_each(|value| context.insert_value(name.to_owned(), value));
        }
        Ok(())
    }
}

/// In the order of their names, each with its parameters.
const FUNCTIONS: [(Function, &[&str]); NAMES.len()] = [
    (calc, &["expr"]),
    (formula, &["name"]),
    (table::records, &["kind", "where", "sort"]),
    (table::table, &["kind", "each", "columns", "across", "where", "sort", "transpose"]),
    (super::entries::entries, &["kind", "where", "sort"]),
    (example, &["id"]),
    (odds::odds, &["roll"]),
    (changes, &[]),
];

pub fn parameters(function: &str) -> Option<&'static [&'static str]> {
    NAMES.iter().position(|name| *name == function).map(|at| FUNCTIONS[at].1)
}

pub(super) fn register(tera: &mut Tera, view: &Arc<GameView>, dialect: Dialect, examples: Option<Arc<[String]>>) {
    for (name, (function, parameters)) in NAMES.into_iter().zip(FUNCTIONS) {
        let (view, examples) = (view.clone(), examples.clone());
        tera.register_function(name, move |arguments: Kwargs, _: &State| {
            Call::new(name, &view, dialect, &arguments, parameters)
                .and_then(|call| function(&mut Call { examples: examples.as_deref(), ..call }))
                .inspect(|made| view.quotations.note_block(&view, made))
                .map_err(fail_with)
        });
    }
    super::exports::register_formats(tera, view, dialect);
    super::json::register(tera, view.clone(), dialect);
    let view = view.clone();
    super::wide::register(tera, view.clone());
    super::readable::register(tera, view.clone());
    tera.register_filter("show", move |value: tera::Value, place: Kwargs, _: &State| show(&view, value, &place));
}

/// Prints a record as its name, and a list or map as a formula's value prints.
fn show(view: &GameView, value: tera::Value, place: &Kwargs) -> tera::Value {
    if let (Ok(Some(field)), Some(words)) = (place.get::<u32>("hole"), value.as_str()) {
        return tera::Value::safe_string(&Region::Hole(field).around(&crate::base::escape::markdown(words)));
    }
    if let Some(prose) =
        view.quotations.rewritten(&view.game, &value, matches!(place.get::<bool>("in_row"), Ok(Some(true))))
    {
        return prose;
    }
    // A template holds a decimal as text, so a list of numbers may seem to be of two types.
    let mixed = || {
        let items = value.as_array()?.iter().map(|item| Some(view.recover(item)?.0));
        Some((Value::list(items.collect::<Option<Vec<_>>>()?), Type::Nothing))
    };
    let recovered = (value.is_map() || value.is_array()).then(|| view.recover(&value).or_else(mixed)).flatten();
    let (world, Ok(Some(name))) = (view.world(), place.get::<&str>("name")) else {
        return recovered.map_or(value, |(value, _)| value.show(view.world()).into());
    };
    let readable = |text: &str| view.readable.text(world, text, name).into_owned();
    match (recovered, value.as_str(), value.as_bool()) {
        (Some((map @ Value::Map(_), ty)), ..) => map.read_out(world, &ty).into(),
        (Some((list, ty)), ..) => list.with_texts(&mut |text| readable(text).into()).read_out(world, &ty).into(),
        (_, Some(text), _) if !value.is_safe() => readable(text).into(),
        (.., Some(boolean)) => Value::Boolean(boolean).read_out(world, &Type::Boolean).into(),
        _ if value.is_f64() => world.words.figure(value.to_string()).into_owned().into(),
        _ => value,
    }
}

/// One call, whose further named arguments are in scope for its formulas.
pub struct Call<'a> {
    name: &'static str,
    pub view: &'a GameView,
    dialect: Dialect,
    /// The Markdown of each worked example, once they are rendered.
    examples: Option<&'a [String]>,
    arguments: &'a Kwargs,
    pub scope: Scope,
    pub this: Option<Ref>,
    pub locals: Vec<Value>,
    /// The further arguments that no formula has used.
    unused: Vec<(Arc<str>, &'static [&'static str])>,
}

pub fn misuse(message: impl Into<String>, hint: impl Into<String>) -> Vec<Diagnostic> {
    vec![Diagnostic::unplaced("arguments", message).with_hint(hint)]
}

impl<'a> Call<'a> {
    fn new(
        name: &'static str,
        view: &'a GameView,
        dialect: Dialect,
        arguments: &'a Kwargs,
        parameters: &'static [&'static str],
    ) -> Called<Self> {
        let OwnValues { record: this, mut values } = OWN.with_borrow(OwnValues::clone);
        let mut unused = vec![];
        for (key, value) in arguments.iter().filter_map(|(key, value)| Some((key.as_str()?, value))) {
            if !parameters.contains(&key) {
                let (value, ty) = view.recover(value).ok_or_else(|| {
                    misuse(
                        format!("a formula cannot use the value of `{key}`"),
                        "pass a record, a number, text, or a list of one of these",
                    )
                })?;
                values.push((key.into(), ty, value));
                unused.push((key.into(), parameters));
            }
        }
        let (types, locals) = values.into_iter().map(|(name, ty, value)| ((name, ty), value)).unzip();
        let scope = Scope { this: this.as_ref().map(|this| view.world().record(this).kind), locals: types };
        Ok(Call { name, view, dialect, examples: None, arguments, scope, this, locals, unused })
    }

    pub fn world(&self) -> &'a World {
        self.view.world()
    }

    /// Or in any other text that is rendered after the descriptions and the examples.
    pub fn is_in_chapter(&self) -> bool {
        self.examples.is_some() || self.dialect != Dialect::Markdown
    }

    pub fn argument(&self, name: &'static str) -> Option<&'a tera::Value> {
        self.arguments.get::<&tera::Value>(name).ok().flatten().filter(|value| !value.is_none())
    }

    /// An argument that is text or a list of texts.
    pub fn texts(&self, name: &'static str) -> Called<Vec<&'a str>> {
        let Some(value) = self.argument(name) else { return Ok(vec![]) };
        let texts = value.as_array().unwrap_or(std::slice::from_ref(value)).iter().map(tera::Value::as_str);
        texts
            .collect::<Option<_>>()
            .ok_or_else(|| misuse(format!("`{name}` must be text"), format!("put it in quotes: `{name}=\"…\"`")))
    }

    pub fn text(&self, name: &'static str) -> Called<Option<&'a str>> {
        match self.texts(name)?[..] {
            [] => Ok(None),
            [one] => Ok(Some(one)),
            _ => Err(misuse(format!("`{name}` takes one text, not a list"), format!("write `{name}=\"…\"`"))),
        }
    }

    pub fn required(&self, name: &'static str) -> Called<&'a str> {
        self.text(name)?.ok_or_else(|| self.missing(name))
    }

    pub fn missing(&self, name: &str) -> Vec<Diagnostic> {
        misuse(format!("`{}` needs `{name}`", self.name), format!("write `{}({name}=…)`", self.name))
    }

    /// Runs a compiler of formulas on an argument.
    pub fn compile_with<T>(
        &mut self,
        text: &str,
        compile: impl FnOnce(&Text, &mut Scope, &mut Report) -> Option<T>,
    ) -> Called<T> {
        self.unused.retain(|(name, _)| !text.contains(&**name));
        let mut report = Report::default();
        compile(&Text::detached(ARGUMENT, text), &mut self.scope, &mut report).ok_or_else(|| report.finish())
    }

    pub fn compile(&mut self, formula: &str, want: Option<&Type>) -> Called<Expr> {
        let world = self.world();
        self.compile_with(formula, |text, scope, report| compile(world, text, scope, want, report))
    }

    /// Refuses `wher="…"`, which would otherwise pass for a value that no formula happens to use.
    pub fn finish_compiling(&self) -> Called<()> {
        let misspelt = self
            .unused
            .iter()
            .find_map(|(name, parameters)| Some((name, crate::base::suggest::nearest(name, *parameters)?)));
        misspelt.map_or(Ok(()), |(name, near)| {
            Err(misuse(format!("`{}` takes no `{name}`", self.name), format!("did you mean `{near}`?")))
        })
    }

    pub fn evaluator(&self) -> Evaluator<'a> {
        Evaluator::new(self.world(), self.this.clone()).with_locals(self.locals.clone())
    }

    /// Renders one of `blocks/` to stand apart from the text around it.
    pub fn block(&self, region: Region, context: &Context) -> Called {
        if self.dialect != Dialect::Markdown && !self.view.is_for_exports {
            return Err(misuse(
                format!("`{}` makes Markdown", self.name),
                "use it in a chapter; here, loop over `records(…)`",
            ));
        }
        let markdown = region.around(self.view.block(self.name, context)?.trim_matches('\n'));
        Ok(tera::Value::safe_string(&format!("\n\n{markdown}\n\n")))
    }
}

fn calc(call: &mut Call) -> Called {
    let expr = call.compile(call.required("expr")?, None)?;
    let value = match &expr.kind {
        ExprKind::Get(record, kind, member)
            if *member == Member::Description || call.world()[*kind].is_markdown(*member) =>
        {
            match call.evaluator().run(record) {
                Ok(Value::Record(record)) => {
                    call.view.member(&record, *member).map(|text| text.unwrap_or(tera::Value::undefined()))
                }
                _ => call.evaluator().run(&expr).map(|_| tera::Value::none()),
            }
        }
        _ => call
            .evaluator()
            .run(&expr)
            .and_then(|value| call.view.whole(&call.view.convert(&value, &expr.ty, Depth::Whole)?)),
    };
    value.map_err(|problem| vec![problem])
}

fn formula(call: &mut Call) -> Called {
    let (world, name) = (call.world(), call.required("name")?);
    let ids = world.definition_ids();
    let Some(id) = ids.iter().copied().find(|id| world.full_name(*id) == name) else {
        let names: Vec<String> = ids.iter().map(|id| world.full_name(*id)).collect();
        let problem = Diagnostic::unplaced("unknown-name", format!("there is no rule or derived value `{name}`"));
        let whole = names.iter().find(|whole| whole.split_once('.').is_some_and(|(_, own)| own == name));
        return Err(vec![problem.with_hint(did_you_mean(whole.map_or(name, String::as_str), &names))]);
    };
    let text = words::definition(world, id);
    if call.dialect != Dialect::Markdown {
        return Ok(text.into());
    }
    let (mut context, definition) = (Context::new(), &world[id]);
    context.insert("name", name);
    context.insert("label", &definition.look.label);
    context.insert("unit", &definition.look.unit);
    context.insert("formula", &text);
    let subject = if matches!(id, DefinitionId::Rule(_)) { Subject::Rule } else { Subject::Derived };
    context.insert_value("mark", tera::Value::safe_string(call.view.marks.on(subject, || name.to_owned())));
    context.insert("has_parameters", &!definition.parameters.is_empty());
    Ok(tera::Value::safe_string(&Region::Formula.around(call.view.block("formula", &context)?.trim())))
}

fn changes(call: &mut Call) -> Called {
    let diff = call
        .view
        .marks
        .diff
        .as_ref()
        .ok_or_else(|| misuse("this game extends no other", "remove `changes()`, or add `extends` to game.yaml"))?;
    Ok(tera::Value::safe_string(&format!("\n\n{}\n\n", crate::template::changes::to_markdown(diff, false, call.view)?)))
}

fn example(call: &mut Call) -> Called {
    let (examples, id) = (&call.view.game.examples, call.required("id")?);
    let Some(at) = examples.iter().position(|example| *example.id == *id) else {
        let problem = Diagnostic::unplaced("unknown-name", format!("there is no example `{id}`"));
        return Err(vec![problem.with_hint(did_you_mean(id, examples.iter().map(|example| example.id.as_str())))]);
    };
    let texts = call.examples.ok_or_else(|| misuse("an example cannot be shown here", "show it in a chapter"))?;
    let mut context = Context::new();
    context.insert("id", id);
    context.insert("title", &examples[at].title);
    context.insert_value("mark", tera::Value::safe_string(call.view.marks.on(Subject::Example, || id.to_owned())));
    context.insert_value("lines", texts[at].trim().lines().map(tera::Value::safe_string).collect::<Vec<_>>().into());
    call.block(Region::Example, &context)
}
