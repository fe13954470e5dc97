//! Puts the fields, their appearances and the script into a drawn document.

use indexmap::IndexMap;
use lopdf::{Dictionary, Document, Object, ObjectId, Stream, dictionary};

use super::fields::{FieldSource, Fields, WidgetSpot};
use super::offers::{Menu, Menus};
use super::program::FormScript;
use super::tabbing::{self, PlacedWidget};
use super::tree::FieldTree;
use super::typing_font::{self, FOR_FIGURES, FOR_WORDS};
use super::widgets::{self, Control, text};
use super::{Beginning, FORMAT, MANIFEST, Manifest};
use crate::formula::Type;
use crate::language::Catalogue;
use crate::model::{CHARACTERS, Game};
use crate::sheet::fill::Blanks;
use crate::sheet::fonts::Fonts;
use crate::sheet::layout::{Layout, is_figure};
use crate::sheet::marks::{Mark, Paper};
use crate::sheet::pdf::{Drawing, Drawn, rounded};

const PRINTS: i64 = 4;

struct PendingField {
    name: String,
    entries: Dictionary,
    options: Option<Menu>,
    call: Option<String>,
    is_tick: bool,
    font: &'static str,
    widest: Option<f32>,
    /// Each with its appearance, if it has one.
    spots: Vec<(WidgetSpot, Option<usize>)>,
}

pub struct Form<'a> {
    game: &'a Game,
    layout: &'a Layout,
    program: FormScript<'a>,
    beginnings: Vec<Beginning>,
    pending: Vec<PendingField>,
    menus: Menus,
    pages: usize,
    /// By the text and the sizes that make them.
    appearances: IndexMap<(String, [u32; 6]), usize>,
}

impl<'a> Form<'a> {
    pub fn new(game: &'a Game, layout: &'a Layout) -> Self {
        let (program, appearances) = (FormScript::new(game, layout), IndexMap::new());
        Form {
            game,
            layout,
            program,
            beginnings: vec![],
            pending: vec![],
            menus: Menus::default(),
            pages: 0,
            appearances,
        }
    }

    /// What the names of a party member's fields start with. Two members may have one id.
    fn prefix(&self, id: &str) -> String {
        let (mut prefix, mut count) = (format!("{id}."), 1);
        while self.beginnings.iter().any(|other| other.prefix == prefix) {
            count += 1;
            prefix = format!("{id}_{count}.");
        }
        prefix
    }

    /// Adds a sheet's fields, and draws what they hold. A `member` of a party gives its id.
    pub fn add(
        &mut self,
        blanks: &Blanks,
        pages: &[Vec<Mark>],
        member: Option<&str>,
        fonts: &Fonts,
        drawing: &mut Drawing,
    ) {
        let world = &self.game.world;
        let fields = Fields::new(blanks, self.layout, pages, self.pages);
        self.pages += pages.len();
        let kind = Some(world[self.layout.kind].name.to_string()).filter(|name| name != CHARACTERS);
        let language = world.translation.as_ref().map(|translation| translation.language.clone());
        let beginning = fields.beginning(kind, language, member.map(|id| self.prefix(id)).unwrap_or_default());
        let mut widths: Vec<(&Type, Option<f32>)> = vec![];
        let calls = self.program.add(&fields, &beginning);
        for ((name, field), call) in fields.all.iter().zip(calls) {
            let (control, first) = (Control::of(world, field), widgets::first_text(world, field));
            let entries = widgets::entries(self.game.words(), field, control, &first, &field.spots[0], call.is_some());
            let is_tick = control == Control::Tick;
            let mut appearance = |spot: &WidgetSpot| {
                let (area, pen) = (spot.area, spot.pen);
                let sizes = [area.width, area.height, pen.size].map(|length| (length * 100.0).round() as u32);
                let key = [sizes[0], sizes[1], sizes[2], pen.style as u32, pen.align as u32, u32::from(is_tick)];
                let appearance = self.appearances.entry((if is_tick { String::new() } else { first.clone() }, key));
                *appearance.or_insert_with(|| drawing.appearance(&spot.appearance(&first, control, fonts), area.height))
            };
            let spots =
                field.spots.iter().map(|spot| (*spot, (is_tick || !first.is_empty()).then(|| appearance(spot))));
            let ty = match &field.source {
                FieldSource::Input(address) => &address.ty,
                FieldSource::Formula { value, .. } => &value.ty,
                FieldSource::Free { .. } | FieldSource::Problems => &Type::Text,
            };
            let known = widths.iter().find(|(known, _)| *known == ty).map(|(_, widest)| *widest);
            let widest = known.unwrap_or_else(|| widgets::widest(world, ty, fonts));
            widths.extend(known.is_none().then_some((ty, widest)));
            let options = match &field.source {
                FieldSource::Input(address) if control == Control::Choice => {
                    Some(self.menus.of(world, address, &field.text))
                }
                _ => None,
            };
            let entry = PendingField {
                name: beginning.prefix.clone() + name,
                entries,
                options,
                call,
                is_tick,
                font: if is_figure(ty) || *ty == Type::Boolean || is_tick { FOR_FIGURES } else { FOR_WORDS },
                widest,
                spots: spots.collect(),
            };
            // The broken checks are calculated first.
            self.pending
                .insert(if matches!(field.source, FieldSource::Problems) { 0 } else { self.pending.len() }, entry);
        }
        self.beginnings.push(beginning);
    }

    pub fn attach(mut self, drawn: &mut Drawn, paper: Paper) -> lopdf::Result<()> {
        let (game, document) = (self.game, &mut drawn.document);
        let resources = document.get_dictionary(drawn.pages[0])?.get(b"Resources")?.clone();
        let as_appearance = |width: f32, height: f32| {
            let frame = [0.0, 0.0, rounded(width), rounded(height)].map(Object::Real).to_vec();
            dictionary! { "Type" => "XObject", "Subtype" => "Form", "BBox" => frame, "Resources" => resources.clone() }
        };
        let nothing = document.add_object(Stream::new(as_appearance(1.0, 1.0), vec![]));
        let (mut tree, mut order, mut placed) = (FieldTree::default(), vec![], vec![]);
        for PendingField { name, mut entries, options, call, is_tick, font, widest, spots } in self.pending {
            let id = document.new_object_id();
            tree.adopt(document, &name, id, &mut entries)?;
            if let Some(menu) = options {
                entries.set("Opt", self.menus.list(menu, &game.world, document));
            }
            if let Some(call) = &call {
                let script = Object::string_literal(format!("event.value={call};"));
                entries.set("AA", dictionary! { "C" => dictionary! { "S" => "JavaScript", "JS" => script } });
                order.push(Object::Reference(id));
            }
            merge(&mut entries, spots[0].0.style(font, spots[0].0.typing_size(widest), game));
            let mut kids = vec![];
            for (spot, appearance) in &spots {
                let appearance = appearance.map_or(nothing, |appearance| drawn.appearances[appearance]);
                if appearance != nothing {
                    let stream = document.get_object_mut(appearance)?.as_stream_mut()?;
                    merge(&mut stream.dict, as_appearance(spot.area.width, spot.area.height));
                }
                let mut widget = widget(spot, drawn.pages[spot.page], paper);
                if is_tick {
                    widget.set("AP", dictionary! { "N" => dictionary! { "Yes" => appearance, "Off" => nothing } });
                    widget.set("AS", entries.get(b"V")?.clone());
                    widget.set("MK", dictionary! { "CA" => Object::string_literal("8") });
                } else {
                    widget.set("AP", dictionary! { "N" => appearance });
                }
                if spots.len() == 1 {
                    merge(&mut entries, widget);
                } else {
                    merge(&mut widget, spot.style(font, spot.typing_size(widest), game));
                    widget.set("Parent", id);
                    widget.set("TU", entries.get(b"TU")?.clone());
                    kids.push(document.add_object(widget));
                }
                placed.push(PlacedWidget {
                    id: kids.last().copied().unwrap_or(id),
                    page: spot.page,
                    position: spot.position,
                    is_input: call.is_none(),
                    own_name: kids.is_empty().then(|| name.clone()),
                });
            }
            if !kids.is_empty() {
                entries.set("Kids", kids.into_iter().map(Object::Reference).collect::<Vec<_>>());
            }
            document.set_object(id, entries);
        }

        let manifest = Manifest { format: FORMAT, game: game.languages.title.clone(), sheets: self.beginnings };
        let (id, mut hidden) =
            (document.new_object_id(), manifest_field(game.words(), &manifest, drawn.pages[0], nothing));
        tree.adopt(document, MANIFEST, id, &mut hidden)?;
        document.set_object(id, hidden);
        placed.push(PlacedWidget { id, page: 0, position: usize::MAX, is_input: false, own_name: None });
        tabbing::arrange(document, &mut tree, &drawn.pages, placed, nothing)?;
        catalogue(document, tree.roots, order, self.program.finish(game), game.words().language())
    }
}

/// lopdf's own `extend` makes an array of two values for one key.
fn merge(into: &mut Dictionary, more: Dictionary) {
    more.into_iter().for_each(|(key, value)| into.set(key, value));
}

fn widget(spot: &WidgetSpot, page: ObjectId, paper: Paper) -> Dictionary {
    let (area, top) = (spot.area, paper.size().1 - spot.area.y);
    let corners = [area.x, top - area.height, area.x + area.width, top].map(|length| Object::Real(rounded(length)));
    dictionary! {
        "Type" => "Annot", "Subtype" => "Widget", "F" => PRINTS, "Rect" => corners.to_vec(), "P" => page,
        "BS" => dictionary! { "W" => 0 },
    }
}

fn manifest_field(words: &Catalogue, manifest: &Manifest, page: ObjectId, appearance: ObjectId) -> Dictionary {
    let manifest = text(&serde_json::json!(manifest).to_string());
    let mut field =
        dictionary! { "TU" => text(words.word("sheet.manifest")), "V" => manifest.clone(), "DV" => manifest };
    merge(&mut field, widgets::hidden_field(page, appearance));
    field
}

fn catalogue(
    document: &mut Document,
    fields: Vec<Object>,
    order: Vec<Object>,
    script: String,
    language: &str,
) -> lopdf::Result<()> {
    let fonts = typing_font::embed(document, language);
    let form = document.add_object(dictionary! {
        "Fields" => fields, "CO" => order, "DR" => dictionary! { "Font" => fonts },
        "DA" => Object::string_literal(format!("/{FOR_FIGURES} 0 Tf 0 g")),
    });
    let script = document.add_object(Stream::new(Dictionary::new(), script.into_bytes()));
    let action = document.add_object(dictionary! { "S" => "JavaScript", "JS" => script });
    let catalog = document.catalog_mut()?;
    catalog.set("AcroForm", form);
    catalog.set("Names", dictionary! { "JavaScript" => dictionary! { "Names" => vec![text("rules"), action.into()] } });
    Ok(())
}
