//! The titles of headings, and one for a chapter that does not start with its own, as a note in Obsidian does not.

use super::TreeBuilder;
use crate::formula::to_id;
use crate::prose::tree::{Element, Node, walk_mut};
use crate::prose::{Heading, write};
use crate::translation::{ORIGINAL_TITLE, Wanted};

impl TreeBuilder<'_> {
    pub(super) fn close_heading(&mut self, at: usize, first_child: usize) {
        let marked = self.nodes[first_child..].iter().enumerate().find_map(|(place, node)| match node {
            Node::Html(html) => Some((first_child + place, html.text.find(ORIGINAL_TITLE)?)),
            _ => None,
        });
        if let Some((place, start)) = marked {
            self.prose.headings[at].original_title = Some(write::words_in_line(&self.nodes[place + 1..]));
            self.nodes.truncate(place + usize::from(start > 0));
            // The mark shares its node with any tag that ends the title.
            if let Some(Node::Html(html)) = self.nodes.get_mut(place) {
                html.text.truncate(start);
                html.links.retain(|(range, _)| range.end <= start);
            }
        }
        self.prose.headings[at].title = write::words_in_line(&self.nodes[first_child..]);
    }

    /// For a chapter whose title is not in its text.
    pub(super) fn title_heading(&self, title: String) -> Heading {
        let translation = self.resolver.game.world.translation.as_ref();
        let translated = translation.zip(self.prose.template.as_ref()).and_then(|(translation, text)| {
            translation.plain(&title, Wanted::new("heading", "The title of this file.", &text.span.file.span(0..0)))
        });
        let original_title = translated.is_some().then(|| title.clone());
        Heading { level: 1, title: translated.unwrap_or(title), original_title, ..Heading::default() }
    }

    /// The title in its front matter or else its file's name, if its first heading is not its title.
    pub(super) fn missing_title(&self) -> Option<String> {
        if let Some(title) = self.title {
            let is_titled = matches!(self.nodes.first(), Some(Node::Element(Element::Heading(_), _)))
                && self.prose.headings[0].level == 1;
            return (!is_titled && !self.nodes.is_empty()).then(|| title.to_owned());
        }
        let chapter = &self.resolver.game.chapters[self.prose.chapter?];
        let first = self.prose.headings.first();
        if first.is_some_and(|first| first.level == 1) {
            return None;
        }
        let Some(first) = first.filter(|_| chapter.title.is_none()) else {
            return chapter.title.clone().or_else(|| (!self.nodes.is_empty()).then(|| chapter.name.clone()));
        };
        let above = self.nodes.iter().position(|node| matches!(node, Node::Element(Element::Heading(_), _)));
        let follows_words = above.is_some_and(|above| !write::words_in_line(&self.nodes[..above]).is_empty());
        let has_equals = self.prose.headings[1..].iter().any(|later| later.level <= first.level);
        ((follows_words || has_equals) && to_id(first.original_title()) != to_id(&chapter.name))
            .then(|| chapter.name.clone())
    }

    /// Moves the last of the headings, which has no node yet, to the top.
    pub(super) fn put_first(&mut self, title: &str) {
        self.prose.headings.rotate_right(1);
        for nodes in self.prose.footnotes.iter_mut().map(|note| &mut note[..]).chain([&mut self.nodes[..]]) {
            walk_mut(nodes, &mut |node| {
                if let Node::Element(Element::Heading(at), _) = node {
                    *at += 1;
                }
            });
        }
        self.nodes.insert(0, Node::Element(Element::Heading(0), [Node::plain(title)].into()));
    }
}
