//! The first pass over a YAML file, which learns its shape and holds it to the limits.

use std::fmt;
use std::sync::Arc;

use serde::de::{self, DeserializeSeed, Deserializer, MapAccess, SeqAccess, VariantAccess, Visitor};

use super::yaml_tags::{STAND_INS, masked};
use super::{Room, yaml_errors};
use crate::base::diagnostic::Diagnostic;
use crate::base::{SourceFile, limits};

/// The shape of each node, in the order written. What the file holds beyond its text and its `counted` nodes is taken from `room`.
pub fn survey(file: &Arc<SourceFile>, counted: usize, room: &Room) -> Result<Vec<Shape>, Diagnostic> {
    let mut survey =
        Survey { shapes: vec![], depth: 0, nodes_left: 2 * counted + limits::ALIAS_NODES, bytes: 0, refusal: None };
    let Err(error) = (&mut survey).deserialize(serde_yaml::Deserializer::from_str(&masked(&file.text, STAND_INS[0])))
    else {
        let taken = room.take_nodes(survey.shapes.len().saturating_sub(counted));
        let taken = taken.and_then(|()| room.take_text(survey.bytes.saturating_sub(file.text.len()) as u64));
        return taken.map(|()| survey.shapes).map_err(|problem| problem.at(&file.span(0..0)));
    };
    let span = file.span(error.location().map_or(0..0, |at| at.index()..at.index() + 1));
    Err(survey.refusal.map_or_else(|| yaml_errors::explain(&error.to_string(), &span), |why| why.at(&span)))
}

const IS_SIGN: [bool; 256] = {
    let (mut table, mut signs) = ([false; 256], b"-?[]{},:\n".as_slice());
    while let [sign, rest @ ..] = signs {
        (table[*sign as usize], signs) = (true, rest);
    }
    table
};

/// At least half of the nodes written out. The parser holds them all before we see one, so this must come first.
pub fn count_nodes(file: &Arc<SourceFile>) -> Result<usize, Diagnostic> {
    // Brackets inside text count too, so only gross nesting is refused here; `Survey` has the true depth.
    const OPEN_BRACKETS: usize = 16 * limits::NESTING;
    // `- - - a` and `? ? ? a` nest without brackets.
    let (mut nodes, mut open, mut dashes, mut last_dash) = (1, 0_usize, 0, 0);
    let bytes = file.text.as_bytes();
    for (at, byte) in bytes.iter().enumerate().filter(|(_, byte)| IS_SIGN[usize::from(**byte)]) {
        let is_dash = matches!(byte, b'-' | b'?') && bytes.get(at + 1) == Some(&b' ');
        let follows_dash = is_dash && dashes > 0 && bytes[last_dash + 1..at].iter().all(|byte| *byte == b' ');
        (dashes, last_dash) = (if follows_dash { dashes + 1 } else { usize::from(is_dash) }, at);
        match byte {
            _ if is_dash && dashes > 1 => nodes += 1,
            b'[' | b'{' => (nodes, open) = (nodes + 1, open + 1),
            b']' | b'}' => open = open.saturating_sub(1),
            b',' | b':' | b'\n' => nodes += 1,
            _ => continue,
        }
        if open + dashes > OPEN_BRACKETS {
            return Err(too_deep().at(&file.span(at..at + 1)));
        }
    }
    Ok(nodes)
}

fn too_deep() -> Diagnostic {
    Diagnostic::limit("this is nested too deeply", format!("{} levels", limits::NESTING))
        .with_hint("look for a bracket that is never closed")
}

pub enum Shape {
    Null,
    Scalar,
    /// A scalar that may hold a masked `!`, as this pass read it.
    Masked(Box<str>),
    List,
    Map,
}

struct Survey {
    shapes: Vec<Shape>,
    depth: usize,
    nodes_left: usize,
    bytes: usize,
    refusal: Option<Diagnostic>,
}

impl Survey {
    /// Fails the pass, which makes serde_yaml say where it was.
    fn refuse<E: de::Error>(&mut self, why: Diagnostic) -> Result<(), E> {
        self.refusal = Some(why);
        Err(E::custom("refused"))
    }

    fn note<E: de::Error>(&mut self, shape: Shape, bytes: usize) -> Result<(), E> {
        if self.nodes_left == 0 || self.bytes + bytes > 2 * limits::TEXT_BYTES {
            let limit = format!("{} nodes or {} MiB of copies", limits::ALIAS_NODES, limits::TEXT_BYTES >> 20);
            let problem = Diagnostic::limit("the aliases in this file copy too much", limit);
            return self.refuse(problem.with_hint("make the shared part a record, and refer to it by name"));
        }
        if self.depth > limits::NESTING {
            return self.refuse(too_deep());
        }
        self.nodes_left -= 1;
        self.bytes += bytes;
        self.shapes.push(shape);
        Ok(())
    }

    fn nest<E: de::Error>(
        &mut self,
        shape: Shape,
        mut next: impl FnMut(&mut Self) -> Result<bool, E>,
    ) -> Result<(), E> {
        self.note(shape, 0)?;
        self.depth += 1;
        while next(self)? {}
        self.depth -= 1;
        Ok(())
    }
}

impl<'de> DeserializeSeed<'de> for &mut Survey {
    type Value = ();

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<(), D::Error> {
        deserializer.deserialize_any(self)
    }
}

macro_rules! visit_scalars {
    ($($method:ident($type:ty)),*) => {
        $(fn $method<E: de::Error>(self, _: $type) -> Result<(), E> { self.note(Shape::Scalar, 0) })*
    };
}

impl<'de> Visitor<'de> for &mut Survey {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("any value")
    }

    visit_scalars!(
        visit_bool(bool),
        visit_i64(i64),
        visit_u64(u64),
        visit_i128(i128),
        visit_u128(u128),
        visit_f64(f64)
    );

    fn visit_str<E: de::Error>(self, text: &str) -> Result<(), E> {
        self.note(if text.contains(STAND_INS[0]) { Shape::Masked(text.into()) } else { Shape::Scalar }, text.len())
    }

    fn visit_unit<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Null, 0)
    }

    fn visit_none<E: de::Error>(self) -> Result<(), E> {
        self.note(Shape::Null, 0)
    }

    /// A tagged value. Only the tag `!`, which changes nothing, gets past the mask.
    fn visit_enum<A: de::EnumAccess<'de>>(self, tagged: A) -> Result<(), A::Error> {
        tagged.variant::<de::IgnoredAny>()?.1.newtype_variant_seed(self)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<(), A::Error> {
        self.nest(Shape::List, |survey| Ok(items.next_element_seed(survey)?.is_some()))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut entries: A) -> Result<(), A::Error> {
        self.nest(Shape::Map, |survey| {
            Ok(entries.next_key_seed(&mut *survey)?.is_some() && entries.next_value_seed(survey).map(|()| true)?)
        })
    }
}
