//! What a page needs besides a script's code: labels, units and formulas in words. `builder/controls/model.js`
//! describes the shapes.

use serde_json::{Value as Json, json};

use super::details::{self, Details};
use crate::base::escape::url;
use crate::book::Book;
use crate::book::reference::shown::shown_members;
use crate::formula::{Clause, DefinitionId, Expr, ExprKind, FieldId, KindId, Look, Member, Type, Value, World};
use crate::prose::{RECORDS_PER_PAGE, reference_page};
use crate::script::{self, Script};
use crate::words;

/// A map with more keys has one wording for all its entries.
const MOST_WORDINGS: usize = 100;

/// An expression for the `Model` of a script, and the details that it loads.
pub fn model(book: &Book, script: &mut Script) -> (String, Details) {
    let world = &book.game().world;
    script.settle();
    let figures = script.shown_formulas();
    script.settle();
    let entered = script.entered_kinds();
    let mut kinds: Vec<Json> = vec![json!({"values": {}}); world.kinds.len()];
    for fields in figures.chunk_by(|(a, _), (b, _)| a == b) {
        let place =
            |(kind, at): &FieldId| shown_members(world, *kind).position(|(member, _)| member == Member::Field(*at));
        kinds[fields[0].0.0]["figures"] = fields.iter().map(|field| json!([place(field), field.1])).collect();
    }
    for kind in &entered {
        let unseen = world[*kind].values().filter(|member| !script.knows(*kind, *member));
        kinds[kind.0]["unseen"] = unseen.map(|member| checksum(world[*kind].member_name(member))).collect();
    }
    let mut describe = |kind: KindId, member: Member, more: Json| {
        let (Some(look), slot) = (world[kind].look(member), script::slot(&world[kind], member).to_string()) else {
            return;
        };
        let described = &mut kinds[kind.0]["values"][slot];
        if described.is_null() {
            *described = with_look(look, &world[kind].member_type(member), more);
        }
    };
    for kind in entered {
        for (at, field) in world[kind].fields.iter().enumerate() {
            if script.knows(kind, Member::Field(at)) {
                let default = field.default.as_ref().map(|default| script.typed(&field.look.notation().spell(default)));
                describe(kind, Member::Field(at), json!({"default": default, "prose": field.is_markdown}));
            }
        }
        for at in 0..world[kind].derived.len() {
            if script.knows(kind, Member::Derived(at)) {
                describe(kind, Member::Derived(at), derived(world, kind, at, script));
            }
        }
    }
    let program = script.program();
    script.members().for_each(|(kind, member)| describe(kind, member, json!({})));
    let details = details::of(book, script.carried_kinds());
    for (kind, shards) in &details {
        kinds[kind.0]["shards"] = shards
            .iter()
            .enumerate()
            .map(|(page, shard)| json!([url(&shard.path), shard.version, url(&reference_page(world, *kind, page))]))
            .collect();
    }
    let rules = script.rules().map(|rule| {
        let parameters = world[rule].parameters.iter().map(|parameter| {
            json!({"name": *parameter.name, "label": parameter.label, "type": script::type_json(&parameter.ty)})
        });
        let formula = words::definition(world, DefinitionId::Rule(rule));
        with_look(
            &world[rule].look,
            world[rule].ty(),
            json!({"formula": formula, "parameters": parameters.collect::<Json>()}),
        )
    });
    let looks = json!({"kinds": kinds, "rules": rules.collect::<Json>(), "recordsPerPage": RECORDS_PER_PAGE});
    (format!("new Model({program},{})", script::json(&looks)), details)
}

/// As `Model.checksum`. It lets a page tell a hidden value's name from an unknown one, without publishing it.
fn checksum(name: &str) -> u32 {
    name.encode_utf16().fold(2_166_136_261, |hash: u32, unit| (hash ^ u32::from(unit)).wrapping_mul(16_777_619))
}

fn with_look(look: &Look, ty: &Type, mut described: Json) -> Json {
    described["label"] = look.label.as_str().into();
    script::labels_json(ty).into_iter().for_each(|ty| described["type"] = ty);
    described["unit"] = look.unit.as_deref().into();
    described["signed"] = look.signed.into();
    described["fraction"] = look.fraction.into();
    described["hidden"] = look.hidden.into();
    described
}

fn derived(world: &World, kind: KindId, at: usize, script: &mut Script) -> Json {
    let id = DefinitionId::Derived(kind, at);
    let mut described = json!({"formula": words::definition(world, id)});
    let ExprKind::Each(clauses, body) = &world[id].expr().kind else { return described };
    let depth = Clause::variables(clauses);
    described["entry"] = json!({"formula": script.formula(body, depth), "depth": depth});
    if let Some(field) = own_field(clauses[0].expr()) {
        described["over"] = field.into();
    }
    if let Type::Map(key, _) = world[id].ty() {
        let keys = Some(world.keys_of(key)).filter(|keys| keys.len() <= MOST_WORDINGS).unwrap_or_default();
        let wording = |key: Value| json!([key.key(world), words::entry(world, id, &[key])]);
        described["wordings"] = keys.into_iter().map(wording).collect();
    }
    described
}

/// The field of the record itself that `expr` is.
fn own_field(expr: &Expr) -> Option<usize> {
    match &expr.kind {
        ExprKind::Get(owner, _, Member::Field(at)) if matches!(owner.kind, ExprKind::This) => Some(*at),
        _ => None,
    }
}
