//! Tells a record, in its own file and in words, which of its choices the model refuses.

use crate::base::Span;
use crate::base::diagnostic::Diagnostic;
use crate::formula::{Expr, Field, Member, Offer, Range, Reason, Record, Ref, Refusal, Value, World};
use crate::language::Catalogue;
use crate::words::{self, Wording};

/// How many of the things that could be chosen instead a hint names.
const MOST_OFFERED: usize = 8;

/// A refusal of what `subject` holds in its field `at`.
pub struct Refused<'a> {
    pub world: &'a World,
    pub subject: &'a Ref,
    pub at: usize,
    pub refusal: Refusal,
}

impl Refused<'_> {
    fn record(&self) -> &Record {
        self.world.record(self.subject)
    }

    fn field(&self) -> &Field {
        &self.world[self.record().kind].fields[self.at]
    }

    fn span(&self) -> &Span {
        let record = self.record();
        let items = record.ties.iter().flat_map(|ties| ties.items.iter());
        let mut own = items.filter(|(field, item, _)| *field == self.at && Some(item) == self.refusal.item.as_ref());
        own.next().map(|(.., span)| span).or(record.written[self.at].as_ref()).unwrap_or(&record.span)
    }

    fn worded(&self, expr: Option<&Expr>) -> String {
        let mut wording = Wording::new(self.world, Some(self.record().kind));
        expr.map(|expr| wording.value(expr).said(Catalogue::english())).unwrap_or_default()
    }

    /// `title` names the record.
    pub fn diagnostic(&self, title: &str) -> Diagnostic {
        let (field, item) = (self.field(), self.refusal.item.as_ref());
        let (name, choice) = (&field.name, &field.choice);
        let shown = item.map(|item| item.show(self.world)).unwrap_or_default();
        let entry = if item.is_some() { format!("{shown} in `{name}`") } else { format!("`{name}`") };
        let offer = choice.from.as_ref();
        let (message, rule) = match &self.refusal.reason {
            Reason::Unasked => {
                (format!("`{name}` may be given only if {}", self.worded(choice.when.as_ref())), choice.when.as_ref())
            }
            Reason::Unanswered => {
                (format!("`{name}` must be given, since {}", self.worded(choice.when.as_ref())), choice.when.as_ref())
            }
            Reason::NotOffered => {
                let source = offer.map(|offer| &offer.source);
                (format!("{shown} cannot be chosen for `{name}`: it is not among {}", self.worded(source)), source)
            }
            Reason::Fails(at) => (
                format!(
                    "{shown} cannot be chosen for `{name}`: {}",
                    offer.map(|offer| self.unmet(offer, *at)).unwrap_or_default()
                ),
                offer.map(|offer| &offer.conditions[*at]),
            ),
            Reason::Count { wanted, found } => {
                (format!("`{name}` must have {}, but has {found}", items(*wanted)), choice.count.as_ref())
            }
            Reason::Below { least, found } => (
                format!("{entry} must be at least {least} ({}), but is {found}", self.worded(choice.min.as_ref())),
                choice.min.as_ref(),
            ),
            Reason::Above { most, found } => (
                format!("{entry} must be at most {most} ({}), but is {found}", self.worded(choice.max.as_ref())),
                choice.max.as_ref(),
            ),
            Reason::Overspent { most, found } => {
                let spends = field.resource.as_ref().map(|resource| &resource.spends);
                let message = format!("{title}: {entry} is {found}, but {} is only {most}", self.worded(spends));
                return Diagnostic::warning("overspent", self.span(), message).with_hint(self.hint());
            }
        };
        // Only a count that is a plain number has no formula.
        let code = if rule.is_some() { "choice" } else { "out-of-bounds" };
        let problem = Diagnostic::error(code, self.span(), format!("{title}: {message}")).with_hint(self.hint());
        problem.with_related(rule.map_or(&name.span, |rule| &rule.span), "the model asks for this")
    }

    fn unmet(&self, offer: &Offer, at: usize) -> String {
        let own = match (&self.refusal.item, offer.prerequisite(at)) {
            (Some(Value::Record(item)), Some(field)) => self.world.read(item, Member::Field(field)).ok(),
            _ => None,
        };
        match own {
            Some(own) => format!("it requires {}", own.show(self.world)),
            None => format!("it is offered only if {}", words::condition(self.world, self.record().kind, offer, at)),
        }
    }

    fn hint(&self) -> String {
        let field = self.field();
        let item = self.refusal.item.as_ref().map(|item| format!(".{}", item.key(self.world))).unwrap_or_default();
        let waive = format!("if this is on purpose, say why: `allow: {{{}{item}: the reason}}`", field.name);
        let offered = match (&self.refusal.reason, &field.choice.from) {
            (Reason::Unasked, _) => return format!("leave it out; or, {waive}"),
            (Reason::Unanswered | Reason::NotOffered | Reason::Fails(_), Some(offer)) => {
                self.world.offered(self.subject, offer)
            }
            _ => return waive,
        };
        let mut offered = offered.unwrap_or_default();
        offered.retain(|one| Some(one) != self.refusal.item.as_ref());
        if offered.is_empty() || offered.len() > MOST_OFFERED {
            return waive;
        }
        let names: Vec<String> = offered.iter().map(|one| format!("`{}`", one.key(self.world))).collect();
        format!("choose from {}; or, {waive}", names.join(", "))
    }
}

fn items(count: Range) -> String {
    let noun = |number: i64| if number == 1 { "item" } else { "items" };
    match (count.least().filter(|low| *low > 0), count.greatest()) {
        (Some(low), None) => format!("at least {low} {}", noun(low)),
        (Some(low), Some(high)) if low == high => format!("{low} {}", noun(low)),
        (Some(low), Some(high)) => format!("{low} to {high} items"),
        (None, _) => format!("at most {} {}", count.high, noun(count.high)),
    }
}
