//! Prose in the readers' language.

use crate::base::Text;
use crate::formula::{Member, World};
use crate::model::prose::RecordProse;

/// `what` names it for the translator. Text that `may_be_private` is offered to them only if readers see it.
pub fn in_language(world: &World, text: &Text, what: impl FnOnce() -> String, may_be_private: bool) -> Text {
    match &world.translation {
        Some(translation) => {
            translation.prose(text, &if translation.is_survey { what() } else { String::new() }, may_be_private)
        }
        None => text.clone(),
    }
}

pub fn translate_record_prose(world: &World, source: &mut RecordProse) {
    let record = world.record(&source.record);
    // What a character's file says is plain text, and is translated already.
    if record.from_player && source.member == Member::Description {
        return;
    }
    let kind = &world[record.kind];
    // The name of an inline record may be private where its text is not.
    let owner = || if kind.inline { kind.name.to_string() } else { format!("{}/{}", kind.name, record.id) };
    let what = || format!("the {} of `{}`", kind.member_name(source.member), owner());
    let may_be_private = kind.inline || kind.look(source.member).is_some_and(|look| look.hidden);
    for text in &mut source.texts {
        *text = in_language(world, text, what, may_be_private);
    }
}
