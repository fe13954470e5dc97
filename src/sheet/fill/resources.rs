//! Stat boxes and tracks, either of which may show what is left of a resource.

use super::{Cell, Content, Filled, FilledTrack, Filler, Worked, cells};
use crate::sheet::layout::{ShownValue, Spending, Track};

impl<'a> Filler<'a> {
    /// What is spent, and what is left.
    fn spending(&mut self, resource: &'a Spending, label: &str) -> Worked<(Cell, Cell)> {
        let words = &self.world.words;
        let spent = self.cell(&resource.spent, &words.labelled(label, words.word("sheet.used")))?;
        let left = self.cell(&resource.left, &words.labelled(label, words.word("sheet.left")))?;
        if let (Some(blanks), Some(spent), Some(left)) = (&mut self.blanks, spent.blank, left.blank) {
            blanks.name_remainder(left, spent);
        }
        Ok((spent, left))
    }

    pub(super) fn stat(
        &mut self,
        value: &'a ShownValue,
        current: Option<&'a str>,
        resource: Option<&'a Spending>,
        parts: &'a [ShownValue],
    ) -> Worked<Filled<'a>> {
        let words = &self.world.words;
        let title = |part: &str| words.labelled(&value.label, part);
        let cell = self.cell(value, &value.label)?;
        let beside = match (current, resource) {
            (None, _) => vec![],
            (Some(caption), None) => vec![(caption, self.free_cell(&title(caption)))],
            (Some(caption), Some(resource)) => match self.spending(resource, &value.label)? {
                (spent, left) if spent.blank.is_some() => vec![(words.word("sheet.used"), spent), (caption, left)],
                // While all is left, the half is better kept for a pencil.
                (_, left) if self.pencil || left.text == cell.text => vec![(caption, Cell::default())],
                (_, left) => vec![(caption, left)],
            },
        };
        let parts = parts.iter().map(|part| Ok((part, self.cell(part, &title(&part.label))?)));
        let parts = parts.collect::<Worked<_>>()?;
        Ok(Filled::Stat { value, cell, beside, parts, hint: self.hint(value) })
    }

    pub(super) fn track(&mut self, track: &'a Track) -> Worked<FilledTrack<'a>> {
        let (words, label) = (&self.world.words, &track.length.label);
        let length = self.cell(&track.length, label)?;
        let (filled, left) = match (&track.resource, &track.filled) {
            (Some(resource), _) => self.spending(resource, label).map(|(spent, left)| (spent, Some(left)))?,
            (None, Some(filled)) => (self.cell(filled, &words.say("sheet.filled_in", &[("label", label)]))?, None),
            (None, None) => (Cell::default(), None),
        };
        let own = self.evaluate(self.expr(&track.length))?.as_ref().and_then(cells::count);
        // Neither a form nor a pencil can add boxes as the length grows.
        let may_grow = length.blank.is_some() || self.is_left_to_pencil(&track.length);
        let boxes = if may_grow { own.unwrap_or(0).max(track.most) } else { own.unwrap_or(track.most) };
        let content = match &track.filled {
            Some(value) => filled.blank.map(|_| Content::Gauge { value, marked: filled.count.unwrap_or(0) }),
            None => Some(Content::FreeBoxes),
        };
        let blank =
            self.blanks.as_mut().zip(content).map(|(blanks, content)| blanks.add(label, String::new(), content));
        Ok(FilledTrack { track, is_length_known: own.is_some(), length, filled, left, boxes, blank })
    }
}
