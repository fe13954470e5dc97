//! Reads the values of records, once all ids are known.

use super::definitions::RECORD_KEYS;
use super::drafts::Draft;
use super::former::check_said_once;
use crate::base::diagnostic::{Diagnostic, Report};
use crate::base::suggest::{did_you_mean, nearest};
use crate::base::{Span, Text};
use crate::formula::{Carried, Compiled, Field, Kind, KindId, Member, Record, Stated, Type, Value, Waiver, World};
use crate::source::Node;

/// Reads values in a world whose ids are all known.
#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub world: &'a World,
    pub from_player: bool,
    /// Whether the file is no part of the game, so that what lies beside it is looked for on the disk.
    pub is_outside: bool,
}

impl<'a> Reader<'a> {
    /// For what the game's author wrote.
    pub fn new(world: &'a World) -> Self {
        Reader { world, from_player: false, is_outside: false }
    }
}

fn gather_texts(node: &Node, texts: &mut Vec<Text>) {
    match node {
        Node::Scalar(text) | Node::Null(text) => texts.push(text.clone()),
        Node::List(..) => node.items().iter().for_each(|item| gather_texts(item, texts)),
        Node::Map(_, entries) => entries.iter().for_each(|(_, entry)| gather_texts(entry, texts)),
    }
}

impl Reader<'_> {
    pub fn record(self, id: KindId, draft: &Draft, report: &mut Report) -> Option<Record> {
        let kind = &self.world[id];
        let mut record = draft.outline(id, report);
        record.from_player = self.from_player;
        if let Some(typed) = record.description.take_if(|_| !self.from_player) {
            let public = crate::base::without_comments(&typed, report);
            record.commented = (public.len() < typed.len()).then(|| Box::new(typed));
            record.description = Some(public).filter(|text| !text.trim().is_empty());
        }
        record.derived = kind.derived.iter().map(|_| Default::default()).collect();
        record.waivers = draft.node.get("allow").map(|allow| read_waivers(kind, allow, report)).unwrap_or_default();
        let mut misspelt = vec![];
        let entries = draft.node.entries("").unwrap_or_default();
        check_said_once(kind, entries, report);
        for (key, node) in entries {
            match kind.member(kind.current(key)) {
                Some(Member::Derived(at))
                    if matches!(kind.derived[at].state, Compiled::Done { .. }) && !node.is_null() =>
                {
                    self.stated(&mut record, at, (vec![], node), kind.derived[at].ty(), report);
                }
                None if key.as_str() != "allow" => {
                    let known =
                        kind.values().map(|member| kind.member_name(member)).chain(RECORD_KEYS[1..5].iter().copied());
                    let near = nearest(key, known.clone());
                    let hint = match near {
                        Some(_) => did_you_mean(key, known),
                        None => self.misplaced(kind, draft, (key, node), &mut misspelt).unwrap_or_else(|| {
                            format!("add it to the kind's `fields` in the model; {}", did_you_mean(key, known))
                        }),
                    };
                    misspelt.extend(near);
                    let problem =
                        Diagnostic::error("unknown-field", &key.span, format!("`{}` have no `{key}`", kind.name));
                    report.push(problem.with_hint(hint));
                }
                _ => {}
            }
        }
        let (mut items, mut markdown) = (vec![], vec![]);
        for (at, field) in kind.fields.iter().enumerate() {
            // `Null` may be text, and so may nothing at all where text is required.
            let is_text = |node: &Node| {
                field.ty.is_textual() && matches!(node, Node::Null(text) if text.len() > 1 && text.as_str() != "null")
            };
            let given = entries.iter().find(|(key, _)| kind.current(key) == field.name.as_str());
            let node = given.map(|(_, node)| node).filter(|node| !node.is_null() || is_text(node));
            let is_misspelt = misspelt.iter().any(|near| *near == *field.name);
            let value = match (node, field.fallback()) {
                (Some(node), _) => self.field(node, (id, at), report),
                (None, _) if is_misspelt => None,
                // Each record's words are its own, since they may take in its values.
                (None, Some(Value::Carried(default))) if !self.from_player => Some(Carried::of(default.code.clone())),
                (None, None) if self.from_player && field.ty.signature().is_some() => Some(Value::None),
                (None, None) => {
                    let (name, wanted) = (&field.name, field.ty.describe(self.world));
                    let hint = match draft.span.is_in_spreadsheet() {
                        true => format!(
                            "put {wanted} under `{name}`, or give the field a `default`; delete a row of totals or notes"
                        ),
                        false => format!("add `{name}:` with {wanted}, or give the field a `default`"),
                    };
                    let span = draft.node.get(&field.name).map_or(&draft.span, Node::span);
                    report.push(
                        Diagnostic::error(
                            "missing-field",
                            span,
                            format!("{} has no `{}`", title(kind, &record), field.name),
                        )
                        .with_hint(hint),
                    );
                    None
                }
                (None, fallback) => fallback,
            };
            if let Some(value) = &value {
                self.check_whole(field, value, node, node.map_or(&draft.span, Node::span), report);
            }
            if let (Some(node), Some(value), true) = (node, &value, field.is_judged()) {
                items.extend(self.places(field, node, value).into_iter().map(|(item, span)| (at, item, span)));
            }
            if let Some(node) = node.filter(|_| field.is_markdown && !self.from_player) {
                gather_texts(node, &mut markdown);
            }
            record.fields.extend(value);
            record.written.push(node.map(|node| node.span().clone()));
        }
        (record.ties, record.markdown) = (kind.ties(items), markdown.into());
        if let Some(translation) = self.world.translation.as_ref().filter(|_| !self.is_outside) {
            super::translated::translate_record(translation, kind, &mut record);
        }
        (record.fields.len() == kind.fields.len()).then_some(record)
    }

    /// Where each item of a list, or key of a map, stands.
    fn places(self, field: &Field, node: &Node, value: &Value) -> Vec<(Value, Span)> {
        let Node::Map(_, entries) = node else {
            return value.items().iter().cloned().zip(node.items().iter().map(|item| item.span().clone())).collect();
        };
        let key = |name: &Text| Some((self.world.named_value(field.chosen_type(), name).ok()?, name.span.clone()));
        entries.iter().filter_map(|(name, _)| key(name)).collect()
    }

    /// Advice for an unknown key that is only indented wrongly. The fields that this explains go in `excused`.
    fn misplaced(
        self,
        kind: &Kind,
        draft: &Draft,
        (key, node): (&Text, &Node),
        excused: &mut Vec<String>,
    ) -> Option<String> {
        let holds_fields = node.entries("").is_ok_and(|inner| inner.iter().any(|(key, _)| kind.member(key).is_some()));
        let takes_key = |ty: &Type| matches!(ty, Type::Map(keys, _) if self.world.named_value(keys, key).is_ok());
        let hint = if kind.member(&draft.id).is_some() && !kind.inline {
            format!("`{}` starts a record of its own here; indent it, to make it a field of the record above", draft.id)
        } else if holds_fields && self.from_player {
            format!("a character's file holds only its fields; remove `{key}:`, and move the rest to the left edge")
        } else if holds_fields && *draft.id == *kind.name {
            format!("the file's name gives the kind; remove `{}:`, and move the rest to the left", kind.name)
        } else if holds_fields {
            "if it is a record of its own, start it as far left as the other records".to_owned()
        } else {
            let field = &kind.fields.iter().find(|field| takes_key(&field.ty))?.name;
            return Some(format!("if it is an entry of `{field}`, write `{field}: {{{key}: …}}`"));
        };
        excused.extend(kind.fields.iter().map(|field| field.name.to_string()));
        Some(hint)
    }

    /// Whether an exported table's column is for a turn of a loop that no key can name: an inline record, or `dagger_2`.
    fn is_nameless_turn(self, keys: &Type, column: &str) -> bool {
        let names_one = |name: &str| match keys {
            Type::Record(_) | Type::Choice(_) => self.world.named_value(keys, name).is_ok(),
            _ => !keys.is_numeric(),
        };
        let is_repeat = column.rsplit_once('_').is_some_and(|(first, turn)| {
            turn.parse::<usize>().is_ok() && self.world.named_value(keys, first).is_ok() && !names_one(column)
        });
        is_repeat || self.world.inline_kind(keys).is_some()
    }

    /// A stated map is a claim about each entry that it gives, and about no other.
    fn stated(
        self,
        record: &mut Record,
        derived: usize,
        (keys, node): (Vec<Value>, &Node),
        ty: &Type,
        report: &mut Report,
    ) {
        // An exported table shows derived values that are too deep to be read back.
        if matches!(node, Node::Scalar(cell) if cell.span.is_in_spreadsheet()) && !super::fits_a_cell(ty, self.world) {
            return;
        }
        if let Type::Map(key_type, entry_type) = ty {
            for (key, node) in report.ok(node.entries("the entries of a map")).unwrap_or_default() {
                if key.span.is_in_spreadsheet() && self.is_nameless_turn(key_type, key) {
                    continue;
                }
                if let Some(key) =
                    report.ok(self.world.named_value(key_type, key).map_err(|problem| problem.at(&key.span)))
                {
                    self.stated(record, derived, ([&keys[..], &[key]].concat(), node), entry_type, report);
                }
            }
            return;
        }
        let name = &self.world[record.kind].derived[derived].name;
        let waiver = record.waivers.iter().position(|waiver| waiver.covers(name, &keys, self.world));
        // Unless it is to win, a stated fraction is a wrong claim like any other.
        let ty = if *ty == Type::Integer && waiver.is_none() { &Type::Number } else { ty };
        if let Some(value) = self.value(node, ty, None, report) {
            record.stated.push(Stated { derived, keys, value, span: node.span().clone(), waiver });
        }
    }
}

/// How a message names a record.
pub fn title(kind: &Kind, record: &Record) -> String {
    if record.named { record.name.to_string() } else { format!("entry {} of `{}`", record.id, kind.name) }
}

fn read_waivers(kind: &Kind, allow: &Node, report: &mut Report) -> Vec<Waiver> {
    let hint = "say why: `allow: {NAME: the reason}`";
    let entries = report.ok(allow.entries("a name with a reason").map_err(|problem| problem.with_hint(hint)));
    let waivers = entries.unwrap_or_default().iter().filter_map(|(name, reason)| {
        let reason = reason.prose(report)?.trim();
        if reason.is_empty() {
            report.push(Diagnostic::error("missing-key", &name.span, "this waiver gives no reason").with_hint(hint));
        }
        let path: Vec<String> = name.split('.').map(str::to_owned).collect();
        let names = [kind.current(&path[0])].into_iter().chain(kind.successors(&path[0]).skip(1));
        let paths = names.map(|name| [&[name.to_owned()], &path[1..]].concat());
        Some(paths.map(|path| Waiver { path, reason: reason.to_owned(), span: name.span.clone() }).collect::<Vec<_>>())
    });
    waivers.flatten().collect()
}

impl Waiver {
    /// Whether it waives the check, choice or stated value `name`, at the entry that `keys` lead to.
    pub fn covers(&self, name: &str, keys: &[Value], world: &World) -> bool {
        let names_key = |(part, key): (&String, &Value)| key.answers_to(part, world);
        self.path[0] == name && self.path.len() <= keys.len() + 1 && self.path[1..].iter().zip(keys).all(names_key)
    }
}
